/* world/eel/collision.h: collision detection and response between eels, and of an eel with itself.
 *
 * The broad phase cuts bodies into short sections, and finds nearby pairs with a spatial grid. The
 * narrow phase compares the spheres of those pairs. Overlaps are then pushed apart over a few
 * iterations, as in position-based dynamics. */
#ifndef EELTANK_WORLD_EEL_COLLISION_H
#define EELTANK_WORLD_EEL_COLLISION_H
#include "world/eel/eel.h"
#include "world/spatial_grid.h"

typedef struct {
    int eel, first_sphere; /* The eel's index, and an index in its body. */
    Sphere bound;
} BodySection;

/* Two spheres that touch, or may within this tick. Sphere i is spheres[i] of eel eels[i]. */
typedef struct {
    int eels[2], spheres[2];
} Contact;

/* Scratch memory, kept from tick to tick. A zeroed one is empty. */
typedef struct {
    LIST_OF(BodySection) sections;
    SpatialGrid grid;
    LIST_OF(Contact) contacts;
    LIST_OF(Sphere) nearby;
} EelCollisions;

void eel_collisions_release(EelCollisions *collisions);
/* Pushes overlapping spheres apart, and the spines with them. Returns the deepest overlap in the
 * last pass, as a fraction of the sum of the two radii. */
float eel_collisions_resolve(EelCollisions *collisions, const Stage *stage, Eel *eels,
                             int eel_count);
/* Points `surroundings` at the spheres that the eel's head might hit in its next step, using the
 * grid of the last eel_collisions_resolve(). The array is valid until the next call. */
void eel_collisions_near_head(EelCollisions *collisions, const Eel *eels, int eel,
                              Surroundings *surroundings);
#endif
