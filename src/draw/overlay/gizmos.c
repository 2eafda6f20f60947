/* What is traced over a tank to show how it is furnished, and which fish heed which. */
#include "draw/frame.h"
#include "raster/line.h"

enum { RING_POINTS = 48 };

static const Vec3 BOND = {1, 1, 1};

typedef struct {
    DrawContext *canvas;
    Vec3 color;
    float opacity;
    float width; /* in spots */
} AnsiEncoder;

static AnsiEncoder fainter(AnsiEncoder pen, float share)
{
    pen.opacity *= share;
    pen.width = 0.9f + pen.canvas->quality;
    return pen;
}

static void trace(const AnsiEncoder *pen, const Vec3 *places, int count)
{
    DrawContext *canvas = pen->canvas;
    LinePoint points[RING_POINTS + 1];
    for (int i = 0; i < count; i++)
        points[i] = (LinePoint){alpha_vertex(places[i], pen->color, pen->opacity),
                                pen->width * pixel_footprint(canvas, places[i])};
    line_add(&canvas->meshes[MATERIAL_GIZMO], &canvas->projection, points, count);
}

static void trace_line(const AnsiEncoder *pen, Vec3 from, Vec3 to)
{
    const Vec3 ends[2] = {from, to};
    trace(pen, ends, 2);
}

static void lay_out_ring(Vec3 ring[RING_POINTS + 1], const Basis *axes, float radius)
{
    for (int i = 0; i <= RING_POINTS; i++) {
        const float angle = TAU * (float)i / RING_POINTS;
        ring[i] = basis_point(axes, 0, radius * cosine(angle), radius * sine(angle));
    }
}

static void trace_outline(const AnsiEncoder *pen, Vec3 centre, float radius)
{
    Vec3 ring[RING_POINTS + 1];
    const Basis axes = basis_facing(centre, projection_to_eye(&pen->canvas->projection, centre));
    lay_out_ring(ring, &axes, radius);
    trace(pen, ring, COUNT_OF(ring));
}

static void trace_level_ring(const AnsiEncoder *pen, const Sphere *sphere, bool as_footprint)
{
    Vec3 ring[RING_POINTS + 1];
    const Basis level = {sphere->centre, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
    lay_out_ring(ring, &level, sphere->radius);
    for (int i = 0; as_footprint && i < COUNT_OF(ring); i++)
        ring[i] = stage_ground_point(pen->canvas->stage, ring[i]);
    trace(pen, ring, COUNT_OF(ring));
}

/* A small picture has room for the whole of only the one that is selected. */
static void trace_piece(DrawContext *canvas, ZoneId piece, const Sphere *sphere)
{
    const ZoneId selection = canvas->view->selection;
    const bool selected = piece.kind == selection.kind && piece.index == selection.index;
    const bool faint = !selected && canvas->view->medium == MEDIUM_FULL_COLOR;
    const AnsiEncoder pen = {
        canvas, view_zone_color(&canvas->stage->scene, &canvas->snapshot->zones, piece),
        faint ? 0.6f : 1, (selected ? 1.5f : 0.9f) * (1 + canvas->quality)};
    const AnsiEncoder thread = fainter(pen, 0.7f);
    const AnsiEncoder hint = fainter(pen, 0.45f);
    /* A ring that lay on a small obstacle would hide it. */
    const float gap =
        piece.kind == ZONE_OBSTACLE ? pen.width * pixel_footprint(canvas, sphere->centre) : 0;
    trace_outline(&pen, sphere->centre, sphere->radius + gap);
    trace_line(&thread, sphere->centre, stage_ground_point(canvas->stage, sphere->centre));
    if (selected)
        trace_level_ring(&thread, sphere, true);
    if (piece.kind == ZONE_BOWL && (selected || canvas->quality > 0.3f))
        trace_level_ring(&hint, sphere, false);
}

static void trace_bond(DrawContext *canvas, NeighbourLink bond)
{
    const FishPose *fish = &canvas->snapshot->fish.items[bond.fish];
    const AnsiEncoder pen = {canvas, BOND, 0.95f, 0.8f + canvas->quality};
    const AnsiEncoder thread = fainter(pen, 0.65f);
    const float length = canvas->stage->scene.species[fish->species].length;
    if (bond.neighbour == bond.fish)
        trace_outline(&pen, fish->position,
                      float_max(0.7f * length, 2 * pixel_footprint(canvas, fish->position)));
    else
        trace_line(&thread, fish->position, canvas->snapshot->fish.items[bond.neighbour].position);
}

void draw_gizmos(DrawContext *canvas)
{
    const Snapshot *moment = canvas->snapshot;
    const Zones *furnishing = &moment->zones;
    if (!canvas->view->gizmos || canvas->view->medium == MEDIUM_ASCII)
        return;
    for (ZoneId piece = zones_next(furnishing, (ZoneId){0}); piece.kind != ZONE_NONE;
         piece = zones_next(furnishing, piece))
        trace_piece(canvas, piece, &zones_get(furnishing, piece)->sphere);
    for (int i = 0; i < moment->neighbour_links.count; i++)
        trace_bond(canvas, moment->neighbour_links.items[i]);
}
