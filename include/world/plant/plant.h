/* world/plant/plant.h: grows plants and roots them in the terrain.
 *
 * lsystem.h rewrites a kind's grammar into a string, turtle.h draws that string as a shape, and
 * this module chooses the position, yaw and scale of each plant. */
#ifndef EELTANK_WORLD_PLANT_PLANT_H
#define EELTANK_WORLD_PLANT_PLANT_H
#include "world/stage.h"

/* Adds the plants of one of the scene's kinds to the stage, clear of its solids. Unless the kind is
 * stochastic, they all share one shape. */
void plant_grow_kind(Stage *stage, int kind_index);
#endif
