/* world/prop/hazards.h: jellyfish, which drift and sting any part of the first eel, and hooks,
 * which trail after prey and catch its head. The sphere of each one's Prop is all of it that hurts.
 */
#ifndef EELTANK_WORLD_PROP_HAZARDS_H
#define EELTANK_WORLD_PROP_HAZARDS_H
#include "world/world.h"

enum { MAX_HAZARDS = 16 };

/* At the start of a tank, each is at least so far from the eel and from the water before it. */
#define HAZARD_CLEARANCE 6.0f
/* None moves faster on the level, in units a second. */
#define HAZARD_SPEED 1.5f

typedef struct {
    Prop prop; /* a jellyfish's roll is its pulse, and a hook's its swing */
    Vec3 goal;
    int timer; /* ticks until a jellyfish has a new goal, or a hook is let down again */
} Hazard;

/* Plain data. */
typedef struct {
    Hazard all[MAX_HAZARDS];
    int count;
    Rng rng;
} Hazards;

/* Any for which the tank has no fair place are left out. */
Hazards hazards_create(const World *world, int jellyfish, int hooks);
/* While the eels are `held` they stir, but keep their places. */
void hazards_step(Hazards *hazards, const World *world, bool held);
/* One that is touching the eel, or NULL. A hook that is touched is reeled in. */
const Prop *hazards_touch(Hazards *hazards, const Eel *eel);
void hazards_snapshot(const Hazards *hazards, Snapshot *moment);
#endif
