/* net/client/smoothing.h: puts the player's predicted eel into the shown snapshot, and smooths
 * prediction errors.
 *
 * Reconciliation moves the predicted eel at once. To hide that jump, the error is kept as a
 * visual offset, which decays to nothing. */
#ifndef EELTANK_NET_CLIENT_SMOOTHING_H
#define EELTANK_NET_CLIENT_SMOOTHING_H
#include "world/snapshot.h"
#include "world/stage.h"

/* How far the eel is shown from where it is predicted. A zeroed Smoothing has no offset. Below,
 * `before` and `predicted` are snapshots that hold that eel and nothing else. */
typedef struct {
    LIST_OF(Vec3) offsets; /* One for each sphere of the body. */
    Vec3 heading;
} Smoothing;

void smoothing_release(Smoothing *smoothing);
void smoothing_reset(Smoothing *smoothing);
/* Adds the change from `before` to `predicted` to the offsets, so that the shown eel does not
 * jump. */
void smoothing_add_error(Smoothing *smoothing, const Snapshot *before, const Snapshot *predicted);
void smoothing_decay(Smoothing *smoothing, float seconds);
/* Replaces that eel's body in `shown` with the predicted one plus the offsets. The eel keeps its
 * name, colour and score. */
void smoothing_apply(const Smoothing *smoothing, Snapshot *shown, int eel,
                     const Snapshot *predicted);
/* Dead reckoning: moves prey along their velocities, to the time of the predicted eel. */
void smoothing_extrapolate_prey(Snapshot *shown, const Stage *stage, float seconds);
#endif
