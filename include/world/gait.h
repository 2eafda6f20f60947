/* world/gait.h: a crab's body, which eases from state to state and scuttles along its route. */
#ifndef EELTANK_WORLD_GAIT_H
#define EELTANK_WORLD_GAIT_H
#include "world/crab.h"

/* One tick. It keeps clear of the other crabs, and once on walkable sand it never steps off. */
void gait_step(Crab *crab, const Colony *colony);
#endif
