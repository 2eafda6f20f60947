/* world/terrain/biome.h: the biome map: what the ground is like at each point of the terrain's
 * grid.
 *
 * Nutrients gather in the hollows and warmth on the heights, and Perlin noise varies both. Each
 * point is a blend of the biomes whose climates are nearest to its own. */
#ifndef EELTANK_WORLD_TERRAIN_BIOME_H
#define EELTANK_WORLD_TERRAIN_BIOME_H
#include "world/terrain/terrain.h"

typedef struct {
    float nutrients, warmth; /* The climate. Each spans 0 to 1 over a tank. */
    int biome;               /* The nearest biome, or NOT_FOUND if the scene has none. */
    Vec3 color;
    float plants, grass, rocks, food; /* Densities, from 0 to 1. */
    float cover;                      /* It is gravel near 0, bare sand near 0.5 and moss near 1. */
} BiomeSample;

/* Returns a sample for each point of the terrain's grid. The caller frees the array. */
BiomeSample *biome_map_create(const Scene *scene, const Terrain *terrain, int32_t seed);
#endif
