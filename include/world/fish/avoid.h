/* world/fish/avoid.h: all that a fish cannot swim through: glass, ground, surface, obstacles and the
 * stage's solids. It says which way to turn so as to miss them, and stops what does not. */
#ifndef EELTANK_WORLD_FISH_AVOID_H
#define EELTANK_WORLD_FISH_AVOID_H
#include "world/zones.h"
#include "world/stage.h"

enum { BOUNDS_SQUARES = 16 }; /* along each side of the floor */

/* Zeroed, it is ready to be furnished. */
typedef struct {
    const Stage *stage;      /* borrowed */
    LIST_OF(Sphere) spheres; /* those near the first square of the floor, then the next, and on */
    int starts[BOUNDS_SQUARES * BOUNDS_SQUARES + 1];
    Vec3 squares_a_unit;
    float summit; /* the height of the highest ground */
} Bounds;

/* A swimmer, as far as its bounds care. */
typedef struct {
    Vec3 at, heading;
    float speed, length;
    float shyness; /* 1, or less for one that will go nearer to glass, sand and surface */
} Course;

void bounds_furnish(Bounds *bounds, const Stage *stage, const Furnishing *furnishing);
void bounds_release(Bounds *bounds);

/* Rises from 0 when a thing is `margin` away to 1 at contact, and on. */
static inline float urgency(float distance, float margin)
{
    return greater(1 - distance / margin, 0);
}

/* The way to turn. It is about 1 long when a collision is at hand. */
Vec3 bounds_shun(const Bounds *bounds, const Course *course);
/* Where a ball that is in open water ends up, when it tries for a point close by. */
Vec3 bounds_slide(const Bounds *bounds, Vec3 from, Vec3 to, float radius);
/* That place if it is open water, or else one near it that is, unless obstacles leave none. */
Vec3 bounds_open_water(const Bounds *bounds, Vec3 near, float radius);
#endif
