/* Draws the lane gauge, arrows on shoals in other lanes, a loop's count, and floating points. */
#include "app/hud/coil.h"

#include <stdio.h>

#include "app/ui/panel.h"
#include "draw/lane_cue.h"
#include "draw/overlay/caption.h"
#include "draw/overlay/coil_cue.h"
#include "draw/overlay/marker.h"
#include "world/coil/lanes.h"

/* The gauge warns of dangers this near the head, and this near the rest of the body, in plan. */
static const float HEAD_DANGER_RANGE = 10, BODY_DANGER_RANGE = 5;
static const float SHOAL_RANGE = 8; /* Fish of one lane that are this close share an arrow. */

static const float PASSING_SPEED = 4;    /* A fish that climbs or sinks faster is between lanes. */
static const float DANGER_EXTENT = 1.6f; /* Tentacles and fins reach out so many radii. */

static bool is_changing_lane(const FishPose *fish)
{
    return fabsf(fish->velocity.y) > PASSING_SPEED;
}

static int prey_in_lane(const Stage *stage, const Snapshot *snapshot, int lane)
{
    int count = 0;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        count += stage->scene.species[fish->species].prey && !is_changing_lane(fish) &&
                 lane_at(stage, fish->position.y) == lane;
    }
    return count;
}

/* The head may swim into any lane, but the body can only be hurt in the lane where it lies. */
static bool is_near_eel(const Stage *stage, const Snapshot *snapshot, int eel, Vec3 point)
{
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    for (int i = 0; i < snapshot->eels.items[eel].sphere_count; i++) {
        const float distance = vec3_length(vec3_horizontal(vec3_sub(point, body[i].centre)));
        const bool level = lane_at(stage, body[i].centre.y) == lane_at(stage, point.y);
        if (i == 0 ? distance < HEAD_DANGER_RANGE : level && distance < BODY_DANGER_RANGE)
            return true;
    }
    return false;
}

static const Prop *danger_in_lane(const Stage *stage, const Snapshot *snapshot, int lane, int eel)
{
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        const Vec3 at = prop->sphere.centre;
        if (marker_is_danger(prop) && lane_at(stage, at.y) == lane &&
            is_near_eel(stage, snapshot, eel, at))
            return prop;
    }
    return NULL;
}

/* Each lane has a row, with its prey, and a mark if a danger is close by in it. */
static void draw_gauge(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                       const Snapshot *snapshot)
{
    static const char *const names[LANE_COUNT] = {"low ", "mid ", "top "};
    const View *view = &cells->view;
    const int own = snapshot->eels.items[view->followed_eel].lane;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const int row = cells->rows / 4 + LANE_COUNT - 1 - lane;
        const int prey = prey_in_lane(stage, snapshot, lane);
        const TextStyle other = prey == 0 ? FAINT : view->scheme == SCHEME_COLORBLIND ? CYAN : RED;
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%s%-2d", layer->columns < 60 ? "" : names[lane], prey);
        const int column = text_layer_write(layer, 0, row, lane == own ? CHOSEN : other, text);
        const Prop *danger = danger_in_lane(stage, snapshot, lane, view->followed_eel);
        if (danger)
            text_layer_write(layer, column, row,
                             style_on_color(marker_hazard_color(view, danger, THREAT_LEVEL)), "!");
    }
}

static bool covers_danger(const CellProjection *cells, const Snapshot *snapshot, Vec3 point,
                          int down, const char *text)
{
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        const Sphere extent = {prop->sphere.centre, DANGER_EXTENT * prop->sphere.radius};
        if (marker_is_danger(prop) && label_covers(cells, point, down, text, extent))
            return true;
    }
    return false;
}

/* Draws a label `down` rows below the point, or higher where it would hide a danger, or else not at
 * all. */
static void draw_clear_of_dangers(TextLayer *layer, const CellProjection *cells,
                                  const Snapshot *snapshot, Vec3 point, int down, TextStyle style,
                                  const char *text)
{
    enum { MAX_LIFT = 4 };
    for (int row = down; row >= down - MAX_LIFT; row--) {
        if (!covers_danger(cells, snapshot, point, row, text)) {
            label_draw_whole(cells, layer, point, row, style, text);
            return;
        }
    }
}

