/* Expands a polyline into a triangle strip that faces the eye. */
#include "raster/line.h"

void line_add(Mesh *mesh, const Projection *projection, const LinePoint *points, int count)
{
    for (int i = 0; i < count; i++) {
        const Vec3 centre = points[i].vertex.position;
        const Vec3 along = vec3_sub(points[int_min(i + 1, count - 1)].vertex.position,
                                    points[int_max(i - 1, 0)].vertex.position);
        const Vec3 across = vec3_normalize_or(
            vec3_cross(along, projection_to_eye(projection, centre)), projection->eye.right);
        Vertex vertex = points[i].vertex;
        vertex.position = vec3_add_scaled(centre, across, -points[i].width / 2);
        mesh_add_vertex(mesh, &vertex);
        vertex.position = vec3_add_scaled(centre, across, points[i].width / 2);
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_triangulate_grid(mesh, 2, count);
}
