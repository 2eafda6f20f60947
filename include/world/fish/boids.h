/* world/fish/boids.h: flocking, by Craig Reynolds's boids (1987).
 *
 * Each fish sees only its nearest neighbours of the same species, and follows three rules:
 * - separation: steer away from neighbours that are too close;
 * - alignment: steer toward their average heading;
 * - cohesion: steer toward their average position.
 *
 * No fish leads; the shoal emerges from those rules. Other steering behaviours are added to the
 * same weighted sum: wandering, staying in a bowl, seeking food, fleeing eels and avoiding
 * obstacles. */
#ifndef EELTANK_WORLD_FISH_BOIDS_H
#define EELTANK_WORLD_FISH_BOIDS_H
#include "world/eel/eel.h"
#include "world/fish/fish.h"
#include "world/prop/food.h"
#include "world/spatial_grid.h"

/* All the fish of one species. */
typedef struct {
    SpatialGrid grid; /* It finds neighbours. Its items are indices into the list of fish. */
    int count;
    Vec3 centre;
    Wander wander; /* The flock shares this, because the fishes' own would cancel out. */
} Flock;

/* Everything that a fish can sense in one tick. All of it is borrowed. */
typedef struct {
    const Avoidance *avoidance;
    const Zones *zones;
    const Fish *fish;
    const Flock *flocks; /* One for each species. */
    const Eel *eels;
    int eel_count;
    const Sphere *eel_spheres;   /* Spheres of the eels' bodies. */
    const SpatialGrid *eel_grid; /* Its items are indices into `eel_spheres`. */
    Food *food;
} BoidContext;

/* Returns the farthest from the centre of an eel's sphere that any fish of the scene reacts to
 * it. */
float boids_eel_range(const Scene *scene);
/* Sums the steering behaviours and applies the result to the fish, `ticks` after the last time.
 * The fish also eats any flake that it has reached. */
void boids_steer(Fish *fish, const BoidContext *context, int ticks);
#endif
