/* world/terrain/terrain.h: the sand, as heights on a grid of step 1 that covers the tank's floor.
 */
#ifndef EELTANK_WORLD_TERRAIN_TERRAIN_H
#define EELTANK_WORLD_TERRAIN_TERRAIN_H
#include "world/scene.h"

typedef struct {
    int columns, rows; /* grid points along x and z, at least two of each */
    float *heights;    /* [z * columns + x] */
    Vec3 *normals;
    float *rock; /* from 0 where it is sand to 1 where it is the rim */
} Terrain;

/* Heights are held between 0 and `highest`. */
Terrain terrain_create(const Scene *scene, float highest, int32_t seed);
/* For one whose heights are known: they are to be filled in, and then the normals found. */
Terrain terrain_create_flat(Vec3 tank);
void terrain_compute_normals(Terrain *terrain);
void terrain_destroy(Terrain *terrain);

/* The place in the arrays of the nearest grid point. */
int terrain_nearest_index(const Terrain *terrain, Vec3 over);
/* Both are bilinear between grid points, and keep the edge's value beyond it. */
float terrain_height(const Terrain *terrain, float x, float z);
Vec3 terrain_normal(const Terrain *terrain, float x, float z);
/* The point of the ground that is straight below, or above. */
Vec3 terrain_ground_point(const Terrain *terrain, Vec3 over);
/* The height of the centre of a ball that lies there. */
float terrain_rest_height(const Terrain *terrain, float x, float z, float radius);
#endif
