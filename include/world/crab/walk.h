/* world/crab/walk.h: a crab's body, which eases from state to state and scuttles along its route.
 */
#ifndef EELTANK_WORLD_CRAB_WALK_H
#define EELTANK_WORLD_CRAB_WALK_H
#include "world/crab/crab.h"

/* One tick. It keeps clear of the other crabs, and once on walkable sand it never steps off. */
void crab_walk_step(Crab *crab, const Colony *colony);
#endif
