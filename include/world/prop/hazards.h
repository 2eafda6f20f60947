/* world/prop/hazards.h: the hazards of run mode. Jellyfish drift, and sting any part of eel 0.
 * Hooks follow the prey, and catch only its head. The sphere of a hazard's Prop is its hitbox. */
#ifndef EELTANK_WORLD_PROP_HAZARDS_H
#define EELTANK_WORLD_PROP_HAZARDS_H
#include "world/world.h"

enum { MAX_HAZARDS = 16 };

/* When a level begins, each hazard is at least this far from the eel and from the water ahead of
 * it. */
#define HAZARD_CLEARANCE 6.0f
/* The limit on a hazard's horizontal speed, in units a second. */
#define HAZARD_SPEED 1.5f

typedef struct {
    Prop prop; /* Its roll is the phase of a jellyfish's pulse or a hook's swing. */
    Vec3 goal;
    int timer; /* The ticks until a jellyfish picks a new goal, or a hook is lowered again. */
} Hazard;

/* It holds no pointers, so it can be copied and needs no release. */
typedef struct {
    Hazard all[MAX_HAZARDS];
    int count;
    Rng rng;
} Hazards;

/* Places that many of each kind. One for which no fair position is found is left out. */
Hazards hazards_create(const World *world, int jellyfish, int hooks);
/* Simulates one tick. While the eels are `held`, hazards animate but do not move. */
void hazards_step(Hazards *hazards, const World *world, bool held);
/* Returns a hazard that touches the eel, or NULL. A hook that is touched is reeled in. */
const Prop *hazards_touch(Hazards *hazards, const Eel *eel);
void hazards_snapshot(const Hazards *hazards, Snapshot *snapshot);
#endif
