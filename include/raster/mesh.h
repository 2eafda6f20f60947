/* raster/mesh.h: triangles, and the vertices that they share. */
#ifndef EELTANK_RASTER_MESH_H
#define EELTANK_RASTER_MESH_H
#include "base/memory.h"
#include "base/vec3.h"

/* Beyond the position, what these mean is up to the material that reads them. */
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

/* Vertex numbers. A triangle's front is the side from which they run anticlockwise. */
typedef struct {
    int indices[3];
} Triangle;

/* Zeroed, it is empty. Each attribute has an array of its own, so what is unread is unfetched. */
typedef struct {
    Vec3 *attributes[ATTRIBUTE_COUNT];
    int vertex_count, vertex_capacity;
    LIST_OF(Triangle) triangles;
} Mesh;

/* Empties it, and keeps its room. */
void mesh_clear(Mesh *mesh);
void mesh_release(Mesh *mesh);
/* Returns the vertex's number. */
int mesh_add_vertex(Mesh *mesh, const Vertex *vertex);
void mesh_add_triangle(Mesh *mesh, int a, int b, int c);
void mesh_add_quad(Mesh *mesh, const Vertex corners[4]);
/* Adds `count` of the triangles of `from`, which may be the same mesh, starting at its `first`.
 * Their corners are numbered higher by `shift`. */
void mesh_copy_triangles(Mesh *mesh, const Mesh *from, int first, int count, int shift);
/* Joins the last `count` vertices into a fan about the first of them. */
void mesh_triangulate_fan(Mesh *mesh, int count);
/* Joins the last `columns` x `rows` vertices, added row by row, into a sheet. From its front,
 * columns run to the right and rows upward. */
void mesh_triangulate_grid(Mesh *mesh, int columns, int rows);
#endif
