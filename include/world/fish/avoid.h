/* world/fish/avoid.h: obstacle avoidance and collision for fish, against the glass, the ground,
 * the surface and all solid spheres.
 *
 * Avoidance is a steering behaviour: it says which way to turn so as to miss them. Collision
 * stops a fish that did not turn in time. */
#ifndef EELTANK_WORLD_FISH_AVOID_H
#define EELTANK_WORLD_FISH_AVOID_H
#include "world/stage.h"
#include "world/zones.h"

enum { AVOID_GRID_SIZE = 16 }; /* The cells along each side of the floor. */

/* The obstacles, sorted into a uniform grid over the floor. Zero it before its first use. */
typedef struct {
    const Stage *stage; /* It is borrowed. */
    /* The spheres near the first cell, then those near the next, and so on. */
    LIST_OF(Sphere) spheres;
    int cell_starts[AVOID_GRID_SIZE * AVOID_GRID_SIZE + 1];
    Vec3 cells_per_unit;
    float max_ground_height; /* Above this height, the terrain need not be tested. */
} Avoidance;

/* What avoidance needs to know of a fish. `heading` has unit length. */
typedef struct {
    Vec3 position, heading;
    float speed, length;
    float margin_scale; /* It is 1, or less to go nearer to the glass, the sand and the surface. */
} SteeringAgent;

void avoid_set_obstacles(Avoidance *avoidance, const Stage *stage, const Zones *zones);
void avoid_release(Avoidance *avoidance);

/* Returns 0 at a distance of `margin` or more, 1 at contact, and more than 1 inside. */
static inline float urgency(float distance, float margin)
{
    return float_max(1 - distance / margin, 0);
}

/* Returns the direction to steer in. Its length is about 1 when a collision is imminent. */
Vec3 avoid_steer(const Avoidance *avoidance, const SteeringAgent *agent);
/* Collide and slide: returns where a sphere in open water ends up, when it moves to a point
 * close by. */
Vec3 avoid_slide(const Avoidance *avoidance, Vec3 from, Vec3 to, float radius);
/* Returns `near` if a sphere fits there, or else a point close to it where one does, if any
 * exists. */
Vec3 avoid_find_open_water(const Avoidance *avoidance, Vec3 near, float radius);
#endif
