/* draw/plant/strands.h: a turtle's branches, joined into strands that can each be drawn as one
 * line.
 *
 * A strand runs from a fork to the farthest tip beyond it. The longest come first, so a small
 * picture draws a plant's outline by stopping early. Lengths are in the turtle's steps. */
#ifndef EELTANK_DRAW_PLANT_STRANDS_H
#define EELTANK_DRAW_PLANT_STRANDS_H
#include <stdbool.h>

#include "world/plant/turtle.h"

typedef struct {
    Vec3 position;
    float thickness; /* 1, less for each ! before it */
    int tint;
    bool bends;
} StrandPoint;

typedef struct {
    int first, steps; /* it has steps + 1 knots */
} Strand;

typedef struct {
    LIST_OF(StrandPoint) points;
    LIST_OF(Strand) strands;
} PlantStrands;

PlantStrands strands_create(const PlantShape *shape);
void strands_destroy(PlantStrands *plant_strands);
#endif
