/* Chooses and draws the prey marker, and rates the threat of hazards. */
#include "draw/overlay/marker.h"

#include "draw/creature/hazards.h"
#include "world/coil/lanes.h"

enum { SPRITE_SIDE = 11, PROTECTED_IMPORTANCE = 160 };

static const Pixel NEUTRAL = 0xffffffff; /* This replaces colours that would pass for prey. */

/* These are gaps between surfaces, in world units. */
static const float NEAR_HEAD = 4.5f, NEAR_BODY = 1, LEVEL_MARGIN = 1;

/* A sprite is drawn centred on the prey. */
typedef struct {
    Pixel color;
    const char *rows[SPRITE_SIDE];
} MarkerSprite;

/* clang-format off */
static const MarkerSprite SPRITES[] = {
    [PREY_ABOVE] = {0xff87ebff, {"     #     ",
                                 "    ###    ",
                                 "   ## ##   "}},
    [PREY_LEVEL] = {0xff87ff9b, {[3] = " ##     ## ",
                                 [4] = " #       # ",
                                 [5] = " #       # ",
                                 [6] = " #       # ",
                                 [7] = " ##     ## "}},
    [PREY_BELOW] = {0xff87ebff, {[8] =  "   ## ##   ",
                                 [9] =  "    ###    ",
                                 [10] = "     #     "}},
};

/* This arrow is drawn at the edge of the picture, for prey that is beyond it. */
static const MarkerSprite LEFTWARD = {0xffffffff,  {[2] = "    ##     ",
                                            [3] = "   ##      ",
                                            [4] = "  ##       ",
                                            [5] = " ###       ",
                                            [6] = "  ##       ",
                                            [7] = "   ##      ",
                                            [8] = "    ##     "}};
/* clang-format on */

bool marker_is_danger(const Prop *prop)
{
    return prop_is_hazard(prop) || prop->kind == PROP_HUNTER;
}

Threat marker_threat(const Snapshot *snapshot, int eel, const Prop *hazard)
{
    if (eel >= snapshot->eels.count)
        return THREAT_LEVEL;
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const Sphere *sphere = &hazard->sphere;
    const float rise = fabsf(sphere->centre.y - body->centre.y);
    const bool lanes = snapshot->match.lanes;
    if (lanes && rise > HALF_LANE)
        return THREAT_CLEAR;
    const int exposed = hazard_exposed_spheres(hazard, snapshot->eels.items[eel].sphere_count);
    for (int i = 0; i < exposed; i++) {
        const float gap =
            vec3_distance(body[i].centre, sphere->centre) - sphere->radius - body[i].radius;
        if (gap < (i == 0 ? NEAR_HEAD : NEAR_BODY))
            return THREAT_NEAR;
    }
    return lanes || rise < sphere->radius + body->radius + LEVEL_MARGIN ? THREAT_LEVEL
                                                                        : THREAT_CLEAR;
}

Vec3 marker_hazard_color(const View *view, const Prop *hazard, Threat threat)
{
    static const unsigned long violets[] = {0x9c70ff, 0xf088ff, 0xffe0ff};
    static const unsigned long silvers[] = {0xa0a4b0, 0xe4e8f0, 0xffffff};
    /* To colour-blind eyes both violet and silver are too like that scheme's blue prey. */
    static const unsigned long vermilions[] = {0xe04800, 0xff6420, 0xffa070};
    /* A player recognises danger by one colour, so only a spectator sees silver. */
    if (HAZARD_LOOKS[hazard->kind].silver && !view->depth_cues)
        return vec3_rgb(silvers[threat]);
    return vec3_rgb(view->scheme == SCHEME_COLORBLIND ? vermilions[threat] : violets[threat]);
}

static const FishPose *nearest_prey_in_lane(const Stage *stage, const Snapshot *snapshot, int lane,
                                            Vec3 head)
{
    const FishPose *nearest = NULL;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (stage->scene.species[fish->species].prey && lane_at(stage, fish->position.y) == lane &&
            (!nearest ||
             vec3_distance(fish->position, head) < vec3_distance(nearest->position, head)))
            nearest = fish;
    }
    return nearest;
}

