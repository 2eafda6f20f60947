/* world/terrain/scatter.h: scatters scenery over the terrain, each thing where the biome suits
 * it. */
#ifndef EELTANK_WORLD_TERRAIN_SCATTER_H
#define EELTANK_WORLD_TERRAIN_SCATTER_H
#include "world/stage.h"

/* Adds the boulders, the vents and the plants, clear of the solids that are there already. */
void scatter_scenery(Stage *stage);
#endif
