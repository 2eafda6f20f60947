/* world/plant/turtle.h: reads a string of symbols as the moves of a turtle that draws in space.
 *
 * It starts at the origin, heading up +y with its left toward -x, and takes steps of length 1.
 * The alphabet is that of The Algorithmic Beauty of Plants; see eeltank-scene(5). */
#ifndef EELTANK_WORLD_PLANT_TURTLE_H
#define EELTANK_WORLD_PLANT_TURTLE_H
#include "base/memory.h"
#include "base/rng.h"

enum { NO_BRANCH = -1 };

typedef struct {
    Vec3 from, to;
    int parent;   /* the earlier branch at whose end it starts, or NO_BRANCH */
    int thinning; /* how many ! came before it */
    int tint;     /* how many ' did */
} Branch;

/* A polygon is kept as a fan of these. */
typedef struct {
    Vec3 corners[3];
    int tint;
} Facet;

/* It lies along the turtle's heading, and spreads to its left and right. */
typedef struct {
    Vec3 stalk, heading, left;
    int thinning, tint;
} Leaf;

typedef struct {
    LIST_OF(Branch) branches;
    LIST_OF(Facet) triangles;
    LIST_OF(Leaf) leaves;
    Vec3 low, high; /* the box around all that is drawn, and the origin */
} PlantShape;

/* Brackets must be in balance. `angle` is in radians; each turn strays from it at random, by up to
 * the share `jitter`. */
PlantShape turtle_draw(const char *symbols, float angle, float jitter, Rng *rng);
/* How thick a line is after that many !, from 1 down. */
float turtle_thickness(int thinning);
void plant_shape_destroy(PlantShape *drawing);
#endif
