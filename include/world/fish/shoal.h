/* world/fish/shoal.h: all the fish of a tank, and the neighbour search that the boid rules need.
 *
 * Every fish moves on every tick, but it steers only on some, and searches for its neighbours on
 * fewer. That work is staggered, so that each tick costs about the same. */
#ifndef EELTANK_WORLD_FISH_SHOAL_H
#define EELTANK_WORLD_FISH_SHOAL_H
#include "world/fish/bait.h"
#include "world/fish/boids.h"

typedef struct {
    LIST_OF(Fish) fish; /* They are sorted by id. */
    int next_id;
    int64_t tick;
    Avoidance avoidance;
    const Zones *zones; /* They are borrowed. */
    Flock flocks[MAX_SPECIES];
    Bait bait;         /* The schools of prey under the coil rules. */
    bool flocks_stale; /* Fish have come or gone since `flocks` was built. */
    LIST_OF(Sphere) eel_spheres;
    SpatialGrid eel_grid;
    LIST_OF(int) new_indices; /* Scratch for shoal_remove(). */
} Shoal;

/* Returns a shoal with no fish, which borrows its arguments. */
Shoal *shoal_create(const Stage *stage, const Zones *zones);
void shoal_destroy(Shoal *shoal);
/* Call this when the obstacles have changed. */
void shoal_set_obstacles(Shoal *shoal);
/* The fish gets an id above all that have been given. */
void shoal_add(Shoal *shoal, int species, Vec3 position, float yaw, Rng rng);
/* Calls `gone` once for each fish, in order, and removes those for which it returns true. */
void shoal_remove(Shoal *shoal, bool (*gone)(void *context, const FishPose *fish), void *context);
/* Returns the school of a fish that shoal_remove() has passed to its callback. */
const School *shoal_school_of(const Shoal *shoal, const FishPose *fish);
/* Advances every fish by one tick. */
void shoal_step(Shoal *shoal, const Eel *eels, int eel_count, Food *food);
/* Adds the fish to the snapshot, with neighbour links for the `selected` ids. An unknown id is
 * ignored. */
void shoal_snapshot(const Shoal *shoal, const int *selected, int selected_count,
                    Snapshot *snapshot);
#endif
