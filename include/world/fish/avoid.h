/* world/fish/avoid.h: all that a fish cannot swim through: glass, ground, surface, obstacles and
 * the stage's solids. It says which way to turn so as to miss them, and stops what does not. */
#ifndef EELTANK_WORLD_FISH_AVOID_H
#define EELTANK_WORLD_FISH_AVOID_H
#include "world/stage.h"
#include "world/zones.h"

enum { AVOID_GRID_SIZE = 16 }; /* along each side of the floor */

/* Zeroed, it is ready to be furnished. */
typedef struct {
    const Stage *stage;      /* borrowed */
    LIST_OF(Sphere) spheres; /* those near the first square of the floor, then the next, and on */
    int cell_starts[AVOID_GRID_SIZE * AVOID_GRID_SIZE + 1];
    Vec3 cells_per_unit;
    float max_ground_height; /* the height of the highest ground */
} Avoidance;

/* A swimmer, as far as its bounds care. */
typedef struct {
    Vec3 position, heading;
    float speed, length;
    float margin_scale; /* 1, or less for one that will go nearer to glass, sand and surface */
} SteeringAgent;

void avoid_set_obstacles(Avoidance *bounds, const Stage *stage, const Zones *furnishing);
void avoid_release(Avoidance *bounds);

/* Rises from 0 when a thing is `margin` away to 1 at contact, and on. */
static inline float urgency(float distance, float margin)
{
    return float_max(1 - distance / margin, 0);
}

/* The way to turn. It is about 1 long when a collision is at hand. */
Vec3 avoid_steer(const Avoidance *bounds, const SteeringAgent *course);
/* Where a ball that is in open water ends up, when it tries for a point close by. */
Vec3 avoid_slide(const Avoidance *bounds, Vec3 from, Vec3 to, float radius);
/* That place if it is open water, or else one near it that is, unless obstacles leave none. */
Vec3 avoid_find_open_water(const Avoidance *bounds, Vec3 near, float radius);
#endif