static bool is_shoaling(const FishPose *fish)
{
    return (fish->kind == PREY_SHOAL || fish->kind == PREY_DIVER) && !is_changing_lane(fish);
}

/* Finds the centre of the shoal around a fish. Returns false unless that fish is the first of its
 * shoal in the snapshot, so that each shoal is found once. */
static bool find_shoal_centre(const Stage *stage, const Snapshot *snapshot, int first, Vec3 *centre)
{
    const Vec3 at = snapshot->fish.items[first].position;
    Vec3 sum = {0};
    int count = 0;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (!is_shoaling(fish) || lane_at(stage, fish->position.y) != lane_at(stage, at.y) ||
            vec3_distance(fish->position, at) > SHOAL_RANGE)
            continue;
        if (i < first)
            return false;
        sum = vec3_add(sum, fish->position);
        count++;
    }
    *centre = vec3_scale(sum, 1 / (float)count);
    return true;
}

/* All other lanes are equally dim, so each shoal there has an arrow for every lane between it and
 * the eel. So has the nearest fish, if it is alone and the eel's lane is empty. In ASCII the fish
 * themselves are drawn as arrows. */
static void draw_shoal_arrows(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                              const Snapshot *snapshot)
{
    static const char *const arrows[2 * LANE_COUNT - 1] = {"▼▼", "▼", "", "▲", "▲▲"};
    const int own = snapshot->eels.items[cells->view.followed_eel].lane;
    const FishPose *nearest = marker_find(stage, snapshot, cells->view.followed_eel).prey;
    for (int i = 0; i < snapshot->fish.count && cells->view.medium != MEDIUM_ASCII; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        const int rise = lane_at(stage, fish->position.y) - own;
        Vec3 centre;
        if (rise == 0 || is_changing_lane(fish))
            continue;
        const char *arrow = arrows[LANE_COUNT - 1 + rise];
        if (is_shoaling(fish) && find_shoal_centre(stage, snapshot, i, &centre))
            draw_clear_of_dangers(layer, cells, snapshot, centre, 0, CYAN, arrow);
        else if (!is_shoaling(fish) && fish == nearest)
            draw_clear_of_dangers(layer, cells, snapshot, fish->position, rise > 0 ? -1 : 1, CYAN,
                                  arrow);
    }
}

/* The count stands above the loop, where it hides nothing that is inside. */
static void draw_loop_count(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                            const Snapshot *snapshot)
{
    const int eel = cells->view.followed_eel;
    const CoilLoop loop = coil_loop(stage, snapshot, eel);
    const int count = loop.forming ? coil_loop_count(loop, stage, snapshot, eel) : 0;
    if (count == 0)
        return;
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const Vec3 centre = coil_cue_centre(&loop, snapshot, eel);
    const Vec3 up = cells->projection.eye.up;
    float top = vec3_dot(vec3_sub(label_top_of_head(cells, snapshot, eel), centre), up);
    for (int i = 1; i <= loop.last_sphere; i++)
        top = float_max(top, vec3_dot(vec3_sub(body[i].centre, centre), up) + body[i].radius);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " coil %d ", count);
    draw_clear_of_dangers(layer, cells, snapshot, vec3_add_scaled(centre, up, top), -1, ADVICE,
                          text);
}

/* Points float up from where they were won, unless the picture itself shows them large. */
static void draw_points(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        const float age = snapshot_event_age(snapshot, event);
        if (event->eel != cells->view.followed_eel || event->points <= 0 || age > 0.9f ||
            event->kind == EVENT_VICTORY || caption_shows_points(&cells->view, event))
            continue;
        const bool coil = event->kind == EVENT_COIL;
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, coil ? "  +%d  " : "+%d", event->points);
        draw_clear_of_dangers(layer, cells, snapshot, event->position, -3 - (int)(2.5f * age),
                              coil ? CHOSEN : GOLD, text);
    }
}

void coil_hud_draw(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                   const Snapshot *snapshot)
{
    if (!shows_lanes(snapshot, &cells->view))
        return;
    draw_shoal_arrows(layer, cells, stage, snapshot);
    draw_gauge(layer, cells, stage, snapshot);
    draw_loop_count(layer, cells, stage, snapshot);
    draw_points(layer, cells, snapshot);
}
