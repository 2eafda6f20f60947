/* Without colour a fish five cells long is a smudge like any other. Written as ><> it is a fish. */
#include "app/hud/ascii_sprites.h"

#include "app/ui/styles.h"
#include "draw/creature/hazards.h"
#include "draw/lane_cue.h"
#include "draw/overlay/coil_cue.h"
#include "draw/overlay/marker.h"
#include "world/coil/lanes.h"

enum { RING_POINTS = 160, PLUMB_POINTS = 24, LINE_POINTS = 48 };

static const TextStyle MINT = {0x87ffd7, 0, false};

static void draw_at(TextLayer *layer, const CellProjection *cells, Vec3 point, int down,
                    TextStyle style, const char *text)
{
    label_draw(cells, layer, point, down, (TextStyle){style.fore, 0, style.emphasized}, text);
}

static void draw_line(TextLayer *layer, const CellProjection *cells, Vec3 from, Vec3 to,
                      TextStyle style, const char *text)
{
    for (int i = 0; i <= LINE_POINTS; i++)
        draw_at(layer, cells, vec3_mix(from, to, (float)i / LINE_POINTS), 0, style, text);
}

/* Returns the style of something in another lane. */
static TextStyle dim_style(Vec3 color)
{
    return style_of_color(vec3_scale(color, 0.75f));
}

static const char *sprite_of(const CellProjection *cells, const Species *species,
                             const FishPose *fish)
{
    static const char *const sprites[2][2] = {{"<><", "><>"}, {"<'))><", "><(('>"}};
    const bool rightward = vec3_dot(fish->velocity, cells->projection.eye.right) > 0;
    static const char *const kinds[PREY_KIND_COUNT][2] = {[PREY_SHOAL] = {"<><", "><>"},
                                                          [PREY_STRAY] = {"<'=<", ">='>"},
                                                          [PREY_GOLD] = {"<$$<", ">$$>"},
                                                          [PREY_DIVER] = {"<v<", ">v>"},
                                                          [PREY_PUFFER] = {"<O<", ">O>"}};
    /* A fish in a bait ball has one cell, so that the ball can be counted. */
    if (fish->balled > 0.5f)
        return fish->kind == PREY_PUFFER ? "*(O)*" : rightward ? ">" : "<";
    if (fish->kind != PREY_PLAIN)
        return kinds[fish->kind][rightward];
    return sprites[species->length > 5.5f * cell_world_width(cells, fish->position)][rightward];
}

/* Returns whether the cells that the text needs, and one on each side, are empty. */
static bool is_clear(const TextLayer *layer, const CellProjection *cells, Vec3 point,
                     const char *text)
{
    const int width = utf8_columns(text) + 2;
    int left = 0;
    int row = 0;
    return label_locate(cells, point, width, &left, &row) &&
           text_layer_is_clear(layer, left, row, width);
}

/* A shoal drawn in full would be a wall of angle brackets, so only prey may overlap. */
static void draw_fish_sprites(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                              const Snapshot *snapshot, bool prey)
{
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        const Species *species = &stage->scene.species[fish->species];
        const char *sprite = sprite_of(cells, species, fish);
        TextStyle style = style_of_color(view_species_color(&cells->view, species));
        style.emphasized = prey;
        if (fish->kind == PREY_GOLD)
            style.fore = GOLD.fore;
        if (species->prey == prey &&
            !in_other_lane(stage, snapshot, &cells->view, fish->position) &&
            (prey || is_clear(layer, cells, fish->position, sprite)))
            draw_at(layer, cells, fish->position, 0, style, sprite);
    }
}

/* Prey in another lane is drawn as a small sign of the way to go to it. */
static void draw_other_lane_prey(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                                 const Snapshot *snapshot)
{
    const View *view = &cells->view;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        const Species *species = &stage->scene.species[fish->species];
        if (!species->prey || !in_other_lane(stage, snapshot, view, fish->position))
            continue;
        const bool above =
            lane_at(stage, fish->position.y) > snapshot->eels.items[view->followed_eel].lane;
        draw_at(layer, cells, fish->position, 0, dim_style(view_species_color(view, species)),
                above ? "^" : "v");
    }
}

