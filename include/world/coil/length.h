/* world/coil/length.h: length as life. Meals add to EelPose.length, and hunger, lunges and cuts
 * take from it. All lengths are in segments. */
#ifndef EELTANK_WORLD_COIL_LENGTH_H
#define EELTANK_WORLD_COIL_LENGTH_H
#include "world/mode/rules.h"

#define COIL_DEATH_LENGTH 10.0f /* An eel that is down to this length is dead. */
#define COIL_SHORT_LENGTH 24.0f /* A shorter eel can hardly coil, so its bites feed it more. */
#define COIL_DAZED_SECONDS 2.5f /* Nothing cuts an eel for this long after a cut. */

static inline bool length_is_fatal(const EelPose *eel)
{
    return eel->length <= COIL_DEATH_LENGTH;
}

static inline float length_limit(const Scene *scene, Perks perks)
{
    return float_max(modified((float)scene->run.longest, perks_modifiers(perks).longest),
                     (float)scene->run.start);
}

/* Sets the length at once and lays the body out afresh, as for a new life. */
void length_reset(World *world, int eel, float length);
/* Adds length, up to the limit. */
void length_grow(World *world, int eel, float segments);
/* Adds what one bite is worth. */
void length_feed_bite(World *world, int eel);
/* Takes length quietly, as hunger and lunges do. */
void length_shed(World *world, int eel, float segments, EventKind cause);
/* Returns the index of the foremost sphere of the eel that touches `other` from above and is in its
 * lane, or NOT_FOUND. */
int length_touched_sphere(const World *world, int eel, Sphere other);
/* Cuts the tail off at a sphere, but takes at most half of the eel, before perks. The tail sinks
 * away, the eel is dazed, and `cause` is emitted with the loss as its count. Returns the loss,
 * which is 0 if the eel was already dazed. */
float length_sever(World *world, int eel, int sphere, EventKind cause);
/* Returns the ticks for which the eel will live if it eats nothing. */
int length_ticks_left(const World *world, int eel);
/* Applies a tick of hunger to every eel, and moves the severed tails. coil_step() calls it. */
void length_step(World *world);
#endif
