/* world/terrain/terrain.h: the sand, as a heightmap with a grid step of 1 that covers the tank's
 * floor. */
#ifndef EELTANK_WORLD_TERRAIN_TERRAIN_H
#define EELTANK_WORLD_TERRAIN_TERRAIN_H
#include "world/scene.h"

typedef struct {
    int columns, rows; /* The grid points along x and z, at least two of each. */
    float *heights;    /* All three arrays are indexed by z * columns + x. */
    Vec3 *normals;
    float *rock; /* From 0 on sand to 1 on the rock of the rim. */
} Terrain;

/* Generates the heightmap from noise. Heights are clamped between 0 and `highest`. */
Terrain terrain_create(const Scene *scene, float highest, int32_t seed);
/* Returns a terrain for the caller to fill in with heights, before terrain_compute_normals(). */
Terrain terrain_create_flat(Vec3 tank);
void terrain_compute_normals(Terrain *terrain);
void terrain_destroy(Terrain *terrain);

/* Returns the array index of the nearest grid point. */
int terrain_nearest_index(const Terrain *terrain, Vec3 over);
/* Both interpolate bilinearly between grid points, and keep the edge's value beyond the edge. */
float terrain_height(const Terrain *terrain, float x, float z);
Vec3 terrain_normal(const Terrain *terrain, float x, float z);
/* Returns the point of the ground that is straight below, or above. */
Vec3 terrain_ground_point(const Terrain *terrain, Vec3 over);
/* Returns the height of the centre of a sphere that rests on the ground there. */
float terrain_rest_height(const Terrain *terrain, float x, float z, float radius);
#endif
