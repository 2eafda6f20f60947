/* world/world.h: the simulation. It knows nothing of clocks, files or pixels. */
#ifndef EELTANK_WORLD_WORLD_H
#define EELTANK_WORLD_WORLD_H
#include "world/eel/collision.h"
#include "world/fish/shoal.h"
#include "world/mode/rules.h"
#include "world/prop/props.h"

enum { MAX_SELECTED_FISH = 8 };

struct World {
    const Stage *stage; /* borrowed */
    const ModeRules *rules;
    void *mode_state; /* the rules' own */
    int64_t tick;
    MatchState match;
    bool level_done; /* the rules want the next tank */
    LIST_OF(Eel) eels;
    EelCollisions eel_collisions;
    Shoal *shoal;
    Props *props;
    Zones zones;
    int selected_fish[MAX_SELECTED_FISH],
        selected_count; /* ids of the fish whose bonds are to be captured */
    LIST_OF(Event) events;
};

/* It takes up the time, the tally and the rules' memory from the tank `before`, unless that is
 * NULL. */
World *world_create(const Stage *stage, const ModeRules *rules, const World *before);
void world_destroy(World *world);
/* One tick, given an intent for each eel. */
void world_step(World *world, const Intent *intents);
void world_emit(World *world, EventKind kind, int eel, Vec3 position);
/* Parts eels that were laid out with no regard to one another. It must follow any removal of one.
 */
void world_separate_eels(World *world);
/* Changes the bowls and obstacles, between two ticks. */
void world_set_zones(World *world, const Zones *furnishing);
/* Sprinkles a pinch of food on the water, over that point. */
void world_feed(World *world, Vec3 over);
void world_take_snapshot(const World *world, Snapshot *moment);
#endif
