/* world/crab/walk.h: a crab's locomotion: it eases from state to state, and walks sideways along
 * its path. */
#ifndef EELTANK_WORLD_CRAB_WALK_H
#define EELTANK_WORLD_CRAB_WALK_H
#include "world/crab/crab.h"

/* Moves the crab by one tick. It avoids other crabs, and once on walkable sand it never steps
 * off. */
void crab_walk_step(Crab *crab, const Colony *colony);
#endif
