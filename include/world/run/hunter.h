/* world/run/hunter.h: the hunter that ends each place of a run. It is a state machine: it stalks
 * the first eel, winds up, strikes, and lies stunned, the only time that a coil wounds it. Only a
 * strike hurts, and only an eel in its lane. */
#ifndef EELTANK_WORLD_RUN_HUNTER_H
#define EELTANK_WORLD_RUN_HUNTER_H
#include "world/prop/hazard_types.h"
#include "world/world.h"

/* A zeroed hunter, or one with no health, is not in the tank. */
typedef struct {
    Prop prop;
    int lane;            /* The lane that it is in or moving to. */
    int ticks, duration; /* The ticks that it has spent in its state, and those that it will. */
    int attack;          /* The index of its next attack in its type's series. */
    int recoil_ticks;    /* The ticks for which it still flees from a coil. */
} Hunter;

Hunter hunter_create(const World *world, int variant);
/* Simulates one tick, and cuts the first eel if a strike lands. */
void hunter_step(Hunter *hunter, World *world);
/* Wounds the hunter if it is stunned and the loop holds it. */
void hunter_coil(Hunter *hunter, World *world, CoilCatch *coil);
void hunter_snapshot(const Hunter *hunter, Snapshot *snapshot);
#endif
