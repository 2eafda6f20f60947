/* world/plant/turtle.h: turtle graphics in 3D, which turn an L-system's string into branches,
 * polygons and leaves.
 *
 * The turtle starts at the origin, heading up +y with its left toward -x, and takes steps of
 * length 1. The alphabet is that of The Algorithmic Beauty of Plants; see eeltank-scene(5). */
#ifndef EELTANK_WORLD_PLANT_TURTLE_H
#define EELTANK_WORLD_PLANT_TURTLE_H
#include "base/memory.h"
#include "base/rng.h"

enum { NO_BRANCH = -1 };

typedef struct {
    Vec3 from, to;
    int parent;   /* The earlier branch at whose end it starts, or NO_BRANCH. */
    int thinning; /* How many ! symbols came before it. */
    int tint;     /* How many ' symbols came before it. */
} Branch;

/* One triangle of a polygon, which is stored as a triangle fan. */
typedef struct {
    Vec3 corners[3];
    int tint;
} PlantTriangle;

/* A leaf lies along the turtle's heading, and spreads to its left and right. */
typedef struct {
    Vec3 stalk, heading, left;
    int thinning, tint;
} Leaf;

typedef struct {
    LIST_OF(Branch) branches;
    LIST_OF(PlantTriangle) triangles;
    LIST_OF(Leaf) leaves;
    Vec3 low, high; /* The bounding box of all that is drawn, and of the origin. */
} PlantShape;

/* The constant that may follow a symbol, as in "F(2)" or "+(-60)". */
typedef struct {
    int length; /* In characters, with its parentheses, or 0 if there is none. */
    float value;
} TurtleArgument;

/* Reads the argument, if any, with which the text begins. */
TurtleArgument turtle_argument(const char *text);
/* Returns into how many equal steps a move of that length is cut, so that none is longer than 1. */
int turtle_step_count(float length);

/* Returns a shape that the caller destroys. Brackets must be in balance. `angle` is in radians,
 * and each turn differs from it at random by up to the fraction `jitter`. */
PlantShape turtle_draw(const char *symbols, float angle, float jitter, Rng *rng);
/* Returns a line's relative thickness after so many ! symbols, from 1 down. */
float turtle_thickness(int thinning);
void plant_shape_destroy(PlantShape *shape);
#endif
