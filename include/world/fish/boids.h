/* world/fish/boids.h: what a fish wants: to wander, to shoal with its kind, to keep to its bowl and
 * clear of its bounds, to feed, and if it is wary to be well away from eels. */
#ifndef EELTANK_WORLD_FISH_BOIDS_H
#define EELTANK_WORLD_FISH_BOIDS_H
#include "world/eel/eel.h"
#include "world/fish/fish.h"
#include "world/prop/food.h"
#include "world/spatial_grid.h"

/* All the fish of one species. */
typedef struct {
    SpatialGrid grid; /* its items are places in the list of fish */
    int count;
    Vec3 centre;
    Wander wander; /* which they share, for their own would cancel out */
} Flock;

/* All that fish can sense in one tick. It borrows everything. */
typedef struct {
    const Avoidance *avoidance;
    const Zones *zones;
    const Fish *fish;
    const Flock *flocks; /* for each species */
    const Eel *eels;
    int eel_count;
    const Sphere *eel_spheres;   /* spheres of the eels' bodies */
    const SpatialGrid *eel_grid; /* its items are places in `coils` */
    Food *food;
} BoidContext;

/* How far from the centre of a sphere of an eel's body any fish of the scene heeds it. */
float boids_eel_range(const Scene *scene);
/* Gives the fish a new will, `ticks` after its last. It eats any flake that it has reached. */
void boids_steer(Fish *fish, const BoidContext *senses, int ticks);
#endif
