/* world/eel/eel.h: a head, and a chain of spheres that follows it.
 *
 * A muscle at the neck swings from side to side, and each swing runs down the chain and grows, as
 * in a flagellum. The head feels none of it. */
#ifndef EELTANK_WORLD_EEL_EEL_H
#define EELTANK_WORLD_EEL_EEL_H
#include "world/eel/head.h"

/* The head cannot hit the spheres before this one, which touch it at every bend. */
enum { NECK_SPHERES = 4 };

/* Of the spine: one for each sphere. */
typedef struct {
    Vec3 at;
    float swing; /* in radii to the right: what the muscle did a while ago */
    Vec3 sphere; /* where that puts the sphere, until something pushes it */
    float floor; /* the lowest that the sphere could be, a tick ago */
} Joint;

typedef struct {
    Head head;
    EelPose pose; /* its name, colour and standing; the rest is filled in when it is captured */
    LIST_OF(Joint) spine;          /* from the head to the tail */
    LIST_OF(Joint) previous_spine; /* room for the spine of a tick ago */
    LIST_OF(Sphere) body;
    float segments;    /* behind the head; after a meal it rises to what has been earned */
    float base_length; /* segments, before its meals add any; endless modes raise it instead */
} Eel;

/* The scene's eel of that number, from 0. It has no body until it is placed. */
Eel eel_create(const Scene *scene, int number);
/* Lays it out afresh, with its head there. */
void eel_place(Eel *eel, const Stage *stage, Vec3 position, float yaw);
void eel_destroy(Eel *eel);
void eel_step(Eel *eel, Intent intent, const Surroundings *surroundings);
/* Ends a step: keeps the spheres in the water, and bends the spine to wherever they were pushed. */
void eel_finish_step(Eel *eel, const Stage *stage);
void eel_snapshot(const Eel *eel, Snapshot *moment);
#endif
