/* Builds pebbles, food and pearls. Each one's random variation is seeded by its id. */
#include "base/rng.h"
#include "draw/frame.h"
#include "draw/primitives.h"

/* Returns a radius of at least so many footprints, except while the prop grows in or shrinks
 * out. */
static float visible_radius(const DrawContext *frame, const Sphere *sphere, float footprints)
{
    return clamp(footprints * pixel_footprint(frame, sphere->centre), sphere->radius,
                 4 * sphere->radius);
}

static Basis basis_of(const Prop *prop, float pitch)
{
    Basis basis = {.origin = prop->sphere.centre, .forward = vec3_heading(prop->yaw, pitch)};
    basis.right = vec3_heading(prop->yaw - PI / 2, 0);
    basis.up = vec3_cross(basis.right, basis.forward);
    return basis;
}

/* A pebble is a squashed and dented sphere. A pale vein runs round it, which shows that it
 * rolls. */
static void draw_pebble(DrawContext *frame, const Prop *prop)
{
    static const unsigned long stones[] = {0x8d9299, 0x5c6470, 0xd9d2c2, 0x9a7b5c,
                                           0x44474f, 0xb59a78, 0x74857c, 0xa88c84};
    const float radius = prop->sphere.radius;
    Rng rng = rng_seeded(prop->id, STREAM_PEBBLES);
    const Vec3 color = vec3_rgb(stones[rng_next(&rng) % COUNT_OF(stones)]);
    const Vec3 shape = rng_in_box(&rng, vec3(0.9f, 0.62f, 0.75f), vec3(1.1f, 0.8f, 1.1f));
    const Vec3 dent = vec3_normalize(rng_in_cube(&rng));
    const Vec3 grain = vec3_normalize(rng_in_box(&rng, vec3(0.3f, -1, -1), vec3(1, 1, 1)));
    const float veining = rng_between(&rng, 0, 0.6f);
    const Basis basis = basis_of(prop, -prop->roll);

    Mesh *mesh = &frame->meshes[MATERIAL_PROP];
    const int first = mesh->vertex_count;
    primitive_sphere(mesh, basis.origin, radius, color, frame->lod_footprint);
    for (int i = first; i < mesh->vertex_count; i++) {
        const Vec3 out = mesh->attributes[ATTRIBUTE_NORMAL][i];
        const float toward = vec3_dot(out, dent);
        const float across = vec3_dot(out, grain);
        const Vec3 at = vec3_scale(
            out, radius * (1 + toward * (0.5f * toward * toward - 0.3f) + 0.25f * toward * across));
        const Vec3 facing = basis_point(&basis, out.x / shape.x, out.z / shape.z, out.y / shape.y);
        mesh->attributes[ATTRIBUTE_POSITION][i] =
            basis_point(&basis, at.x * shape.x, at.z * shape.z, at.y * shape.y);
        mesh->attributes[ATTRIBUTE_NORMAL][i] = vec3_normalize(vec3_sub(facing, basis.origin));
        mesh->attributes[ATTRIBUTE_COLOR][i] =
            vec3_mix(vec3_scale(color, 0.9f + 0.15f * toward), vec3(0.95f, 0.93f, 0.88f),
                     veining * smoothstep(0.3f, 0.05f, fabsf(across - 0.15f)));
        mesh->attributes[ATTRIBUTE_TEXCOORD][i] = vec3(0.35f, 0, 0);
    }
}

/* A flake is a ragged billboard. It narrows as it rocks, but not below one footprint. */
static void draw_flake(DrawContext *frame, const Prop *prop, float fraction)
{
    enum { CORNERS = 5 };
    static const unsigned long colors[] = {0xfff0c0, 0xc4f08a, 0xffe09a};
    const Sphere scrap = {prop->sphere.centre, 0.7f * prop->sphere.radius};
    const float radius = visible_radius(frame, &scrap, 0.8f);
    const float narrowest =
        clamp(pixel_footprint(frame, prop->sphere.centre) / float_max(radius, 1e-3f), 0.3f, 1);
    const float width = mix(narrowest, 1, fabsf(cosine(prop->roll)));
    const Basis facing = projection_billboard(&frame->projection, prop->sphere.centre);
    Rng rng = rng_seeded(prop->id, STREAM_FOOD);
    Vec3 points[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const float reach = fraction * radius * rng_between(&rng, 0.55f, 1.25f);
        const Vec3 corner =
            vec3_scale(vec3_heading(prop->yaw + TAU * (float)i / CORNERS, 0), reach);
        points[i] = basis_point(&facing, 0, corner.x,
                                corner.z * width + 0.4f * corner.x * sine(prop->roll));
    }
    const Vec3 color = vec3_rgb(colors[prop->id % COUNT_OF(colors)]);
    primitive_fan(&frame->meshes[MATERIAL_EMISSIVE], points, CORNERS, color,
                  vec3_scale(color, 0.75f + 0.2f * width));
}

