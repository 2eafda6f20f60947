/* Builds the meshes of the terrain's height map, of its sides against the glass, and of the
 * boulders. */
#include "base/rng.h"
#include "draw/frame.h"
#include "draw/primitives.h"

static Vertex terrain_vertex(const DrawContext *frame, float x, float z)
{
    const Stage *stage = frame->stage;
    const Vec3 at = vec3(x, terrain_height(&stage->terrain, x, z), z);
    const BiomeSample *biome = stage_habitat(stage, at);
    /* With few colours all sand looks alike, so a track's path shows only against rock. */
    const bool paved = stage_has_track(stage) && frame->features.few_colors;
    const float rock = paved ? 1 : stage->terrain.rock[terrain_nearest_index(&stage->terrain, at)];
    return (Vertex){at, biome->color, terrain_normal(&stage->terrain, x, z),
                    vec3(biome->cover, rock, 0)};
}

/* Adds the terrain's side behind one pane, from the left as seen from outside. Its top reuses
 * `count` vertices of the terrain's grid, so that no crack opens between them. */
static void draw_side(DrawContext *frame, int first, int stride, int count, Vec3 outward)
{
    Vec3 *const *sand = frame->meshes[MATERIAL_TERRAIN].attributes;
    Mesh *mesh = &frame->meshes[MATERIAL_TERRAIN_SIDE];
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < count; i++) {
            const Vec3 top = sand[ATTRIBUTE_POSITION][first + i * stride];
            const float rock = row ? sand[ATTRIBUTE_TEXCOORD][first + i * stride].y : 0;
            const Vec3 color = vec3_mix(SAND_COLOR, frame->stage->scene.rock.color, rock);
            const Vertex vertex = {row ? top : vec3_horizontal(top), color, outward,
                                   vec3(top.x + top.z, row ? 0 : top.y, 0)};
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, count, 2);
}

void draw_terrain(DrawContext *frame)
{
    const Stage *stage = frame->stage;
    const float step = floorf(float_max(3 * frame->lod_footprint + 0.2f, 1));
    const int columns = (int)ceilf(stage->size.x / step) + 1;
    const int rows = (int)ceilf(stage->size.z / step) + 1;
    Mesh *mesh = &frame->meshes[MATERIAL_TERRAIN];
    for (int row = rows - 1; row >= 0; row--) {
        for (int column = 0; column < columns; column++) {
            const Vertex vertex =
                terrain_vertex(frame, float_min((float)column * step, stage->size.x),
                               float_min((float)row * step, stage->size.z));
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, columns, rows);

    const int last = rows * columns - 1;
    draw_side(frame, 0, 1, columns, vec3(0, 0, 1));
    draw_side(frame, columns - 1, columns, rows, vec3(1, 0, 0));
    draw_side(frame, last, -1, columns, vec3(0, 0, -1));
    draw_side(frame, last - columns + 1, -columns, rows, vec3(-1, 0, 0));
}

enum { CUTS = 14 };

/* Projects the vertices beyond a plane onto it, as if the boulder had been split there. */
static void flatten_beyond(Mesh *mesh, int first, const Sphere *boulder, Vec3 face, float depth)
{
    for (int i = first; i < mesh->vertex_count; i++) {
        Vec3 *at = &mesh->attributes[ATTRIBUTE_POSITION][i];
        Vec3 *normal = &mesh->attributes[ATTRIBUTE_NORMAL][i];
        const float beyond =
            vec3_dot(vec3_sub(*at, boulder->centre), face) - depth * boulder->radius;
        if (beyond > 0) {
            *at = vec3_add_scaled(*at, face, -beyond);
            *normal = vec3_mix(*normal, face, float_min(25 * beyond / boulder->radius, 1));
        }
    }
}

void draw_boulders(DrawContext *frame)
{
    const Stage *stage = frame->stage;
    Mesh *mesh = &frame->meshes[MATERIAL_BOULDER];
    Rng rng = rng_seeded(stage->seed, STREAM_ROCKS);
    for (int i = 0; i < stage->boulders.count; i++) {
        const Sphere *boulder = &stage->boulders.items[i];
        const int first = mesh->vertex_count;
        primitive_sphere(mesh, boulder->centre, boulder->radius, stage->scene.rock.color,
                         frame->lod_footprint / (1 + frame->quality));
        for (int j = 0; j < CUTS; j++) {
            const Vec3 face = vec3_normalize(rng_in_box(&rng, vec3(-1, -0.2f, -1), vec3(1, 1, 1)));
            flatten_beyond(mesh, first, boulder, face, rng_between(&rng, 0.68f, 0.9f));
        }
        for (int j = first; j < mesh->vertex_count; j++)
            mesh->attributes[ATTRIBUTE_TEXCOORD][j] = vec3(0.5f, 1, 0);
    }
}
