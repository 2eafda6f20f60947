/* world/fish/fish.h: one fish, and how its body answers its will. world/instinct.h supplies the will.
 *
 * It has a level bearing and a limited climb, and so is always upright. */
#ifndef EELTANK_WORLD_FISH_FISH_H
#define EELTANK_WORLD_FISH_FISH_H
#include "world/fish/avoid.h"
#include "world/snapshot.h"
#include "world/fish/wander.h"

enum { MAX_NEIGHBOURS = 7 };

/* The heights that most fish like, as shares of the way from the sand to the surface. */
#define LOWEST_WHIM 0.2f
#define HIGHEST_WHIM 0.8f

/* Wary prey bursts away faster than an eel can follow, and then is too tired to. */
typedef enum { FISH_CRUISING, FISH_BURSTING, FISH_TIRED } FishMood;

/* What a fish means to do, until it next thinks. */
typedef struct {
    Vec3 way; /* of any length */
    float pace;
    float haste; /* from 0 at ease, to 1 when it turns and speeds up as hard as it can */
} Will;

typedef struct {
    FishPose pose;
    Vec3 bearing; /* level, and of unit length */
    float climb;  /* the sine of its pitch */
    float speed;
    float turn; /* radians a second, to the left */

    float off_course, wanted_climb, pace, haste; /* what is left to do of its will */
    int balked_ticks, retreat_ticks; /* of making no headway, and left of getting away */

    FishMood mood;
    int mood_ticks;  /* left of a burst or of tiredness */
    int sated_ticks; /* until it cares for food again */
    Whim whim;
    int neighbours[MAX_NEIGHBOURS], neighbour_count; /* places in the list of fish */
} Fish;

/* It starts in the open water nearest to `position`. */
Fish fish_create(const Bounds *bounds, int id, int species, Vec3 position, float yaw, Rng rng);
/* Moves it out of whatever has been put on top of it. */
void fish_make_way(Fish *fish, const Bounds *bounds);
void fish_resolve(Fish *fish, const Will *will);
/* One tick. */
void fish_swim(Fish *fish, const Bounds *bounds);

static inline Vec3 fish_left(const Fish *fish)
{
    return vec3(fish->bearing.z, 0, -fish->bearing.x);
}
#endif