/* A morsel is a little heap of green beads. */
static void draw_morsel(DrawContext *frame, const Prop *prop, float fraction)
{
    const float radius = fraction * visible_radius(frame, &prop->sphere, 0.6f);
    const int beads = prop->sphere.radius > frame->lod_footprint ? 3 : 0;
    Mesh *mesh = &frame->meshes[MATERIAL_PROP];
    primitive_sphere(mesh,
                     vec3_add_scaled(prop->sphere.centre, VEC3_UP, (beads ? 0.9f : 0.5f) * radius),
                     beads ? 0.55f * radius : radius, vec3_rgb(0x8fd04a), frame->lod_footprint);
    for (int i = 0; i < beads; i++) {
        const Vec3 way = vec3_heading(prop->yaw + TAU * (float)i / 3, 0.4f);
        primitive_sphere(mesh, vec3_add_scaled(prop->sphere.centre, way, 0.62f * radius),
                         0.55f * radius, vec3_rgb(0x62b03c), frame->lod_footprint);
    }
}

/* A flake turns into a morsel over the last part of its fall. */
static void draw_food(DrawContext *frame, const Prop *prop)
{
    const Vec3 at = prop->sphere.centre;
    const float aloft =
        smoothstep(0.05f, 0.7f, at.y - terrain_height(&frame->stage->terrain, at.x, at.z));
    if (aloft > 0)
        draw_flake(frame, prop, aloft);
    if (aloft < 0.99f)
        draw_morsel(frame, prop, 1 - aloft);
}

