/* world/crab/colony.h: all the crabs of a tank, with the food that grows for them and their
 * pearl. */
#ifndef EELTANK_WORLD_CRAB_COLONY_H
#define EELTANK_WORLD_CRAB_COLONY_H
#include "world/crab/crab.h"

/* The scene must have crabs. The colony borrows the stage and the food. */
Colony *colony_create(const Stage *stage, Food *food, const Sphere *solids, int solid_count);
void colony_destroy(Colony *colony);
/* Rebuilds the navmesh. Call this when the obstacles have changed. */
void colony_set_obstacles(Colony *colony, const Sphere *solids, int solid_count);
/* Advances by one tick. Returns whether a crab took the pearl. */
bool colony_step(Colony *colony);
/* Adds the crabs and the pearl to the snapshot. */
void colony_snapshot(const Colony *colony, Snapshot *snapshot);
#endif
