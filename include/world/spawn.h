/* world/spawn.h: chooses where the creatures of a new world start. */
#ifndef EELTANK_WORLD_SPAWN_H
#define EELTANK_WORLD_SPAWN_H
#include "world/world.h"

/* Adds the scene's eels. Call it before spawn_fish(), which keeps away from them. */
void spawn_eels(World *world);
/* Adds the scene's fish. Shoaling fish start in shoals, and a species with a bowl starts in it. The
 * first prey starts almost straight ahead of eel 0, to give a new player an easy catch. */
void spawn_fish(World *world);
/* Returns a position in open water, well away from the eels and the newest fish. */
Vec3 spawn_open_position(const World *world, Rng *rng);
#endif
