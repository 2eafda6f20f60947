/* world/world.h: the simulation. It knows nothing of clocks, files or pixels. */
#ifndef EELTANK_WORLD_WORLD_H
#define EELTANK_WORLD_WORLD_H
#include "world/mode/mode.h"
#include "world/prop/props.h"
#include "world/fish/shoal.h"
#include "world/eel/collision.h"

enum { MAX_CHOSEN = 8 };

struct World {
    const Stage *stage; /* borrowed */
    const Rules *rules;
    void *memory; /* the rules' own */
    int64_t tick;
    Tally tally;
    bool done; /* the rules want the next tank */
    LIST_OF(Eel) eels;
    Tangle tangle;
    Shoal *shoal;
    Seabed *seabed;
    Furnishing furnishing;
    int chosen[MAX_CHOSEN], chosen_count; /* ids of the fish whose bonds are to be captured */
    LIST_OF(Event) events;
};

/* It takes up the time, the tally and the rules' memory from the tank `before`, unless that is
 * NULL. */
World *world_create(const Stage *stage, const World *before);
void world_destroy(World *world);
/* One tick, given an intent for each eel. */
void world_step(World *world, const Intent *intents);
void world_announce(World *world, EventKind kind, int eel, Vec3 position);
/* Parts eels that were laid out with no regard to one another. It must follow any removal of one.
 */
void world_untangle(World *world);
/* Changes the bowls and obstacles, between two ticks. */
void world_furnish(World *world, const Furnishing *furnishing);
/* Sprinkles a pinch of food on the water, over that point. */
void world_feed(World *world, Vec3 over);
void world_capture(const World *world, Moment *moment);
#endif
