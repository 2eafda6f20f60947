#include "draw/scenery/model.h"

void draw_model(const DrawContext *canvas, int model, double seconds, Vec3 color, float spot,
                int most_facets, Mesh *mesh)
{
    const ModelSettings *settings = &canvas->stage->scene.models[model];
    const Model *shape = settings->file.model;
    const ModelLod *likeness = model_choose_lod(shape, spot, most_facets);
    const ModelPose posture =
        model_pose(shape, canvas->view->static_scenery ? 0 : seconds * (double)settings->speed);
    const float unscale = box_longest_side(&shape->box);

    const int first = mesh->vertex_count;
    for (int i = 0; i < likeness->vertices.count; i++) {
        const ModelVertex posed = model_skin_vertex(&posture, &likeness->vertices.items[i]);
        const Vec3 normal = vec3_scale(transform_direction(&shape->fit, posed.normal), unscale);
        const Vertex vertex = {transform_point(&shape->fit, posed.position),
                               posed.colored ? posed.color : color,
                               vec3_normalize_or(normal, VEC3_UP), vec3(0, 0, 0)};
        mesh_add_vertex(mesh, &vertex);
    }
    for (int i = 0; i < likeness->triangles.count; i++) {
        const int *corners = likeness->triangles.items[i].corners;
        mesh_add_triangle(mesh, first + corners[0], first + corners[1], first + corners[2]);
    }
}
