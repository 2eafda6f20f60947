/* draw/creature/eel_swallow.h: the animation of a swallow, as a pure function of a snapshot's bite
 * events. The fish is drawn into the open mouth, the jaw shuts, and then a bulge travels down. */
#ifndef EELTANK_DRAW_CREATURE_EEL_SWALLOW_H
#define EELTANK_DRAW_CREATURE_EEL_SWALLOW_H
#include "draw/frame.h"

/* Returns how open an eel's mouth is, from 0 to 1, given how open it would be with no meal. */
float swallow_gape(const Snapshot *snapshot, int eel, float idle_gape);
/* Returns how much meals widen the body, from 0 to 1, `along` segments behind the head's centre. */
float swallow_bulge(const Snapshot *snapshot, int eel, float along);
/* Adds the fish that are on their way into that eel's mouth. `head_size` is the head's radius. */
void draw_swallowed_fish(const DrawContext *frame, int eel, const Basis *head, float head_size);
#endif
