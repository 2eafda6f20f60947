#include "draw/scenery/model.h"

static const float GLOSS = 0.5f;
/* An ornament holds still to be looked at, so it keeps detail down to this share of a spot. */
static const float FINENESS = 0.35f;
/* Seconds by which each is ahead of the last, so that two of a kind do not move as one. */
static const double STAGGER = 3.7;

static void draw_ornament(const DrawContext *canvas, const Ornament *ornament, double seconds,
                          Mesh *mesh)
{
    const ModelSettings *settings = &canvas->stage->scene.models[ornament->model];
    const int first = mesh->vertex_count;
    draw_model(canvas, ornament->model, seconds, settings->color,
               FINENESS * canvas->lod_footprint / settings->size, canvas->lod.ornament_triangles,
               mesh);

    const Transform placing =
        transform_from_scale_yaw_origin(settings->size, ornament->yaw, ornament->centre);
    const Transform turning = transform_from_scale_yaw_origin(1, ornament->yaw, vec3(0, 0, 0));
    Vec3 *positions = mesh->attributes[ATTRIBUTE_POSITION];
    Vec3 *normals = mesh->attributes[ATTRIBUTE_NORMAL];
    for (int i = first; i < mesh->vertex_count; i++) {
        positions[i] = transform_point(&placing, positions[i]);
        normals[i] = transform_direction(&turning, normals[i]);
        mesh->attributes[ATTRIBUTE_TEXCOORD][i].x = GLOSS;
    }
}

void draw_ornaments(DrawContext *canvas)
{
    const Stage *stage = canvas->stage;
    for (int i = 0; i < stage->ornaments.count; i++)
        draw_ornament(canvas, &stage->ornaments.items[i],
                      snapshot_seconds(canvas->snapshot) + STAGGER * i,
                      &canvas->meshes[MATERIAL_PROP]);
}