Marker marker_find(const Stage *stage, const Snapshot *snapshot, int eel)
{
    if (eel >= snapshot->eels.count)
        return (Marker){PREY_NONE, NULL};
    const Vec3 head = snapshot_eel_spheres(snapshot, eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(snapshot, &stage->scene, head);
    if (!prey)
        return (Marker){PREY_NONE, NULL};
    if (snapshot->match.lanes) {
        const int lane = snapshot->eels.items[eel].lane;
        const FishPose *level = nearest_prey_in_lane(stage, snapshot, lane, head);
        if (level)
            return (Marker){PREY_LEVEL, level};
        return (Marker){lane_at(stage, prey->position.y) > lane ? PREY_ABOVE : PREY_BELOW, prey};
    }
    const float rise = prey->position.y - head.y;
    if (fabsf(rise) <= 0.85f * stage->scene.eel.bite)
        return (Marker){PREY_LEVEL, prey};
    return (Marker){rise > 0 ? PREY_ABOVE : PREY_BELOW, prey};
}

/* Prey behind the camera is reached by turning, so left and right are tested first. */
Edge marker_edge(const Marker *marker, const Projection *projection)
{
    const Vec4 clip = mat4_apply(&projection->view_projection, marker->prey->position);
    if (fabsf(clip.x) >= clip.w)
        return clip.x > 0 ? EDGE_RIGHT : EDGE_LEFT;
    if (fabsf(clip.y) >= clip.w)
        return clip.y > 0 ? EDGE_TOP : EDGE_BOTTOM;
    return EDGE_NONE;
}

/* Tests a pixel of the sprite, turned so that its left side is toward that edge. */
static bool is_marked(const MarkerSprite *sprite, Edge edge, int across, int down)
{
    const bool upright = edge == EDGE_TOP || edge == EDGE_BOTTOM;
    const char *marks = sprite->rows[upright ? across : down];
    const int along = upright ? down : across;
    const bool mirrored = edge == EDGE_RIGHT || edge == EDGE_BOTTOM;
    return marks && marks[mirrored ? SPRITE_SIDE - 1 - along : along] == '#';
}

/* Fills one footprint, unless its middle shows an eel or prey, which the marker never covers. */
static void fill_footprint(Framebuffer *picture, int column, int row, int side, Pixel color)
{
    Pixel *corner = &picture->pixels[(row * picture->width + column) * side];
    if (pixel_importance(corner[side / 2 * (picture->width + 1)]) >= PROTECTED_IMPORTANCE)
        return;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            corner[y * picture->width + x] = color;
}

/* The position and the size are in whole footprints, so that a display which merges pixels into
 * cells keeps the sprite's edges. */
static void blit(const MarkerSprite *sprite, Edge edge, int x, int y, int size, const View *view,
                 Framebuffer *picture)
{
    const int side = view->footprint_pixels;
    const int left = x - SPRITE_SIDE * size / 2;
    const int top = y - SPRITE_SIDE * size / 2;
    const int right = int_min(left + SPRITE_SIDE * size, picture->width / side);
    const int bottom = int_min(top + SPRITE_SIDE * size, picture->height / side);
    const Pixel color = view->scheme == SCHEME_COLORBLIND ? NEUTRAL : sprite->color;
    for (int row = int_max(top, 0); row < bottom; row++)
        for (int column = int_max(left, 0); column < right; column++)
            if (is_marked(sprite, edge, (column - left) / size, (row - top) / size))
                fill_footprint(picture, column, row, side, color);
}

void marker_draw(const Marker *marker, const Projection *projection, const View *view,
                 Framebuffer *picture)
{
    if (!marker->prey)
        return;
    const Vec3 fish = marker->prey->position;
    const Edge edge = marker_edge(marker, projection);
    const int side = view->footprint_pixels;
    const int rows = view->height / side;
    float x = 0;
    float y = 0;
    if (camera_world_to_screen(projection, view, fish, &x, &y)) {
        const float footprints_per_unit = 1 / projection_pixel_size(projection, fish);
        const int size = (int)clamp(0.5f * footprints_per_unit + 0.5f, 1, 1 + (float)rows / 16);
        blit(&SPRITES[marker->height], EDGE_NONE, (int)x / side, (int)y / side, size, view,
             picture);
    } else if (edge != EDGE_NONE) {
        const int size = 1 + rows / 120;
        const int inset = SPRITE_SIDE * size / 2;
        blit(&LEFTWARD, edge, edge_arrow_x(edge, view->width / side, inset),
             edge_arrow_y(edge, rows, inset), size, view, picture);
    }
}
