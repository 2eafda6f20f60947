/* world/eel/eel.h: an eel is a head, which is steered, and a chain of spheres that follows its
 * path.
 *
 * The swimming motion is a travelling wave: a sideways swing starts at the neck, and grows as it
 * runs down the chain, as in a flagellum. It does not affect the head. */
#ifndef EELTANK_WORLD_EEL_EEL_H
#define EELTANK_WORLD_EEL_EEL_H
#include "world/eel/head.h"

/* The head does not collide with its first few spheres, which touch it at every bend. */
enum { NECK_SPHERES = 4 };

/* A joint of the spine. There is one for each sphere of the body. */
typedef struct {
    Vec3 at;
    float swing; /* The wave's offset to the right, in radii. */
    Vec3 sphere; /* The centre of the sphere before any collision pushes it. */
    float floor; /* The lowest height for that centre, as of the last tick. */
} Joint;

typedef struct {
    Head head;
    EelPose pose;         /* The name, colour and scores. eel_snapshot() fills in the rest. */
    LIST_OF(Joint) spine; /* The joints, from the head to the tail. */
    LIST_OF(Joint) previous_spine; /* Scratch for the spine of the last tick. */
    LIST_OF(Sphere) body;
    float segments; /* The length behind the head. After a meal it grows gradually. */
    /* The segments before meals add any. The coil rules change this instead. */
    float base_length;
    float lunge_paid; /* The length that its last lunge cost, until a hit pays it back. */
} Eel;

/* Returns the scene's eel of that number, from 0. It has no body until eel_place(). */
Eel eel_create(const Scene *scene, int number);
/* Lays the body out afresh, behind a head at that position. */
void eel_place(Eel *eel, const Stage *stage, Vec3 position, float yaw);
/* Drops the body behind that many segments at once. */
void eel_shorten(Eel *eel, float segments);
void eel_destroy(Eel *eel);
/* Moves the head by one tick, and the body after it. eel_finish_step() must follow, which
 * eel_collisions_resolve() calls. */
void eel_step(Eel *eel, Intent intent, const Surroundings *surroundings);
/* Clamps the spheres into the water, and moves each joint as far as its sphere was pushed. */
void eel_finish_step(Eel *eel, const Stage *stage);
/* Appends the eel's pose and spheres to a snapshot. */
void eel_snapshot(const Eel *eel, Snapshot *snapshot);
#endif