static void draw_zone(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                      const Zones *zones, ZoneId zone_id)
{
    const Sphere *sphere = &zones_get(zones, zone_id)->sphere;
    const ZoneId selection = cells->view.selection;
    const bool selected = zone_id.kind == selection.kind && zone_id.index == selection.index;
    const TextStyle style = style_of_color(view_zone_color(&stage->scene, zones, zone_id));
    const Vec3 centre = sphere->centre;
    const Vec3 foot = vec3(centre.x, terrain_height(&stage->terrain, centre.x, centre.z), centre.z);
    for (int i = 0; i < PLUMB_POINTS; i++)
        draw_at(layer, cells, vec3_mix(centre, foot, (float)i / PLUMB_POINTS), 0, style, ":");
    draw_at(layer, cells, foot, 0, style, "-+-");

    const Basis facing = basis_facing(centre, projection_to_eye(&cells->projection, centre));
    for (int i = 0; i < RING_POINTS; i++) {
        const float angle = TAU * (float)i / RING_POINTS;
        draw_at(
            layer, cells,
            basis_point(&facing, 0, sphere->radius * cosine(angle), sphere->radius * sine(angle)),
            0, style, selected ? "o" : ".");
    }
}

/* Draws the zones. A marked fish is highlighted, and each of its neighbours is a star. */
static void draw_guides(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                        const Snapshot *snapshot)
{
    const Zones *zones = &snapshot->zones;
    for (ZoneId zone_id = zones_next(zones, (ZoneId){0}); zone_id.kind != ZONE_NONE;
         zone_id = zones_next(zones, zone_id))
        draw_zone(layer, cells, stage, zones, zone_id);
    for (int i = 0; i < snapshot->neighbour_links.count; i++)
        draw_at(layer, cells,
                snapshot->fish.items[snapshot->neighbour_links.items[i].neighbour].position, 0,
                BRIGHT, "*");
    for (int i = 0; i < snapshot->neighbour_links.count; i++) {
        const FishPose *fish = &snapshot->fish.items[snapshot->neighbour_links.items[i].fish];
        label_draw(cells, layer, fish->position, 0, CHOSEN,
                   sprite_of(cells, &stage->scene.species[fish->species], fish));
    }
}

/* There may be no colour to tell a threat by, so one that is level with the eel is filled in, and
 * one that is near is reversed too. Where cells are large there is room for only one row. */
static void draw_hazard(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                        const Snapshot *snapshot, const Prop *prop)
{
    const Vec3 at = prop->sphere.centre;
    const Threat threat = marker_threat(snapshot, cells->view.followed_eel, prop);
    if (in_other_lane(stage, snapshot, &cells->view, at)) {
        draw_at(layer, cells, at, 0,
                dim_style(marker_hazard_color(&cells->view, prop, THREAT_LEVEL)),
                HAZARD_LOOKS[prop->kind].clear.small);
        return;
    }
    TextStyle style = style_of_color(marker_hazard_color(&cells->view, prop, threat));
    const Vec3 foot = vec3(at.x, terrain_height(&stage->terrain, at.x, at.z), at.z);
    if (!snapshot->match.lanes)
        draw_at(layer, cells, foot, 0, style, "-+-");
    if (cells->view.depth_cues && threat == THREAT_NEAR)
        style = (TextStyle){0, style.fore, true};
    const HazardLook *look = &HAZARD_LOOKS[prop->kind];
    const HazardSprite *sprite = threat == THREAT_CLEAR ? &look->clear : &look->threatening;
    if (cell_world_height(cells, at) > 2 * prop->sphere.radius)
        label_draw(cells, layer, at, 0, style, sprite->small);
    else
        for (int row = 0; row < 3; row++)
            label_draw(cells, layer, at, row - 1, style, sprite->rows[row]);
}

