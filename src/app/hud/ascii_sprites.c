/* Without colour a fish five cells long is a smudge like any other. Written as ><> it is a fish. */
#include "app/hud/ascii_sprites.h"

#include "app/ui/styles.h"
#include "draw/overlay/marker.h"

enum { RING_LETTERS = 160, PLUMB_LETTERS = 24 };

static void write_at(TextLayer *page, const CellProjection *sight, Vec3 point, int down,
                     Style style, const char *text)
{
    label_draw(sight, page, point, down, (Style){style.fore, 0, style.emphasized}, text);
}

static const char *sprite_of(const CellProjection *sight, const Species *species,
                             const FishPose *fish)
{
    static const char *const sprites[2][2] = {{"<><", "><>"}, {"<'))><", "><(('>"}};
    const bool rightward = vec3_dot(fish->velocity, sight->projection.eye.right) > 0;
    return sprites[species->length > 5.5f * cell_world_width(sight, fish->position)][rightward];
}

/* Whether nothing is written where the text would go, or right beside that. */
static bool has_room(const TextLayer *page, const CellProjection *sight, Vec3 point,
                     const char *text)
{
    const int width = text_width(text) + 2;
    int left = 0;
    int row = 0;
    if (!label_locate(sight, point, width, &left, &row))
        return false;
    for (int column = int_max(left, 0); column < int_min(left + width, page->columns); column++)
        if (page->cells.items[row * page->columns + column].glyph)
            return false;
    return true;
}

/* A shoal written in full would be a wall of angles, so only prey may overlap. */
static void write_fishes(TextLayer *page, const CellProjection *sight, const Stage *stage,
                         const Snapshot *moment, bool prey)
{
    for (int i = 0; i < moment->fish.count; i++) {
        const FishPose *fish = &moment->fish.items[i];
        const Species *species = &stage->scene.species[fish->species];
        const char *sprite = sprite_of(sight, species, fish);
        Style style = style_of_color(view_species_color(&sight->view, species));
        style.emphasized = prey;
        if (species->prey == prey && (prey || has_room(page, sight, fish->position, sprite)))
            write_at(page, sight, fish->position, 0, style, sprite);
    }
}

static void write_piece(TextLayer *page, const CellProjection *sight, const Stage *stage,
                        const Zones *furnishing, ZoneId piece)
{
    const Sphere *sphere = &zones_get(furnishing, piece)->sphere;
    const ZoneId selection = sight->view.selection;
    const bool selected = piece.kind == selection.kind && piece.index == selection.index;
    const Style style = style_of_color(view_zone_color(&stage->scene, furnishing, piece));
    const Vec3 centre = sphere->centre;
    const Vec3 foot = vec3(centre.x, terrain_height(&stage->terrain, centre.x, centre.z), centre.z);
    for (int i = 0; i < PLUMB_LETTERS; i++)
        write_at(page, sight, vec3_mix(centre, foot, (float)i / PLUMB_LETTERS), 0, style, ":");
    write_at(page, sight, foot, 0, style, "-+-");

    const Basis facing = basis_facing(centre, projection_to_eye(&sight->projection, centre));
    for (int i = 0; i < RING_LETTERS; i++) {
        const float angle = TAU * (float)i / RING_LETTERS;
        write_at(
            page, sight,
            basis_point(&facing, 0, sphere->radius * cosine(angle), sphere->radius * sine(angle)),
            0, style, selected ? "o" : ".");
    }
}

/* A marked fish is lit up, and each of its neighbours is a star. */
static void write_guides(TextLayer *page, const CellProjection *sight, const Stage *stage,
                         const Snapshot *moment)
{
    const Zones *furnishing = &moment->zones;
    for (ZoneId piece = zones_next(furnishing, (ZoneId){0}); piece.kind != ZONE_NONE;
         piece = zones_next(furnishing, piece))
        write_piece(page, sight, stage, furnishing, piece);
    for (int i = 0; i < moment->neighbour_links.count; i++)
        write_at(page, sight,
                 moment->fish.items[moment->neighbour_links.items[i].neighbour].position, 0, BRIGHT,
                 "*");
    for (int i = 0; i < moment->neighbour_links.count; i++) {
        const FishPose *fish = &moment->fish.items[moment->neighbour_links.items[i].fish];
        label_draw(sight, page, fish->position, 0, CHOSEN,
                   sprite_of(sight, &stage->scene.species[fish->species], fish));
    }
}

/* There may be no colour to tell a threat by, so one that is level with the eel is filled in, and
 * one that is near is reversed too. Where cells are large there is room for only one row. */
