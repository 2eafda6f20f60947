/* world/prop/hazards.h: places and moves the hazards of run mode, and tests them against an eel.
 * The sphere of a hazard's Prop is its hitbox. */
#ifndef EELTANK_WORLD_PROP_HAZARDS_H
#define EELTANK_WORLD_PROP_HAZARDS_H
#include "world/prop/hazard_types.h"
#include "world/world.h"

enum { MAX_HAZARDS = 16 };

/* When a level begins, each hazard is at least this far from the eel and from the water ahead of
 * it. */
#define HAZARD_CLEARANCE 6.0f
/* The limit on a hazard's horizontal speed, in units a second. */
#define HAZARD_SPEED 1.5f

typedef struct {
    Prop prop; /* Its roll is the phase of its animation. */
    Vec3 goal;
    int timer; /* Its type's `move` counts these ticks down, for a purpose of its own. */
} Hazard;

/* It holds no pointers, so it can be copied and needs no release. */
typedef struct {
    Hazard all[MAX_HAZARDS];
    int count;
    Rng rng;
} Hazards;

/* Places the hazards of the world's level. One that finds no fair position is left out. */
Hazards hazards_create(const World *world);
/* Simulates one tick. While the eels are `held`, hazards animate but do not move. */
void hazards_step(Hazards *hazards, const World *world, bool held);
/* Returns a hazard that touches the eel, or NULL. */
const Prop *hazards_touch(Hazards *hazards, const Eel *eel);
void hazards_snapshot(const Hazards *hazards, Snapshot *snapshot);
#endif
