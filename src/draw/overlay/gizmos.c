/* The editor's gizmos: lines that show bowls, obstacles and the neighbours that a fish follows. */
#include "draw/frame.h"
#include "raster/line.h"

enum { RING_POINTS = 48 };

static const Vec3 LINK_COLOR = {1, 1, 1};

typedef struct {
    DrawContext *frame;
    Vec3 color;
    float opacity;
    float width; /* This is in footprints. */
} GizmoPen;

static GizmoPen fainter(GizmoPen pen, float fraction)
{
    pen.opacity *= fraction;
    pen.width = 0.9f + pen.frame->quality;
    return pen;
}

static void draw_polyline(const GizmoPen *pen, const Vec3 *positions, int count)
{
    DrawContext *frame = pen->frame;
    LinePoint points[RING_POINTS + 1];
    for (int i = 0; i < count; i++)
        points[i] = (LinePoint){alpha_vertex(positions[i], pen->color, pen->opacity),
                                pen->width * pixel_footprint(frame, positions[i])};
    line_add(&frame->meshes[MATERIAL_GIZMO], &frame->projection, points, count);
}

static void draw_line(const GizmoPen *pen, Vec3 from, Vec3 to)
{
    draw_polyline(pen, (Vec3[]){from, to}, 2);
}

static void ring_points(Vec3 ring[RING_POINTS + 1], const Basis *basis, float radius)
{
    for (int i = 0; i <= RING_POINTS; i++) {
        const float angle = TAU * (float)i / RING_POINTS;
        ring[i] = basis_point(basis, 0, radius * cosine(angle), radius * sine(angle));
    }
}

static void draw_circle(const GizmoPen *pen, Vec3 centre, float radius)
{
    Vec3 ring[RING_POINTS + 1];
    const Basis basis = basis_facing(centre, projection_to_eye(&pen->frame->projection, centre));
    ring_points(ring, &basis, radius);
    draw_polyline(pen, ring, COUNT_OF(ring));
}

static void draw_horizontal_ring(const GizmoPen *pen, const Sphere *sphere, bool on_ground)
{
    Vec3 ring[RING_POINTS + 1];
    const Basis horizontal = {sphere->centre, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
    ring_points(ring, &horizontal, sphere->radius);
    for (int i = 0; on_ground && i < COUNT_OF(ring); i++)
        ring[i] = stage_ground_point(pen->frame->stage, ring[i]);
    draw_polyline(pen, ring, COUNT_OF(ring));
}

/* At low quality only the selected zone gets all of its rings. */
static void draw_zone(DrawContext *frame, ZoneId zone, const Sphere *sphere)
{
    const ZoneId selection = frame->view->selection;
    const bool selected = zone.kind == selection.kind && zone.index == selection.index;
    const bool faint = !selected && !frame->features.few_colors;
    const GizmoPen pen = {frame,
                          view_zone_color(&frame->stage->scene, &frame->snapshot->zones, zone),
                          faint ? 0.6f : 1, (selected ? 1.5f : 0.9f) * (1 + frame->quality)};
    const GizmoPen thread = fainter(pen, 0.7f);
    const GizmoPen hint = fainter(pen, 0.45f);
    /* A ring that lay on a small obstacle would hide it. */
    const float gap =
        zone.kind == ZONE_OBSTACLE ? pen.width * pixel_footprint(frame, sphere->centre) : 0;
    draw_circle(&pen, sphere->centre, sphere->radius + gap);
    draw_line(&thread, sphere->centre, stage_ground_point(frame->stage, sphere->centre));
    if (selected)
        draw_horizontal_ring(&thread, sphere, true);
    if (zone.kind == ZONE_BOWL && (selected || frame->quality > 0.3f))
        draw_horizontal_ring(&hint, sphere, false);
}

static void draw_neighbour_link(DrawContext *frame, NeighbourLink link)
{
    const FishPose *fish = &frame->snapshot->fish.items[link.fish];
    const GizmoPen pen = {frame, LINK_COLOR, 0.95f, 0.8f + frame->quality};
    const GizmoPen thread = fainter(pen, 0.65f);
    const float length = frame->stage->scene.species[fish->species].length;
    if (link.neighbour == link.fish)
        draw_circle(&pen, fish->position,
                    float_max(0.7f * length, 2 * pixel_footprint(frame, fish->position)));
    else
        draw_line(&thread, fish->position, frame->snapshot->fish.items[link.neighbour].position);
}

void draw_gizmos(DrawContext *frame)
{
    const Snapshot *snapshot = frame->snapshot;
    const Zones *zones = &snapshot->zones;
    if (!frame->features.gizmos)
        return;
    for (ZoneId zone = zones_next(zones, (ZoneId){0}); zone.kind != ZONE_NONE;
         zone = zones_next(zones, zone))
        draw_zone(frame, zone, &zones_get(zones, zone)->sphere);
    for (int i = 0; i < snapshot->neighbour_links.count; i++)
        draw_neighbour_link(frame, snapshot->neighbour_links.items[i]);
}
