/* Skins loaded models into meshes, and places the ornaments. */
#include "draw/scenery/model.h"

#include "draw/scenery/model_surfaces.h"
#include "world/model/ornament.h"

/* Gives texture coordinates to the vertices whose material has a texture or is translucent. */
static void map_surfaces(const Model *model, const ModelLod *lod, int first_surface,
                         Vec3 *texcoords)
{
    for (int i = 0; i < lod->triangles.count; i++) {
        const ModelTriangle *triangle = &lod->triangles.items[i];
        const ModelMaterial material = model_material(model, triangle);
        if (material.texture == NO_TEXTURE && material.opacity >= 1)
            continue;
        for (int corner = 0; corner < 3; corner++) {
            const int vertex = triangle->corners[corner];
            const TexCoord uv = lod->vertices.items[vertex].uv;
            texcoords[vertex] = surface_texcoord(first_surface + triangle->material, uv.u, uv.v);
        }
    }
}

void draw_model(const DrawContext *frame, int model, double seconds, Vec3 color, float footprint,
                int max_triangles, Mesh *mesh)
{
    const ModelSettings *settings = &frame->stage->scene.models[model];
    const Model *shape = settings->file.model;
    const ModelLod *lod = model_choose_lod(shape, footprint, max_triangles);
    const ModelPose pose =
        model_pose(shape, frame->view->static_scenery ? 0 : seconds * (double)settings->speed);
    const float unscale = box_longest_side(&shape->box);

    const int first = mesh->vertex_count;
    for (int i = 0; i < lod->vertices.count; i++) {
        const ModelVertex posed = model_skin_vertex(&pose, &lod->vertices.items[i]);
        const Vec3 normal = vec3_scale(transform_direction(&shape->fit, posed.normal), unscale);
        const Vertex vertex = {transform_point(&shape->fit, posed.position),
                               posed.colored ? posed.color : color,
                               vec3_normalize_or(normal, VEC3_UP), vec3(MODEL_GLOSS, 0, 0)};
        mesh_add_vertex(mesh, &vertex);
    }
    for (int i = 0; i < lod->triangles.count; i++) {
        const int *corners = lod->triangles.items[i].corners;
        mesh_add_triangle(mesh, first + corners[0], first + corners[1], first + corners[2]);
    }
    if (shape->materials.count > 0 && lod->triangles.count > 0)
        map_surfaces(shape, lod, model_surfaces_first(&frame->stage->scene, model),
                     &mesh->attributes[ATTRIBUTE_TEXCOORD][first]);
}

/* An ornament stays in one position to be looked at, so it keeps detail down to this fraction of a
 * footprint. */
static const float FINENESS = 0.35f;
/* Each ornament's animation is this many seconds ahead of the last, so that two of a kind do not
 * move as one. */
static const double STAGGER = 3.7;

static void draw_ornament(const DrawContext *frame, const Ornament *ornament, double seconds,
                          Mesh *mesh)
{
    const ModelSettings *settings = &frame->stage->scene.models[ornament->model];
    const int first = mesh->vertex_count;
    draw_model(frame, ornament->model, seconds, settings->color,
               FINENESS * frame->lod_footprint / settings->size, frame->lod.ornament_triangles,
               mesh);

    const Transform placing = ornament_transform(ornament, settings->size);
    const Transform turning = ornament_transform(ornament, 1);
    Vec3 *positions = mesh->attributes[ATTRIBUTE_POSITION];
    Vec3 *normals = mesh->attributes[ATTRIBUTE_NORMAL];
    for (int i = first; i < mesh->vertex_count; i++) {
        positions[i] = transform_point(&placing, positions[i]);
        normals[i] = transform_direction(&turning, normals[i]);
    }
}

void draw_ornaments(DrawContext *frame)
{
    const Stage *stage = frame->stage;
    for (int i = 0; i < stage->ornaments.count; i++)
        draw_ornament(frame, &stage->ornaments.items[i],
                      snapshot_seconds(frame->snapshot) + STAGGER * i,
                      &frame->meshes[MATERIAL_PROP]);
}
