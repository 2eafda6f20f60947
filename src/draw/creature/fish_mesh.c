/* Builds a fish's rest pose from its shape: a lofted body, fins, spines and eyes. */
#include "draw/creature/fish_mesh.h"

#include "draw/creature/fish_texcoord.h"
#include "draw/primitives.h"

/* These are levels of detail, as lengths in footprints. A FINE fish has all its ribs and fins, and
 * the FINEST has curved rims with rays. */
static const float FINE = 10, FINEST = 44;

static int rib_count(const FishShape *shape)
{
    int count = 2;
    while (shape->ribs[count - 1].half_height > 0)
        count++;
    return count;
}

static Rib tallest_rib(const FishShape *shape)
{
    Rib tallest = shape->ribs[0];
    for (int i = 1; i < MAX_RIBS; i++)
        if (shape->ribs[i].half_height > tallest.half_height)
            tallest = shape->ribs[i];
    return tallest;
}

static void add_body(const FishShape *shape, const FishColors *colors, float footprint, Mesh *mesh)
{
    LoftSection sections[MAX_RIBS];
    Basis basis = basis_facing(vec3(0, 0, 0), vec3(1, 0, 0));
    const float accent = fish_pack_accent(colors->accent);
    int count = 0;
    for (int i = 0; i < rib_count(shape); i += footprint * FINE < 1 ? 1 : 2) {
        const Rib rib = shape->ribs[i];
        const float half_width = rib.half_height * shape->width;
        basis.origin.x = rib.along;
        sections[count++] = (LoftSection){basis,         half_width, rib.half_height, colors->back,
                                          colors->belly, rib.along,  accent};
    }
    /* Wings need enough sides to bend, and a vertex at each tip. */
    const bool winged = shape->width > 1;
    const int sides =
        winged ? primitive_sides(1, footprint) / 4 * 4 : primitive_sides(0.15f, footprint);
    const int first = mesh->vertex_count;
    primitive_closed_loft(mesh, sections, count, sides);
    for (int i = first; i < mesh->vertex_count; i++) {
        /* A loft's normals are those of a round body, so they are corrected for a flat fish. */
        Vec3 *normal = &mesh->attributes[ATTRIBUTE_NORMAL][i];
        *normal = vec3_normalize(
            winged ? vec3(0.1f * normal->x, normal->y, 0.3f * normal->z)
                   : vec3(normal->x, normal->y, normal->z * float_max(0.55f / shape->width, 1)));
        mesh->attributes[ATTRIBUTE_TEXCOORD][i].y += fish_pack_marking(colors->marking);
    }
}

/* Chaikin's corner cutting. Returns how many points there are now, which is twice as many. */
static int chaikin_subdivide(Vec3 *points, int count)
{
    points[2 * count - 1] = points[count - 1];
    for (int i = count - 1; i > 0; i--) {
        const Vec3 from = points[i - 1];
        const Vec3 to = points[i];
        points[2 * i] = vec3_mix(from, to, 0.75f);
        points[2 * i - 1] = vec3_mix(from, to, 0.25f);
    }
    return 2 * count;
}

