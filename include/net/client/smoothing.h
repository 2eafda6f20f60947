/* net/client/smoothing.h: sets a player's foreseen eel into a moment of the past, and hides the
 * seams. */
#ifndef EELTANK_NET_CLIENT_SMOOTHING_H
#define EELTANK_NET_CLIENT_SMOOTHING_H
#include "world/snapshot.h"
#include "world/stage.h"

/* How far the eel is shown from where it is foreseen. Zeroed, it is shown just there.
 * Each `alone` is a moment that holds that eel and nothing else. */
typedef struct {
    LIST_OF(Vec3) offsets; /* of its spheres */
    Vec3 heading;
} Smoothing;

void smoothing_release(Smoothing *graft);
void smoothing_reset(Smoothing *graft);
/* The forecast has changed from one to the other, and what is shown is not to jump. */
void smoothing_add_error(Smoothing *graft, const Snapshot *was_alone, const Snapshot *alone);
void smoothing_decay(Smoothing *graft, float seconds);
/* The eel keeps the name, colour and standing that it has in `shown`. */
void smoothing_apply(const Smoothing *graft, Snapshot *shown, int eel, const Snapshot *alone);
/* Moves prey on by so many seconds, to the time of the eel that is to bite it. */
void smoothing_extrapolate_prey(Snapshot *shown, const Stage *stage, float seconds);
#endif
