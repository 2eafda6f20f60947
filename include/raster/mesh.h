/* raster/mesh.h: an indexed triangle mesh, and functions that build one. */
#ifndef EELTANK_RASTER_MESH_H
#define EELTANK_RASTER_MESH_H
#include <stdbool.h>

#include "base/memory.h"
#include "base/vec3.h"

/* The vertex attributes. Except for the position, their meaning is up to the material. */
typedef enum {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_COLOR,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_TEXCOORD,
    ATTRIBUTE_COUNT
} Attribute;

typedef struct {
    Vec3 position, color, normal, texcoord;
} Vertex;

/* Three vertex indices. A triangle's front is the side from which they run anticlockwise. */
typedef struct {
    int indices[3];
    /* It is part of a closed surface, so its back is hidden and is culled in every material. */
    bool closed;
} Triangle;

typedef struct Surface Surface; /* See raster/surface.h. */

/* A mesh owns its arrays, and a zeroed one is empty. Each attribute has its own array (a structure
 * of arrays), so those that a material does not read never enter the cache. */
typedef struct {
    Vec3 *attributes[ATTRIBUTE_COUNT];
    int vertex_count, vertex_capacity;
    LIST_OF(Triangle) triangles;
    const Surface *surfaces; /* These are borrowed, and mesh_clear() keeps them. */
    int surface_count;
} Mesh;

/* Empties the mesh, but keeps its memory for reuse. */
void mesh_clear(Mesh *mesh);
void mesh_release(Mesh *mesh);
/* Makes room for this many vertices in all. */
void mesh_reserve(Mesh *mesh, int vertex_count);

/* Returns the new vertex's index. */
static inline int mesh_add_vertex(Mesh *mesh, const Vertex *vertex)
{
    const int at = mesh->vertex_count++;
    if (at == mesh->vertex_capacity)
        mesh_reserve(mesh, at + 1);
    mesh->attributes[ATTRIBUTE_POSITION][at] = vertex->position;
    mesh->attributes[ATTRIBUTE_COLOR][at] = vertex->color;
    mesh->attributes[ATTRIBUTE_NORMAL][at] = vertex->normal;
    mesh->attributes[ATTRIBUTE_TEXCOORD][at] = vertex->texcoord;
    return at;
}

static inline void mesh_add_triangle(Mesh *mesh, int a, int b, int c)
{
    const Triangle triangle = {{a, b, c}, false};
    LIST_APPEND(mesh->triangles, triangle);
}

/* Marks the triangles from `first` on as closed. */
void mesh_close(Mesh *mesh, int first);
/* Adds copies of `count` of the mesh's own vertices, starting at `first`. */
void mesh_copy_vertices(Mesh *mesh, int first, int count);
/* Adds four vertices, given anticlockwise from the front, and two triangles. */
void mesh_add_quad(Mesh *mesh, const Vertex corners[4]);
/* Adds `count` triangles of `from`, which may be the same mesh, starting at its triangle `first`.
 * `shift` is added to their vertex indices. */
void mesh_copy_triangles(Mesh *mesh, const Mesh *from, int first, int count, int shift);
/* Joins the last `count` vertices into a triangle fan around the first of them. */
void mesh_triangulate_fan(Mesh *mesh, int count);
/* Joins the last `columns` x `rows` vertices, added row by row, into a grid of triangles. Seen from
 * the front, columns run to the right and rows upward. */
void mesh_triangulate_grid(Mesh *mesh, int columns, int rows);
#endif
