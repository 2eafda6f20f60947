/* Builds indexed triangle meshes. */
#include "raster/mesh.h"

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

int mesh_add_vertex(Mesh *mesh, const Vertex *vertex)
{
    const int at = mesh->vertex_count++;
    if (at == mesh->vertex_capacity) {
        mesh->vertex_capacity = 2 * at + 64;
        for (int i = 0; i < ATTRIBUTE_COUNT; i++)
            mesh->attributes[i] =
                memory_resize(mesh->attributes[i], mesh->vertex_capacity, sizeof(Vec3));
    }
    mesh->attributes[ATTRIBUTE_POSITION][at] = vertex->position;
    mesh->attributes[ATTRIBUTE_COLOR][at] = vertex->color;
    mesh->attributes[ATTRIBUTE_NORMAL][at] = vertex->normal;
    mesh->attributes[ATTRIBUTE_TEXCOORD][at] = vertex->texcoord;
    return at;
}

void mesh_add_triangle(Mesh *mesh, int a, int b, int c)
{
    const Triangle triangle = {{a, b, c}};
    LIST_APPEND(mesh->triangles, triangle);
}

void mesh_add_quad(Mesh *mesh, const Vertex corners[4])
{
    for (int i = 0; i < 4; i++)
        mesh_add_vertex(mesh, &corners[i]);
    mesh_triangulate_fan(mesh, 4);
}

void mesh_copy_triangles(Mesh *mesh, const Mesh *from, int first, int count, int shift)
{
    for (int i = first; i < first + count; i++) {
        const int *corners = from->triangles.items[i].indices;
        mesh_add_triangle(mesh, corners[0] + shift, corners[1] + shift, corners[2] + shift);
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