/* Marks the water that a hunter is about to strike. */
static void draw_strike_zone(TextLayer *layer, const CellProjection *cells, const Prop *hunter,
                             TextStyle style, const char *mark)
{
    const Vec3 at = hunter->sphere.centre;
    const float reach = fabsf(hunter->reach);
    if (hunter_attacks_all_round(hunter)) {
        for (int i = 0; i < RING_POINTS; i++)
            draw_at(layer, cells,
                    vec3_add_scaled(at, vec3_heading(TAU * (float)i / RING_POINTS, 0), reach), 0,
                    style, mark);
        return;
    }
    for (int side = -1; side <= 1; side++) {
        const Vec3 from = vec3_add_scaled(at, vec3_heading(hunter->yaw + PI / 2, 0),
                                          (float)side * hunter->sphere.radius);
        draw_line(layer, cells, from, vec3_add_scaled(from, vec3_heading(hunter->yaw, 0), reach),
                  style, mark);
    }
}

static void draw_hunter(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                        const Snapshot *snapshot, const Prop *hunter)
{
    /* Each has three rows facing left, and three facing right. */
    /* clang-format off */
    static const char *const sprites[HUNTER_VARIANTS][2][3] = {
        {{" ____/|_ /", "<WoMMMMMM(", "  ''\\|'' \\"}, {"\\ _|\\____ ", ")MMMMMMoW>", "/ ''|/''  "}},
        {{" .MMM. ", "(MoMoM)", "S/S|S\\S"}, {" .MMM. ", "(MoMoM)", "S/S|S\\S"}},
        {{"  __/|__  /|", "<WoMMMMMMMM(", "  ''\\|''  \\|"}, {"|\\  __|\\__  ", ")MMMMMMMMoW>", "|/  ''|/''  "}}};
    /* clang-format on */
    const Vec3 at = hunter->sphere.centre;
    const bool rightward = vec3_dot(vec3_heading(hunter->yaw, 0), cells->projection.eye.right) > 0;
    const char *const *rows =
        sprites[int_clamp(hunter->variant, 0, HUNTER_VARIANTS - 1)][rightward];
    const Vec3 color = marker_hazard_color(&cells->view, hunter, THREAT_LEVEL);
    const bool dim = in_other_lane(stage, snapshot, &cells->view, at);
    if (hunter->state == PROP_WINDUP)
        draw_strike_zone(layer, cells, hunter, dim ? dim_style(color) : style_of_color(color),
                         dim ? "." : "!");
    if (dim) {
        draw_at(layer, cells, at, 0, dim_style(color), rightward ? ")----o>" : "<o----(");
        return;
    }
    const bool attacking = hunter->state == PROP_WINDUP || hunter->state == PROP_STRIKE;
    for (int row = 0; row < 3; row++)
        label_draw(cells, layer, at, row - 1,
                   attacking ? style_on_color(color) : style_of_color(color), rows[row]);
}

static void draw_prop(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                      const Snapshot *snapshot, const Prop *prop)
{
    const Vec3 at = prop->sphere.centre;
    if (prop->kind == PROP_HUNTER)
        draw_hunter(layer, cells, stage, snapshot, prop);
    else if (prop_is_hazard(prop))
        draw_hazard(layer, cells, stage, snapshot, prop);
    else if (prop->kind == PROP_PERK)
        label_draw(cells, layer, at, 0, style_on_color(vec3(1, 0.9f, 1)), "(( ))");
    else if (prop->kind == PROP_TAIL)
        draw_at(layer, cells, at, 0, FAINT, prop->progress < 0.5f ? "x" : ".");
    for (int dash = 0; prop->kind == PROP_GHOST_LOOP && dash < 2 * GHOST_DASHES; dash++)
        draw_at(layer, cells, coil_cue_ghost_point(snapshot, prop, (float)dash / 2), 0, MINT, "o");
}

