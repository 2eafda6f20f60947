/* world/world.h: the simulation. It knows nothing of clocks, files or pixels. */
#ifndef EELTANK_WORLD_WORLD_H
#define EELTANK_WORLD_WORLD_H
#include "world/fish.h"

typedef struct {
    const Stage *stage; /* borrowed */
    int64_t tick, ticks_played;
    GameState state;
    int prey_left;
    LIST_OF(Eel) eels;
    LIST_OF(Fish) fish; /* in order of id */
    LIST_OF(Event) events;
} World;

World *world_create(const Stage *stage);
void world_destroy(World *world);
/* One tick, given an intent for each eel. */
void world_step(World *world, const Intent *intents);
void world_capture(const World *world, Moment *moment);
#endif
