/* format/model/triangulate.h: cutting polygons, which may be bent or concave, into triangles. */
#ifndef EELTANK_FORMAT_MODEL_TRIANGULATE_H
#define EELTANK_FORMAT_MODEL_TRIANGULATE_H
#include "world/model/model.h"

/* Cutting a concave polygon takes about the square of its corners in steps. This many are allowed
 * for all that one cutter is given. */
enum { MAX_TRIANGULATION_STEPS = 100000000 };

/* Zeroed, it is ready. */
typedef struct {
    LIST_OF(Vec3) outline;         /* the caller fills it with three points or more */
    LIST_OF(ModelTriangle) facets; /* of those points: two fewer, and wound the same way */
    LIST_OF(int) next;             /* around what is still uncut */
    Vec3 normal;
    int steps;
} Triangulator;

/* Makes the facets of the outline. Returns false if it runs out of steps. */
bool triangulate_polygon(Triangulator *cutter);
void triangulator_release(Triangulator *cutter);
#endif
