/* world/spawn.h: where the creatures of a new world start. */
#ifndef EELTANK_WORLD_SPAWN_H
#define EELTANK_WORLD_SPAWN_H
#include "world/world.h"

void spawn_eels(World *world);
/* Fish that shoal start in shoals, and any that have a bowl start in it.
 * The first prey is put nearly straight ahead of the first eel, as a first lesson. */
void spawn_fish(World *world);
/* A place in open water that is well away from the eels and the latest fish. */
Vec3 spawn_open_position(const World *world, Rng *rng);
#endif
