/* Builds a plant's leaves and polygons. */
#include "draw/plant/sway.h"

/* Parts that are too small to see are drawn fewer and larger, which keeps the plant as full.
 * Returns that scale. `size` is in turtle steps. */
static float enlargement_of(const PlantSway *sway, float size, float min_footprints)
{
    return float_max(min_footprints * sway->frame->lod_footprint / (size * sway->scale), 1);
}

/* Fibonacci hashing gives each number a value from 0 to 1 that is far from its neighbours'
 * values. */
static float fibonacci_hash(uint32_t number)
{
    return (float)(number * 2654435769U >> 8) / 16777216.0f;
}

static void draw_polygons(const PlantSway *sway, const PlantShape *shape, Mesh *mesh)
{
    const float enlargement = enlargement_of(sway, 1, 1);
    const float fraction = sway->frame->lod.plant_fraction;
    const int stride = (int)float_min(enlargement * enlargement / fraction, 1e6f);
    for (int i = 0; i < shape->triangles.count; i += stride) {
        const PlantTriangle *facet = &shape->triangles.items[i];
        const int first = mesh->vertex_count;
        for (int corner = 0; corner < 3; corner++) {
            const Vec3 drawn = vec3_mix(facet->corners[0], facet->corners[corner], enlargement);
            Vertex vertex = sway_vertex(sway, drawn, facet->tint);
            vertex.color = vec3_scale(vertex.color, 1 + 0.1f * (float)corner);
            mesh_add_vertex(mesh, &vertex);
        }
        mesh_add_triangle(mesh, first, first + 1, first + 2);
    }
}

/* A point of a leaf's outline. `along` and `droop` are in leaf lengths, and `out` is in
 * breadths. */
typedef struct {
    float along, out, droop;
} LeafRib;

static const LeafRib FINE[] = {
    {0.2f, 0.38f, 0.01f}, {0.48f, 0.5f, 0.06f}, {0.78f, 0.33f, 0.16f}, {1, 0, 0.28f}};
static const LeafRib COARSE[] = {{0.45f, 0.55f, 0.05f}, {1, 0, 0.28f}};

/* A leaf is folded along its midrib, and each half is shaded by the way it faces. */
static void draw_leaf(const PlantSway *sway, const Leaf *leaf, float length, float shade,
                      Mesh *mesh)
{
    const bool fine = length * sway->scale > 20 * sway->frame->lod_footprint;
    const LeafRib *ribs = fine ? FINE : COARSE;
    const int count = fine ? COUNT_OF(FINE) : COUNT_OF(COARSE);
    Vec3 face = vec3_cross(leaf->heading, leaf->left);
    face = vec3_scale(face, face.y < 0 ? -1 : 1);

    Vertex spine[COUNT_OF(FINE) + 1];
    spine[0] = sway_vertex(sway, leaf->stalk, leaf->tint);
    length *= sway_camera_fade(sway, spine[0].position);
    Vec3 middles[COUNT_OF(FINE)];
    for (int i = 0; i < count; i++) {
        middles[i] =
            vec3_add_scaled(vec3_add_scaled(leaf->stalk, leaf->heading, ribs[i].along * length),
                            VEC3_UP, -ribs[i].droop * length);
        spine[i + 1] = sway_vertex(sway, middles[i], leaf->tint + (i + 1 == count));
    }
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 out = vec3_add_scaled(vec3_scale(leaf->left, (float)side), face, 0.45f);
        const float light = shade * (0.8f + 0.25f * face.y -
                                     0.2f * (float)side * (leaf->left.y - 0.6f * leaf->left.x));
        const int first = mesh->vertex_count;
        for (int i = 0; i <= count; i++) {
            Vertex vertex = spine[i];
            vertex.color = vec3_scale(vertex.color, 0.9f * light);
            mesh_add_vertex(mesh, &vertex);
            if (i == 0 || i == count)
                continue;
            vertex = sway_vertex(sway,
                                 vec3_add_scaled(middles[i - 1], out,
                                                 ribs[i - 1].out * sway->kind->breadth * length),
                                 leaf->tint);
            vertex.color = vec3_scale(vertex.color, 1.1f * light);
            mesh_add_vertex(mesh, &vertex);
        }
        for (int corner = first; corner + 2 < mesh->vertex_count; corner++)
            mesh_add_triangle(mesh, corner, corner + 1, corner + 2);
    }
}

void draw_leaves(const PlantSway *sway, const PlantShape *shape, Mesh *mesh)
{
    draw_polygons(sway, shape, mesh);
    if (sway->frame->features.ascii)
        return;
    const float enlargement = enlargement_of(sway, sway->kind->leaf, 4.6f);
    for (uint32_t i = 0; i < (uint32_t)shape->leaves.count; i++) {
        const Leaf *leaf = &shape->leaves.items[i];
        if (fibonacci_hash(i + 1) * enlargement * enlargement < sway->frame->lod.plant_fraction)
            draw_leaf(sway, leaf, sway->kind->leaf * turtle_thickness(leaf->thinning) * enlargement,
                      mix(0.9f, 1.15f, fibonacci_hash(i * i)), mesh);
    }
}
