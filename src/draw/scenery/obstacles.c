/* Builds each obstacle as a glass fishing float, in a net and moored to the terrain. */
#include "draw/frame.h"

#include "draw/primitives.h"
#include "raster/line.h"

enum { CORDS = 7, CORD_POINTS = 17 };

static const Vec3 HEMP = {0.86f, 0.72f, 0.47f};
static const Vec3 STONE = {0.42f, 0.44f, 0.46f};
static const unsigned long TINTS[] = {0x20d8b0, 0xffb030, 0x50a8ff, 0x88e048, 0xc080ff};

static const float GLASS = 0.97f; /* The ball is this fraction of the radius, under the net. */
static const float COLLAR = 68 * DEGREE; /* The net is gathered at this latitude. */

/* Fakes a glass ball with vertex colours. Light from above comes to a focus low on the near side,
 * the rim reflects the bright water, and between them the glass is dark. */
static Vec3 glass_color(Vec3 tint, Vec3 out, const Basis *facing)
{
    const float rim = smoothstep(0.6f, 0, vec3_dot(out, facing->forward));
    const Vec3 focus = vec3_normalize(vec3_add_scaled(facing->forward, facing->up, -0.9f));
    const float glow = smoothstep(0.55f, 1, vec3_dot(out, focus));
    const Vec3 body = vec3_scale(tint, 0.55f + 0.9f * glow + 0.4f * rim);
    return vec3_add(body, vec3_scale(vec3(1, 1, 1), 0.3f * glow * glow + 0.22f * rim));
}

/* The vertices lie in rings about the line of sight, as the colours do. */
static void draw_glass_ball(DrawContext *frame, const Sphere *sphere, Vec3 tint)
{
    Mesh *mesh = &frame->meshes[MATERIAL_PROP];
    const Basis facing =
        basis_facing(vec3(0, 0, 0), projection_to_eye(&frame->projection, sphere->centre));
    const int sides = 2 * primitive_sides(sphere->radius, frame->lod_footprint);
    const int rings = sides / 2 + 1;
    for (int ring = 0; ring < rings; ring++) {
        const float away = PI * (float)ring / (float)(rings - 1);
        for (int side = 0; side <= sides; side++) {
            const float round = TAU * (float)(side % sides) / (float)sides;
            const Vec3 out = basis_point(&facing, cosine(away), sine(away) * cosine(round),
                                         sine(away) * sine(round));
            const Vertex vertex = {vec3_add_scaled(sphere->centre, out, GLASS * sphere->radius),
                                   glass_color(tint, out, &facing),
                                   out,
                                   {1, 0, 0}};
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, sides + 1, rings);
}

/* Draws a cord from the longitude `yaw` and latitude `pitch`, which change by `turn` and `rise`
 * radians along it. */
static void draw_cord(DrawContext *frame, const Sphere *sphere, float yaw, float turn, float pitch,
                      float rise)
{
    LinePoint points[CORD_POINTS];
    for (int i = 0; i < CORD_POINTS; i++) {
        const float fraction = (float)i / (CORD_POINTS - 1);
        const Vec3 out = vec3_heading(yaw + fraction * turn, pitch + fraction * rise);
        points[i] = (LinePoint){{vec3_add_scaled(sphere->centre, out, sphere->radius),
                                 vec3_scale(HEMP, i % 2 ? 1 : 0.8f),
                                 out,
                                 {0, 0, 0}},
                                0.055f * sphere->radius};
    }
    line_add(&frame->meshes[MATERIAL_PROP], &frame->projection, points, CORD_POINTS);
}

/* Cords that wind both ways cross in diamonds. */
static void draw_net(DrawContext *frame, const Sphere *sphere)
{
    const float twist = 0.1f * sine(TAU * scenery_phase(frame, 15));
    for (int way = -1; way <= 1; way += 2) {
        for (int cord = 0; cord < CORDS; cord++)
            draw_cord(frame, sphere, twist + TAU * (float)cord / CORDS,
                      (float)way * 2 * TAU / CORDS, -COLLAR, 2 * COLLAR);
        draw_cord(frame, sphere, twist, TAU, (float)way * COLLAR, 0);
    }
}

static void draw_mooring(DrawContext *frame, const Sphere *sphere)
{
    Mesh *mesh = &frame->meshes[MATERIAL_PROP];
    const Vec3 knot = vec3_add_scaled(sphere->centre, VEC3_UP, -sphere->radius);
    const Vec3 foot = terrain_ground_point(&frame->stage->terrain, knot);
    if (knot.y <= foot.y)
        return;
    const float girth = float_min(0.08f * sphere->radius, 0.3f);
    const float bow = 0.025f * (knot.y - foot.y) * sine(TAU * scenery_phase(frame, 10));
    LinePoint points[CORD_POINTS];
    for (int i = 0; i < CORD_POINTS; i++) {
        const float fraction = (float)i / (CORD_POINTS - 1);
        Vec3 at = vec3_mix(knot, foot, fraction);
        at.x += 4 * bow * fraction * (1 - fraction);
        points[i] = (LinePoint){{at, vec3_scale(HEMP, i % 2 ? 0.8f : 0.6f), {0, 1, 0}, {0, 0, 0}},
                                float_max(girth, 0.4f * pixel_footprint(frame, at))};
    }
    line_add(mesh, &frame->projection, points, CORD_POINTS);
    primitive_sphere(mesh, knot, 1.6f * girth, HEMP, frame->lod_footprint);
    primitive_sphere(mesh, foot, 4 * girth, STONE, frame->lod_footprint);
}

/* The tint follows from the name, so that an obstacle keeps it when another is removed. */
static Vec3 tint_of(const Zone *obstacle)
{
    int sum = 0;
    for (const char *letter = obstacle->name; *letter; letter++)
        sum += *letter;
    return vec3_rgb(TINTS[(sum + 1) % COUNT_OF(TINTS)]);
}

void draw_obstacles(DrawContext *frame)
{
    const Zones *zones = &frame->snapshot->zones;
    for (int i = 0; i < zones->obstacle_count; i++) {
        const Zone *obstacle = &zones->obstacles[i];
        draw_glass_ball(frame, &obstacle->sphere, tint_of(obstacle));
        if (obstacle->sphere.radius > 5 * frame->lod_footprint)
            draw_net(frame, &obstacle->sphere);
        draw_mooring(frame, &obstacle->sphere);
    }
}