static void write_hazard(TextLayer *page, const CellProjection *sight, const Stage *stage,
                         const Snapshot *moment, const Prop *prop)
{
    /* clang-format off */
    static const char *const sprites[2][2][4] = {
        {{".---.", "(___)", ") ) )", "(_)"}, {".mMm.", "(MMM)", "S S S", "(M)"}},
        {{"   |",  "^ s|",  "\\__/", "sJ"},  {"   H",  "A $H",  "\\==/", "$J"}},
    };
    /* clang-format on */
    const Vec3 at = prop->sphere.centre;
    const Threat threat = marker_threat(moment, sight->view.followed_eel, prop);
    Style style = style_of_color(marker_hazard_color(&sight->view, prop, threat));
    const Vec3 foot = vec3(at.x, terrain_height(&stage->terrain, at.x, at.z), at.z);
    write_at(page, sight, foot, 0, style, "-+-");
    if (sight->view.depth_cues && threat == THREAT_NEAR)
        style = (Style){0, style.fore, true};
    const char *const *rows = sprites[prop->kind == PROP_HOOK][threat != THREAT_CLEAR];
    if (cell_world_height(sight, at) > 2 * prop->sphere.radius)
        label_draw(sight, page, at, 0, style, rows[3]);
    else
        for (int row = 0; row < 3; row++)
            label_draw(sight, page, at, row - 1, style, rows[row]);
}

/* The head is an @, or a rival's an o, and an arrow before it points the way that it is going on
 * the screen. */
static void write_head(TextLayer *page, const CellProjection *sight, const Sphere *sphere,
                       Vec3 heading, bool rival)
{
    const Vec3 head = vec3_add_scaled(sphere->centre, heading, sphere->radius);
    const float right = vec3_dot(heading, sight->projection.eye.right);
    const float up = vec3_dot(heading, sight->projection.eye.up);
    if (fabsf(right) > 1.3f * fabsf(up)) {
        write_at(page, sight, head, 0, BRIGHT,
                 right > 0 ? (rival ? "oo> " : "@@@> ") : (rival ? " <oo" : " <@@@"));
    } else {
        write_at(page, sight, head, 0, BRIGHT, rival ? "oo" : "@@");
        write_at(page, sight, head, up > 0 ? -1 : 1, BRIGHT, up > 0 ? "/\\" : "\\/");
    }
}

static void write_marker(TextLayer *page, const CellProjection *sight, const Marker *marker)
{
    static const char *const heights[] = {
        [PREY_ABOVE] = " ^ ", [PREY_LEVEL] = " = ", [PREY_BELOW] = " v "};
    static const char *const arrows[] = {[EDGE_LEFT] = " <<< ",
                                         [EDGE_RIGHT] = " >>> ",
                                         [EDGE_TOP] = " ^^^ ",
                                         [EDGE_BOTTOM] = " vvv "};
    const Edge edge = marker_edge(marker, &sight->projection);
    if (edge == EDGE_NONE)
        write_at(page, sight, marker->prey->position, marker->height == PREY_BELOW ? 1 : -1,
                 marker->height == PREY_LEVEL ? GREEN : CYAN, heights[marker->height]);
    else
        text_layer_write(page, edge_arrow_x(edge, sight->columns, 2) - 2,
                         edge_arrow_y(edge, sight->rows, 1), (Style){BRIGHT.fore, 0, true},
                         arrows[edge]);
}

void ascii_sprites_draw(TextLayer *page, const CellProjection *sight, const Stage *stage,
                        const Snapshot *moment)
{
    const View *view = &sight->view;
    const Marker marker = marker_find(stage, moment, view->followed_eel);
    /* To a player, only what can be eaten should look like a fish. */
    if (!view->depth_cues)
        write_fishes(page, sight, stage, moment, false);
    if (view->gizmos)
        write_guides(page, sight, stage, moment);
    for (int i = 0; i < moment->props.count; i++)
        if (prop_is_hazard(&moment->props.items[i]))
            write_hazard(page, sight, stage, moment, &moment->props.items[i]);
    if (view->depth_cues && marker.prey)
        write_marker(page, sight, &marker);
    write_fishes(page, sight, stage, moment, true);
    for (int i = 0; i < moment->eels.count && view->camera.kind != CAMERA_EYE; i++)
        write_head(page, sight, snapshot_eel_spheres(moment, i), moment->eels.items[i].heading,
                   view->depth_cues && i != view->followed_eel);
}
