/* world/fish/fish.h: one fish, and how its body answers its will. world/instinct.h supplies the
 * will.
 *
 * It has a level bearing and a limited climb, and so is always upright. */
#ifndef EELTANK_WORLD_FISH_FISH_H
#define EELTANK_WORLD_FISH_FISH_H
#include "world/fish/avoid.h"
#include "world/fish/wander.h"
#include "world/snapshot.h"

enum { MAX_NEIGHBOURS = 7 };

/* The heights that most fish like, as shares of the way from the sand to the surface. */
#define MIN_WANDER_HEIGHT 0.2f
#define MAX_WANDER_HEIGHT 0.8f

/* Wary prey bursts away faster than an eel can follow, and then is too tired to. */
typedef enum { FISH_CRUISING, FISH_BURSTING, FISH_TIRED } FleeState;

/* What a fish means to do, until it next thinks. */
typedef struct {
    Vec3 direction; /* of any length */
    float speed;
    float agility; /* from 0 at ease, to 1 when it turns and speeds up as hard as it can */
} FishSteering;

typedef struct {
    FishPose pose;
    Vec3 bearing; /* level, and of unit length */
    float climb;  /* the sine of its pitch */
    float speed;
    float turn_rate; /* radians a second, to the left */

    float yaw_error, target_climb, target_speed, agility; /* what is left to do of its will */
    int blocked_ticks, retreat_ticks; /* of making no headway, and left of getting away */

    FleeState flee_state;
    int flee_ticks;  /* left of a burst or of tiredness */
    int sated_ticks; /* until it cares for food again */
    Wander wander;
    int neighbours[MAX_NEIGHBOURS], neighbour_count; /* places in the list of fish */
} Fish;

/* It starts in the open water nearest to `position`. */
Fish fish_create(const Avoidance *bounds, int id, int species, Vec3 position, float yaw, Rng rng);
/* Moves it out of whatever has been put on top of it. */
void fish_move_to_open_water(Fish *fish, const Avoidance *bounds);
void fish_apply_steering(Fish *fish, const FishSteering *will);
/* One tick. */
void fish_step(Fish *fish, const Avoidance *bounds);

static inline Vec3 fish_left(const Fish *fish)
{
    return vec3(fish->bearing.z, 0, -fish->bearing.x);
}
#endif