/* Half of a scallop is a ribbed dish that fans out from the hinge, and sags by `depth`. */
static void draw_half_shell(DrawContext *frame, const Basis *hinge, float length, float depth,
                            Vec3 root_color, Vec3 rim_color)
{
    const bool fine = length > 6 * frame->lod_footprint;
    const int rays = fine ? 29 : 7;
    const int rings = fine ? 7 : 3;
    Mesh *mesh = &frame->meshes[MATERIAL_PROP];
    for (int ring = 0; ring < rings; ring++) {
        const float out = (float)ring / (float)(rings - 1);
        for (int ray = 0; ray < rays; ray++) {
            const float across = 2 * (float)ray / (float)(rays - 1) - 1;
            const float rib = fine ? fabsf(sine(PI * (float)ray / 4)) : 1;
            const Vec3 way = vec3_heading(1.15f * across, 0);
            const float reach =
                length * out * (1 - 0.32f * across * across) * (0.92f + 0.08f * rib);
            const float sag =
                depth * sine(PI * out) * (1 - across * across) * (0.85f + 0.15f * rib);
            const Vec3 inward = basis_point(hinge, 0.6f - out, 0.6f * across, depth > 0 ? 1 : -1);
            const Vec3 color = vec3_mix(root_color, rim_color, out * out);
            const Vertex vertex = {basis_point(hinge, reach * way.x, reach * way.z, -sag),
                                   vec3_scale(color, 0.72f + 0.28f * rib),
                                   vec3_normalize(vec3_sub(inward, hinge->origin)), vec3(1, 0, 0)};
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, rays, rings);
}

/* The pearl is emissive: white where it faces up and toward the camera, and tinted at its rim. */
static void draw_pearl_sphere(DrawContext *frame, Vec3 centre, float radius, Vec3 tint)
{
    const Basis *eye = &frame->projection.eye;
    const Vec3 light = vec3_normalize(vec3_sub(basis_point(eye, -1, -0.4f, 0.6f), eye->origin));
    Mesh *mesh = &frame->meshes[MATERIAL_EMISSIVE];
    const int first = mesh->vertex_count;
    primitive_sphere(mesh, centre, radius, tint, frame->lod_footprint);
    for (int i = first; i < mesh->vertex_count; i++) {
        const float lit = vec3_dot(mesh->attributes[ATTRIBUTE_NORMAL][i], light);
        mesh->attributes[ATTRIBUTE_COLOR][i] =
            vec3_mix(tint, vec3(1, 1, 1), smoothstep(mix(-0.5f, 0.4f, frame->quality), 1, lit));
    }
}

static void draw_pearl(DrawContext *frame, const Prop *prop)
{
    const float radius = visible_radius(frame, &prop->sphere, 0.95f);
    const Vec3 at = prop->sphere.centre;
    Basis lower = basis_of(prop, 0);
    Basis upper = basis_of(prop, prop->roll);
    lower.origin = upper.origin = basis_point(&lower, -1.8f * radius, 0, 0);
    const Vec3 root = vec3_rgb(0x50308c);
    const Vec3 rim = vec3_rgb(0xe6b4ec);
    draw_half_shell(frame, &lower, 4 * radius, 0.8f * radius, root, rim);
    draw_half_shell(frame, &upper, 4 * radius, -0.9f * radius, root, rim);
    const float shimmer = 0.5f + 0.5f * sine(TAU * scenery_phase(frame, 3));
    const Vec3 tint = vec3_mix(vec3_rgb(0xa8c4f0), vec3_rgb(0xe4b4e4), shimmer);
    const float bared = smoothstep(-0.8f, 0.8f, prop->roll);
    draw_pearl_sphere(frame, vec3_add_scaled(at, VEC3_UP, (bared - 0.5f) * radius), bared * radius,
                      tint);
}

/* A pearl to choose floats in a scallop that opens toward the camera. The three on offer differ in
 * colour, and none has the colour of prey or of danger. */
static void draw_perk(DrawContext *frame, const Prop *prop)
{
    static const unsigned long tints[] = {0x50e8a0, 0x58b8ff, 0xf0d8a8};
    const Vec3 tint = vec3_rgb(tints[(unsigned)prop->id % COUNT_OF(tints)]);
    const Projection *projection = &frame->projection;
    const float radius = visible_radius(frame, &prop->sphere, 2.4f);
    const float phase = TAU * scenery_phase(frame, 3) + 2 * (float)prop->id;
    const Vec3 at = vec3_add_scaled(prop->sphere.centre, VEC3_UP, 0.15f * radius * sine(phase));
    const float yaw = vec3_yaw(projection->eye.forward) + PI;
    const Vec3 hinge =
        vec3_add_scaled(vec3_add_scaled(prop->sphere.centre, VEC3_UP, -0.6f * radius),
                        vec3_heading(yaw, 0), -1.6f * radius);
    const Basis lower = basis_facing(hinge, vec3_heading(yaw, 0));
    const Basis upper = basis_facing(hinge, vec3_heading(yaw, 1.45f + 0.08f * sine(phase)));
    const Vec3 root = vec3_scale(tint, 0.15f);
    const Vec3 rim = vec3_scale(tint, mix(0.6f, 1, frame->quality));
    draw_half_shell(frame, &lower, 3.6f * radius, 0.7f * radius, root, rim);
    draw_half_shell(frame, &upper, 3.4f * radius, -0.7f * radius, root, rim);
    draw_pearl_sphere(frame, at, radius, tint);
    if (frame->features.few_colors)
        return;
    Mesh *light = &frame->meshes[MATERIAL_PARTICLE];
    primitive_glow(light, projection, at, 3.4f * radius, tint, 0.4f);
    const Basis facing = projection_billboard(projection, at);
    const Basis glint =
        projection_billboard(projection, basis_point(&facing, 0, -0.45f * radius, 0.5f * radius));
    primitive_star(light, &glint, radius * (1.1f + 0.4f * sine(2 * phase)), 0, vec3(1, 1, 1), 0.3f);
}

void draw_props(DrawContext *frame)
{
    for (int i = 0; i < frame->snapshot->props.count; i++) {
        const Prop *prop = &frame->snapshot->props.items[i];
        /* What is too small to be seen is not worth its triangles. */
        if (prop->sphere.radius <
            (prop->kind == PROP_PEBBLE ? 0.55f : 0.02f) * frame->lod_footprint)
            continue;
        if (prop->kind == PROP_PEBBLE)
            draw_pebble(frame, prop);
        else if (prop->kind == PROP_PEARL)
            draw_pearl(frame, prop);
        else if (prop->kind == PROP_FOOD)
            draw_food(frame, prop);
        else if (prop->kind == PROP_PERK)
            draw_perk(frame, prop);
    }
}
