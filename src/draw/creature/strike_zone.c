/* Marks the water that a hunter is about to strike: a strip for a charge, or a disc for an attack
 * on all sides. */
#include "draw/creature/hunters.h"
#include "raster/line.h"
#include "world/prop/hazard_types.h"

enum { RIM_POINTS = 49 };

static const float STRIP_MARGIN = 0.6f; /* A strip is this much wider than the hunter, each side. */
static const float CHEVRON_SPACING = 4;

typedef struct {
    DrawContext *frame;
    Basis basis; /* The origin is the hunter's centre. */
    bool disc;
    float reach, half_width;
    float line_width;
} StrikeZone;

/* Writes the closed outline of the first `fraction` of the zone. A strip has round ends, so a disc
 * is a strip of no length. */
static void outline_of(const StrikeZone *zone, float fraction, Vec3 points[RIM_POINTS])
{
    const float length = zone->disc ? 0 : fraction * zone->reach;
    const float radius = zone->disc ? fraction * zone->reach : zone->half_width;
    for (int i = 0; i < RIM_POINTS; i++) {
        const int step = i % (RIM_POINTS - 1);
        const float angle = TAU * ((float)step + 0.5f) / (RIM_POINTS - 1);
        const float ahead = sine(angle) * radius + (angle < PI ? length : 0);
        points[i] = stage_clamp_above(
            zone->frame->stage, basis_point(&zone->basis, ahead, radius * cosine(angle), 0), 0, 0);
    }
}

static void stroke(const StrikeZone *zone, const Vec3 *points, int count, Vec3 color, float opacity)
{
    LinePoint line[RIM_POINTS];
    for (int i = 0; i < count; i++)
        line[i] = (LinePoint){alpha_vertex(points[i], color, opacity), zone->line_width};
    line_add(&zone->frame->meshes[MATERIAL_GIZMO], &zone->frame->projection, line, count);
}

static void fill(const StrikeZone *zone, float fraction, Vec3 color, float opacity)
{
    Vec3 points[RIM_POINTS];
    outline_of(zone, fraction, points);
    Mesh *mesh = &zone->frame->meshes[MATERIAL_DEPTH_CUE];
    const Vertex centre = alpha_vertex(zone->basis.origin, color, 0.7f * opacity);
    mesh_add_vertex(mesh, &centre);
    for (int i = 0; i < RIM_POINTS; i++) {
        const Vertex vertex = alpha_vertex(points[i], color, opacity);
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_triangulate_fan(mesh, RIM_POINTS + 1);
}

/* Chevrons light up one after another along a strip. */
static void draw_chevrons(const StrikeZone *zone, float fraction, Vec3 color)
{
    const float width = 0.7f * zone->half_width;
    const float spacing = float_max(CHEVRON_SPACING, 5 * zone->line_width);
    for (int i = 2; (float)i * spacing < fraction * zone->reach; i++) {
        const float along = (float)i * spacing;
        Vec3 points[] = {basis_point(&zone->basis, along - width, width, 0),
                         basis_point(&zone->basis, along, 0, 0),
                         basis_point(&zone->basis, along - width, -width, 0)};
        for (int j = 0; j < COUNT_OF(points); j++)
            points[j] = stage_clamp_above(zone->frame->stage, points[j], 0, 0);
        stroke(zone, points, COUNT_OF(points), color, 0.8f);
    }
}

void draw_strike_zone(DrawContext *frame, const Prop *hunter, Vec3 color, bool faint)
{
    const bool striking = hunter->state == PROP_STRIKE;
    if ((!striking && hunter->state != PROP_WINDUP) || frame->features.ascii)
        return;
    const Vec3 centre = hunter->sphere.centre;
    StrikeZone zone = {frame,
                       basis_facing(centre, vec3_heading(hunter->yaw, 0)),
                       hunter_attacks_all_round(hunter),
                       fabsf(hunter->reach),
                       hunter->sphere.radius + STRIP_MARGIN,
                       float_max(0.18f, pixel_footprint(frame, centre))};
    if (striking && !zone.disc)
        zone.reach *= 1 - hunter->progress;
    const Vec3 bright = vec3_mix(color, vec3(1, 1, 1), 0.55f);
    Vec3 outline[RIM_POINTS];
    outline_of(&zone, 1, outline);
    stroke(&zone, outline, RIM_POINTS, faint ? color : bright, faint ? 0.45f : 1);
    if (faint)
        return;
    const float filled = striking ? 1 : hunter->progress;
    /* The fill is darker than the hunter, which would otherwise merge with it. */
    fill(&zone, 1, vec3_scale(color, 0.4f), 0.45f);
    fill(&zone, filled, vec3_scale(color, 0.8f),
         striking ? 0.6f * smoothstep(1, 0.5f, hunter->progress) : 0.45f);
    if (!zone.disc)
        draw_chevrons(&zone, filled, bright);
}
