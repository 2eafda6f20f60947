/* world/prop/hazards.h: places and moves the hazards of run mode, and tests them against the first
 * eel. The sphere of a hazard's Prop is its hitbox. Each hazard keeps to one lane. */
#ifndef EELTANK_WORLD_PROP_HAZARDS_H
#define EELTANK_WORLD_PROP_HAZARDS_H
#include "world/prop/hazard_types.h"
#include "world/world.h"

enum { MAX_HAZARDS = 18, HAZARD_RETURN_TICKS = 12 * TICK_RATE };

/* When a hazard appears, it is at least this far from the eel and from the water ahead of it. */
#define HAZARD_CLEARANCE 6.0f
/* The limit on a hazard's horizontal speed, in units a second. */
#define HAZARD_SPEED 1.5f

typedef struct {
    Prop prop; /* Its roll is the phase of its animation. */
    int lane;
    Vec3 goal;
    int timer;        /* Its type's `move` counts these ticks down, for a purpose of its own. */
    int absent_ticks; /* While this is above 0, it is out of the tank. */
} Hazard;

/* It holds no pointers, so it can be copied and needs no release. */
typedef struct {
    Hazard all[MAX_HAZARDS];
    int count;
    Rng rng;
} Hazards;

/* Returns an empty set. */
Hazards hazards_create(const Stage *stage);
/* Adds hazards of one kind, spread over the lanes. Kinds must be added in their order. One that
 * finds no fair position appears when it does. */
void hazards_add(Hazards *hazards, const World *world, PropKind kind, int count);
/* Simulates one tick. While the eels are `held`, hazards animate but do not move. */
void hazards_step(Hazards *hazards, const World *world, bool held);
/* Cuts the first eel if a hazard in its lane touches it. */
void hazards_hurt(Hazards *hazards, World *world);
/* Adds to the catch the hazards that the loop can take. They return after HAZARD_RETURN_TICKS. */
void hazards_coil(Hazards *hazards, const World *world, CoilCatch *coil);
void hazards_snapshot(const Hazards *hazards, Snapshot *snapshot);
#endif
