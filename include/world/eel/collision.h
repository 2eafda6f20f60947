/* world/eel/collision.h: keeps eels from passing through one another, or through themselves.
 *
 * Bodies are cut into short stretches, which a grid pairs with those nearby. Only the spheres of
 * such pairs are compared. */
#ifndef EELTANK_WORLD_EEL_COLLISION_H
#define EELTANK_WORLD_EEL_COLLISION_H
#include "world/eel/eel.h"
#include "world/spatial_grid.h"

typedef struct {
    int eel, first_sphere; /* sphere */
    Sphere bound;
} BodySection;

/* Two spheres that touch, or soon may. */
typedef struct {
    int eels[2], spheres[2];
} Contact;

/* Room to work in. Zeroed, it is empty. */
typedef struct {
    LIST_OF(BodySection) sections;
    SpatialGrid grid;
    LIST_OF(Contact) contacts;
    LIST_OF(Sphere) nearby;
} EelCollisions;

void eel_collisions_release(EelCollisions *tangle);
/* Pushes overlapping spheres apart, and the spines with them. Returns the deepest overlap that
 * it last found, as a share of the two radii. */
float eel_collisions_resolve(EelCollisions *tangle, const Stage *stage, Eel *eels, int eel_count);
/* Gives the surroundings the spheres that the head of that eel might hit in its next step, going
 * by where they were at the last easing. They last until the next call. */
void eel_collisions_near_head(EelCollisions *tangle, const Eel *eels, int eel,
                              Surroundings *surroundings);
#endif
