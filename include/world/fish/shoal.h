/* world/fish/shoal.h: all the fish of a tank, and who is near whom.
 *
 * Every fish swims on every tick, but it thinks only on some, and looks round for its neighbours
 * on fewer. They take turns, so that each tick costs about the same. */
#ifndef EELTANK_WORLD_FISH_SHOAL_H
#define EELTANK_WORLD_FISH_SHOAL_H
#include "world/fish/boids.h"

typedef struct {
    LIST_OF(Fish) fish; /* in order of id */
    int next_id;
    int64_t tick;
    Avoidance avoidance;
    const Zones *zones; /* borrowed */
    Flock flocks[MAX_SPECIES];
    bool flocks_stale; /* fish have come or gone since `kin` was made */
    LIST_OF(Sphere) eel_spheres;
    SpatialGrid eel_grid;
    LIST_OF(int) new_indices; /* for shoal_remove() */
} Shoal;

/* It starts with no fish. It borrows both. */
Shoal *shoal_create(const Stage *stage, const Zones *furnishing);
void shoal_destroy(Shoal *shoal);
/* To be called when the furnishing has changed. */
void shoal_set_obstacles(Shoal *shoal);
/* The fish gets an id above all that have been given. */
void shoal_add(Shoal *shoal, int species, Vec3 position, float yaw, Rng rng);
/* Asks about each fish once, in order, and takes away those that are `gone`. */
void shoal_remove(Shoal *shoal, bool (*gone)(void *context, const FishPose *fish), void *context);
/* One tick. */
void shoal_step(Shoal *shoal, const Eel *eels, int eel_count, Food *food);
/* Adds the fish, and the bonds of those whose ids are chosen. An id that none has is passed over.
 */
void shoal_snapshot(const Shoal *shoal, const int *chosen, int chosen_count, Snapshot *moment);
#endif
