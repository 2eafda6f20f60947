/* world/terrain/biome.h: what the ground is like at each point of the terrain's grid.
 *
 * Nutrients gather in the hollows and warmth on the heights, and Perlin noise stirs both. A place
 * is a blend of the biomes whose climates are nearest to its own. */
#ifndef EELTANK_WORLD_TERRAIN_BIOME_H
#define EELTANK_WORLD_TERRAIN_BIOME_H
#include "world/terrain/terrain.h"

typedef struct {
    float nutrients, warmth; /* each spans 0 to 1 over a tank */
    int biome;               /* the nearest; NOT_FOUND if the scene has none */
    Vec3 color;
    float plants, grass, rocks, food; /* densities, from 0 to 1 */
    float cover;                      /* gravel toward 0, bare about the middle, moss toward 1 */
} BiomeSample;

/* One for each point of the grid. The caller frees them. */
BiomeSample *biome_map_create(const Scene *scene, const Terrain *terrain, int32_t seed);
#endif
