/* world/fish/fish.h: one fish, and the locomotion that carries out what boids.h decides.
 *
 * A fish has a horizontal bearing and a limited climb, and so is always upright. */
#ifndef EELTANK_WORLD_FISH_FISH_H
#define EELTANK_WORLD_FISH_FISH_H
#include "world/fish/avoid.h"
#include "world/fish/wander.h"
#include "world/snapshot.h"

enum { MAX_NEIGHBOURS = 7 };

/* The heights between which fish wander, as fractions of the way from the sand to the surface. */
#define MIN_WANDER_HEIGHT 0.2f
#define MAX_WANDER_HEIGHT 0.8f

/* Wary prey bursts away faster than an eel can follow, and then is too tired to. */
typedef enum { FISH_CRUISING, FISH_BURSTING, FISH_TIRED } FleeState;

/* The output of the steering behaviours, which holds until they next run. */
typedef struct {
    Vec3 direction; /* It may have any length. */
    float speed;
    float agility; /* From 0 at ease, to 1 for the hardest turns and acceleration. */
} FishSteering;

typedef struct {
    FishPose pose;
    Vec3 bearing; /* A horizontal unit vector. */
    float climb;  /* The sine of its pitch. */
    float speed;
    float turn_rate; /* Radians a second, positive to the left. */

    /* These come from the last FishSteering. `yaw_error` is the radians still to turn. */
    float yaw_error, target_climb, target_speed, agility;
    /* The ticks for which it has made no headway, and those left of swimming away from the
     * blockage. */
    int blocked_ticks, retreat_ticks;

    FleeState flee_state;
    int flee_ticks;  /* The ticks left of a burst or of tiredness. */
    int sated_ticks; /* The ticks until it wants food again. */
    Wander wander;

    /* These are for prey under the coil rules; see bait.h. */
    int school;          /* An index in Bait.schools. */
    float lift;          /* The vertical speed that takes it to its lane. */
    Vec3 flee_direction; /* The way that it bolts. */

    int neighbours[MAX_NEIGHBOURS], neighbour_count; /* Indices into the list of fish. */
} Fish;

/* The fish starts in the open water nearest to `position`. */
Fish fish_create(const Avoidance *avoidance, int id, int species, Vec3 position, float yaw,
                 Rng rng);
/* Moves the fish out of any obstacle that has been put on top of it. */
void fish_move_to_open_water(Fish *fish, const Avoidance *avoidance);
/* Advances the cycle of bursting and tiring by that many ticks. */
void fish_update_flee_state(Fish *fish, bool alarmed, int ticks);
/* Sets the turn, climb and speed that fish_step() works toward. */
void fish_apply_steering(Fish *fish, const FishSteering *steering);
/* Turns, accelerates and moves the fish by one tick. */
void fish_step(Fish *fish, const Avoidance *avoidance);

static inline Vec3 fish_left(const Fish *fish)
{
    return vec3(fish->bearing.z, 0, -fish->bearing.x);
}
#endif
