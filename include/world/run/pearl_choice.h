/* world/run/pearl_choice.h: the pearls between two levels of a run. The first eel takes one by
 * swimming into it, and gains its perk. */
#ifndef EELTANK_WORLD_RUN_PEARL_CHOICE_H
#define EELTANK_WORLD_RUN_PEARL_CHOICE_H
#include "world/world.h"

enum { PEARLS_OFFERED = 3, PEARL_CHOICE_TICKS = 20 * TICK_RATE };
/* No pearl can be taken for this long, so that none is taken before it has been seen. */
enum { PEARL_GRACE_TICKS = 5 * TICK_RATE / 2 };

/* A zeroed choice has no pearls. */
typedef struct {
    Prop pearls[PEARLS_OFFERED];
    int count;
    int ticks; /* The ticks since the pearls appeared. */
} PearlChoice;

/* Offers perks that the eel lacks, in a row across the far side of the tank from it. */
PearlChoice pearl_choice_create(const World *world);
/* Simulates one tick. The pearls go when one is taken, or after PEARL_CHOICE_TICKS. */
void pearl_choice_step(PearlChoice *choice, World *world);
void pearl_choice_snapshot(const PearlChoice *choice, Snapshot *snapshot);
#endif