/* `side` is 1, or -1 for the fin's mirror image. */
static void add_fin(const Fin *fin, const FishColors *colors, float side, float footprint,
                    Mesh *mesh)
{
    const bool finest = footprint * FINEST < 1;
    Vec3 rim[2 * MAX_RIM] = {0};
    for (int i = 0; i < fin->count; i++)
        rim[i] = fin->rim[i];
    const int rays = finest ? chaikin_subdivide(rim, fin->count) : fin->count;
    const int rows = !finest ? 2 : vec3_distance(fin->root[0], fin->rim[1]) > 0.4f ? 7 : 3;
    Vec3 normal = vec3_normalize(
        vec3_cross(vec3_sub(fin->root[1], fin->root[0]), vec3_sub(fin->rim[1], fin->root[0])));
    /* A fin is translucent, so both of its sides are lit as if they faced up. */
    normal = vec3_normalize(vec3(normal.x, fabsf(normal.y) + 0.7f, side * normal.z));
    for (int row = 0; row < rows; row++) {
        const float out = (float)row / (float)(rows - 1);
        const Vec3 color = vec3_mix(colors->fin_root, colors->fin_rim, out);
        for (int ray = 0; ray < rays; ray++) {
            const Vec3 root = vec3_mix(fin->root[0], fin->root[1], (float)ray / (float)(rays - 1));
            Vertex vertex = {vec3_mix(root, rim[ray], out), color, normal, {0, 0, -1}};
            vertex.position.z *= side;
            if (finest && ray % 2)
                vertex.color = vec3_scale(color, 0.88f);
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, rays, rows);
}

static void add_eye(Sphere eye, float side, float footprint, Mesh *mesh)
{
    const Vec3 centre = vec3(eye.centre.x, eye.centre.y, side * eye.centre.z);
    const Vec3 gaze = vec3(0.18f, 0.07f, 0.5f * side);
    const bool white = eye.radius > 0.02f;
    if (white)
        primitive_sphere(mesh, centre, eye.radius, vec3(1, 1, 0.95f), footprint);
    primitive_sphere(mesh, vec3_add_scaled(centre, gaze, white ? eye.radius : 0),
                     (white ? 0.64f : 1) * eye.radius, vec3(0.02f, 0.02f, 0.04f), footprint);
}

/* The spines lie on a Fibonacci spiral round a spherical body. A small fish has fewer and thicker
 * ones. */
static void add_spines(const FishShape *shape, const FishColors *colors, float footprint,
                       Mesh *mesh)
{
    const Rib rib = tallest_rib(shape);
    const int count = footprint * 2 * FINE < 1 ? shape->spines : shape->spines / 3;
    const float width = float_max(0.028f, 0.6f * footprint);
    for (int i = 0; i < count; i++) {
        const float up = 1 - (2 * (float)i + 1) / (float)count;
        const Vec3 out = vec3_add_scaled(
            vec3(0, up, 0), vec3_heading(TAU * fract(0.618034f * (float)i), 0), sqrtf(1 - up * up));
        const Vec3 root = vec3_add_scaled(vec3(rib.along, 0, 0), out, 0.9f * rib.half_height);
        const Vec3 tip = vec3_add_scaled(root, out, 0.62f * rib.half_height);
        const LoftSection cone[] = {
            {basis_facing(tip, out), 0, 0, colors->fin_rim, colors->fin_rim, 0, -1},
            {basis_facing(root, out), width, width, colors->fin_rim, colors->fin_rim, 0, -1}};
        primitive_closed_loft(mesh, cone, 2, 3);
    }
}

void fish_mesh_add(const FishShape *shape, const FishColors *colors, float footprint, Mesh *mesh)
{
    add_body(shape, colors, footprint, mesh);
    add_spines(shape, colors, footprint, mesh);
    for (int i = 0; i < (footprint * FINE < 1 ? MAX_FINS : shape->silhouette_fins); i++) {
        const Fin *fin = &shape->fins[i];
        if (fin->count > 0)
            add_fin(fin, colors, 1, footprint, mesh);
        if (fin->rim[0].z > 0)
            add_fin(fin, colors, -1, footprint, mesh);
    }
    for (int side = -1; side <= 1 && shape->eye.radius > 0.6f * footprint; side += 2)
        add_eye(shape->eye, (float)side, footprint, mesh);
}

/* The mesh is an upright diamond with a tail, crossed by a horizontal one so that it shows from
 * every side. */
void fish_mesh_add_low_poly(const FishShape *shape, const FishColors *colors, Mesh *mesh)
{
    const Rib rib = tallest_rib(shape);
    const float height = (shape->silhouette_fins > 1 ? 1.7f : 1.3f) * rib.half_height + 0.04f;
    const float width = float_max(shape->width * rib.half_height, 0.15f);
    const Vec3 up = VEC3_UP;
    const Vec3 bare = vec3(0, 0, -1);
    const Vertex vertices[8] = {
        {vec3(0.55f, 0, 0), colors->back, up, bare},
        {vec3(-0.36f, 0, 0), colors->back, up, bare},
        {vec3(rib.along, height, 0), colors->back, up, bare},
        {vec3(rib.along, -height, 0), colors->belly, up, bare},
        {vec3(rib.along, 0, width), colors->back, up, bare},
        {vec3(rib.along, 0, -width), colors->back, up, bare},
        {vec3(-0.52f, 0.8f * height, 0), colors->fin_rim, up, bare},
        {vec3(-0.52f, -0.8f * height, 0), colors->fin_rim, up, bare},
    };
    const int first = mesh->vertex_count;
    for (int i = 0; i < COUNT_OF(vertices); i++)
        mesh_add_vertex(mesh, &vertices[i]);
    for (int tip = 2; tip < 6; tip++)
        mesh_add_triangle(mesh, first, first + 1, first + tip);
    mesh_add_triangle(mesh, first + 1, first + 6, first + 7);
}
