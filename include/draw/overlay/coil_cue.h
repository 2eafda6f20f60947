/* draw/overlay/coil_cue.h: the picture of a coil: the loop as it is about to close, the catch, and
 * the ghost loop that teaches it. Pixels and ASCII both work from what is here. */
#ifndef EELTANK_DRAW_OVERLAY_COIL_CUE_H
#define EELTANK_DRAW_OVERLAY_COIL_CUE_H
#include "world/coil/loop.h"

enum { MAX_CAUGHT_SHOWN = 16, GHOST_DASHES = 12 };
enum { CAUGHT_FISH_ID = -1 }; /* The id of every pose from coil_cue_caught_fish(). */

/* Returns the mean of the spheres that make up a forming loop. */
Vec3 coil_cue_centre(const CoilLoop *loop, const Snapshot *snapshot, int eel);
/* Returns how white an eel is from its latest coil: 1 as the loop closes, falling to 0. */
float coil_cue_flash(const Snapshot *snapshot, int eel);
/* Makes up poses for the fish that an event caught, as they spiral into the mouth. Returns how
 * many there are, which is 0 unless the event is a recent coil. */
int coil_cue_caught_fish(const Stage *stage, const Snapshot *snapshot, const Event *event,
                         FishPose fish[MAX_CAUGHT_SHOWN]);
/* Returns the point of a ghost loop that is `dashes` along it. The dashes creep round with time. */
Vec3 coil_cue_ghost_point(const Snapshot *snapshot, const Prop *ghost, float dashes);
#endif
