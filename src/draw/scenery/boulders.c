#include "base/rng.h"
#include "draw/frame.h"
#include "draw/primitives.h"

enum { CUTS = 14 };

/* Presses flat whatever lies beyond a plane, as if it had been split off. */
static void cut(Mesh *mesh, int first, const Sphere *boulder, Vec3 face, float depth)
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

void draw_boulders(DrawContext *canvas)
{
    const Stage *stage = canvas->stage;
    Mesh *mesh = &canvas->meshes[MATERIAL_BOULDER];
    Rng rng = rng_seeded(stage->seed, STREAM_ROCKS);
    for (int i = 0; i < stage->boulders.count; i++) {
        const Sphere *boulder = &stage->boulders.items[i];
        const int first = mesh->vertex_count;
        primitive_sphere(mesh, boulder->centre, boulder->radius, stage->scene.rock.color,
                         canvas->lod_footprint / (1 + canvas->quality));
        for (int j = 0; j < CUTS; j++) {
            const Vec3 face = vec3_normalize(rng_in_box(&rng, vec3(-1, -0.2f, -1), vec3(1, 1, 1)));
            cut(mesh, first, boulder, face, rng_between(&rng, 0.68f, 0.9f));
        }
        for (int j = first; j < mesh->vertex_count; j++)
            mesh->attributes[ATTRIBUTE_TEXCOORD][j] = vec3(0.5f, 1, 0);
    }
}
