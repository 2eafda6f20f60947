/* draw/plant/strands.h: joins a plant's branches into strands, which are polylines.
 *
 * A strand runs from a fork to the farthest tip beyond it. The longest come first, so a low level
 * of detail draws a plant's outline by stopping early. Lengths are in turtle steps. */
#ifndef EELTANK_DRAW_PLANT_STRANDS_H
#define EELTANK_DRAW_PLANT_STRANDS_H
#include <stdbool.h>

#include "world/plant/turtle.h"

typedef struct {
    Vec3 position;
    float thickness; /* This is 1, and less for each "!" before it in the L-system's string. */
    int tint;
    bool bends;
} StrandPoint;

typedef struct {
    int first, steps; /* The strand has steps + 1 points, starting at points[first]. */
} Strand;

typedef struct {
    LIST_OF(StrandPoint) points;
    LIST_OF(Strand) strands;
} PlantStrands;

/* The caller frees the result with strands_destroy(). */
PlantStrands strands_create(const PlantShape *shape);
void strands_destroy(PlantStrands *plant_strands);
#endif
