/* net/client/smoothing.h: sets a player's foreseen eel into a moment of the past, and hides the seams. */
#ifndef EELTANK_NET_CLIENT_SMOOTHING_H
#define EELTANK_NET_CLIENT_SMOOTHING_H
#include "world/snapshot.h"
#include "world/stage.h"

/* How far the eel is shown from where it is foreseen. Zeroed, it is shown just there.
 * Each `alone` is a moment that holds that eel and nothing else. */
typedef struct {
    LIST_OF(Vec3) offsets; /* of its spheres */
    Vec3 heading;
} Graft;

void graft_release(Graft *graft);
void graft_reset(Graft *graft);
/* The forecast has changed from one to the other, and what is shown is not to jump. */
void graft_absorb(Graft *graft, const Moment *was_alone, const Moment *alone);
void graft_fade(Graft *graft, float seconds);
/* The eel keeps the name, colour and standing that it has in `shown`. */
void graft_onto(const Graft *graft, Moment *shown, int eel, const Moment *alone);
/* Moves prey on by so many seconds, to the time of the eel that is to bite it. */
void graft_carry_prey(Moment *shown, const Stage *stage, float seconds);
#endif