/* Draws the gap of a loop that holds prey, and a catch on its way into the mouth. */
static void draw_coil(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                      const Snapshot *snapshot)
{
    const int eel = cells->view.followed_eel;
    const CoilLoop loop = coil_loop(stage, snapshot, eel);
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    if (coil_loop_count(loop, stage, snapshot, eel) > 0)
        draw_line(layer, cells, body->centre, body[loop.last_sphere].centre, MINT, "+");
    for (int i = 0; i < snapshot->events.count; i++) {
        FishPose caught[MAX_CAUGHT_SHOWN];
        const int count = coil_cue_caught_fish(stage, snapshot, &snapshot->events.items[i], caught);
        for (int j = 0; j < count; j++)
            label_draw(cells, layer, caught[j].position, 0, CHOSEN, "*");
    }
}

/* The head is an @, or a rival's an o, and an arrow before it points the way that it is going on
 * the screen. */
static void draw_head(TextLayer *layer, const CellProjection *cells, const Sphere *sphere,
                      Vec3 heading, bool rival)
{
    const Vec3 head = vec3_add_scaled(sphere->centre, heading, sphere->radius);
    const float right = vec3_dot(heading, cells->projection.eye.right);
    const float up = vec3_dot(heading, cells->projection.eye.up);
    if (fabsf(right) > 1.3f * fabsf(up)) {
        draw_at(layer, cells, head, 0, BRIGHT,
                right > 0 ? (rival ? "oo> " : "@@@> ") : (rival ? " <oo" : " <@@@"));
    } else {
        draw_at(layer, cells, head, 0, BRIGHT, rival ? "oo" : "@@");
        draw_at(layer, cells, head, up > 0 ? -1 : 1, BRIGHT, up > 0 ? "/\\" : "\\/");
    }
}

static void draw_marker(TextLayer *layer, const CellProjection *cells, const Marker *marker)
{
    static const char *const heights[] = {
        [PREY_ABOVE] = " ^ ", [PREY_LEVEL] = " = ", [PREY_BELOW] = " v "};
    static const char *const arrows[] = {[EDGE_LEFT] = " <<< ",
                                         [EDGE_RIGHT] = " >>> ",
                                         [EDGE_TOP] = " ^^^ ",
                                         [EDGE_BOTTOM] = " vvv "};
    const Edge edge = marker_edge(marker, &cells->projection);
    if (edge == EDGE_NONE)
        draw_at(layer, cells, marker->prey->position, marker->height == PREY_BELOW ? 1 : -1,
                marker->height == PREY_LEVEL ? GREEN : CYAN, heights[marker->height]);
    else
        text_layer_write(layer, edge_arrow_x(edge, cells->columns, 2) - 2,
                         edge_arrow_y(edge, cells->rows, 1), (TextStyle){BRIGHT.fore, 0, true},
                         arrows[edge]);
}

void ascii_sprites_draw(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                        const Snapshot *snapshot)
{
    const View *view = &cells->view;
    const Marker marker = marker_find(stage, snapshot, view->followed_eel);
    /* To a player, only what can be eaten should look like a fish. A race has no room for them. */
    if (!view->depth_cues && !stage_has_track(stage))
        draw_fish_sprites(layer, cells, stage, snapshot, false);
    if (view->gizmos)
        draw_guides(layer, cells, stage, snapshot);
    draw_other_lane_prey(layer, cells, stage, snapshot);
    /* What is in the player's lane is drawn over what is not. */
    for (int dim = 1; dim >= 0; dim--) {
        for (int i = 0; i < snapshot->props.count; i++) {
            const Prop *prop = &snapshot->props.items[i];
            if (in_other_lane(stage, snapshot, view, prop->sphere.centre) == dim)
                draw_prop(layer, cells, stage, snapshot, prop);
        }
    }
    if (view->depth_cues && marker.prey &&
        (!snapshot->match.lanes || marker_edge(&marker, &cells->projection) != EDGE_NONE))
        draw_marker(layer, cells, &marker);
    if (shows_lanes(snapshot, view))
        draw_coil(layer, cells, stage, snapshot);
    draw_fish_sprites(layer, cells, stage, snapshot, true);
    for (int i = 0; i < snapshot->eels.count && view->camera.kind != CAMERA_EYE; i++)
        draw_head(layer, cells, snapshot_eel_spheres(snapshot, i), snapshot->eels.items[i].heading,
                  view->depth_cues && i != view->followed_eel);
}
