/* Builds indexed triangle meshes. */
#include "raster/mesh.h"

#include <string.h>

void mesh_clear(Mesh *mesh)
{
    mesh->vertex_count = 0;
    mesh->triangles.count = 0;
}

void mesh_release(Mesh *mesh)
{
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        free(mesh->attributes[i]);
    free(mesh->triangles.items);
    *mesh = (Mesh){0};
}

void mesh_reserve(Mesh *mesh, int vertex_count)
{
    if (vertex_count <= mesh->vertex_capacity)
        return;
    mesh->vertex_capacity = 2 * vertex_count + 64;
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        mesh->attributes[i] =
            memory_resize(mesh->attributes[i], mesh->vertex_capacity, sizeof(Vec3));
}

void mesh_close(Mesh *mesh, int first)
{
    for (int i = first; i < mesh->triangles.count; i++)
        mesh->triangles.items[i].closed = true;
}

void mesh_copy_vertices(Mesh *mesh, int first, int count)
{
    mesh_reserve(mesh, mesh->vertex_count + count);
    for (int i = 0; i < ATTRIBUTE_COUNT && count > 0; i++)
        memcpy(mesh->attributes[i] + mesh->vertex_count, mesh->attributes[i] + first,
               (size_t)count * sizeof(Vec3));
    mesh->vertex_count += count;
}

void mesh_add_quad(Mesh *mesh, const Vertex corners[4])
{
    for (int i = 0; i < 4; i++)
        mesh_add_vertex(mesh, &corners[i]);
    mesh_triangulate_fan(mesh, 4);
}

void mesh_copy_triangles(Mesh *mesh, const Mesh *from, int first, int count, int shift)
{
    const int at = mesh->triangles.count;
    LIST_RESIZE(mesh->triangles, at + count);
    for (int i = 0; i < count; i++) {
        Triangle *copy = &mesh->triangles.items[at + i];
        *copy = from->triangles.items[first + i];
        for (int corner = 0; corner < 3; corner++)
            copy->indices[corner] += shift;
    }
}

void mesh_triangulate_fan(Mesh *mesh, int count)
{
    const int first = mesh->vertex_count - count;
    for (int i = 2; i < count; i++)
        mesh_add_triangle(mesh, first, first + i - 1, first + i);
}

void mesh_triangulate_grid(Mesh *mesh, int columns, int rows)
{
    const int first = mesh->vertex_count - columns * rows;
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            const int corner = first + row * columns + column;
            mesh_add_triangle(mesh, corner, corner + 1, corner + columns + 1);
            mesh_add_triangle(mesh, corner, corner + columns + 1, corner + columns);
        }
    }
}
