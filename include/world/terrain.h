/* world/terrain.h: the sand, as heights on a grid of step 1 that covers the tank's floor. */
#ifndef EELTANK_WORLD_TERRAIN_H
#define EELTANK_WORLD_TERRAIN_H
#include "world/scene.h"

typedef struct {
    int columns, rows; /* grid points along x and z, at least two of each */
    float *heights;    /* [z * columns + x] */
    Vec3 *normals;
} Terrain;

/* Heights are held between 0 and `highest`. */
Terrain terrain_create(const TerrainSettings *settings, Vec3 tank, float highest, int32_t seed);
void terrain_destroy(Terrain *terrain);

/* Both are bilinear between grid points, and keep the edge's value beyond it. */
float terrain_height(const Terrain *terrain, float x, float z);
Vec3 terrain_normal(const Terrain *terrain, float x, float z);
#endif
