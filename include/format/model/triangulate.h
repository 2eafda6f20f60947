/* format/model/triangulate.h: polygon triangulation by ear clipping. A polygon may be concave, and
 * need not be planar. */
#ifndef EELTANK_FORMAT_MODEL_TRIANGULATE_H
#define EELTANK_FORMAT_MODEL_TRIANGULATE_H
#include "world/model/model.h"

/* Ear clipping takes about n * n steps for a concave polygon of n corners. This limits the total
 * for all the polygons that one Triangulator is given. */
enum { MAX_TRIANGULATION_STEPS = 100000000 };

/* A zeroed struct is ready, and can be reused for many polygons. */
typedef struct {
    LIST_OF(Vec3) outline; /* Input: the caller puts three or more points here. */
    /* Output: n - 2 triangles that index the outline, with the same winding. */
    LIST_OF(ModelTriangle) triangles;
    LIST_OF(int) next; /* The corners that remain form a circular linked list. */
    Vec3 normal;
    int steps;
} Triangulator;

/* Triangulates the outline. Returns false if the limit on steps is passed. */
bool triangulate_polygon(Triangulator *triangulator);
void triangulator_release(Triangulator *triangulator);
#endif
