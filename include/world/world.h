/* world/world.h: the simulation of one level. It is deterministic, and knows nothing of clocks,
 * files or pixels. Start reading at world_step(). */
#ifndef EELTANK_WORLD_WORLD_H
#define EELTANK_WORLD_WORLD_H
#include "world/coil/coil.h"
#include "world/eel/collision.h"
#include "world/fish/shoal.h"
#include "world/mode/rules.h"
#include "world/prop/props.h"

enum { MAX_SELECTED_FISH = 8 };

struct World {
    const Stage *stage; /* Borrowed; it must outlive the world. */
    const ModeRules *rules;
    void *mode_state; /* The mode's private data, of rules->state_size bytes. */
    int64_t tick;
    MatchState match;
    bool level_done; /* The mode sets this to ask for the next level. */
    LIST_OF(Eel) eels;
    EelCollisions eel_collisions;
    Shoal *shoal;
    Props *props;
    CoilState coil;
    Zones zones;
    int selected_fish[MAX_SELECTED_FISH],
        selected_count; /* The ids of the fish whose neighbour links go into snapshots. */
    LIST_OF(Event) events;
};

/* Spawns the creatures and begins the level. Unless `before` is NULL, the tick, the match and the
 * mode's state carry over from that world, the previous level. */
World *world_create(const Stage *stage, const ModeRules *rules, const World *before);
void world_destroy(World *world);
/* Simulates one tick. `intents` has one entry for each eel. */
void world_step(World *world, const Intent *intents);
/* Records an event at the current tick. `eel` may be NOT_FOUND. The result is valid until the
 * next event, so that the caller can fill in its count and points. */
Event *world_emit(World *world, EventKind kind, int eel, Vec3 position);
/* Pushes apart eels that were placed overlapping. It must also be called after an eel is removed,
 * as it rebuilds the collision grid. */
void world_separate_eels(World *world);
/* Replaces the bowls and obstacles. Call it between two ticks. */
void world_set_zones(World *world, const Zones *zones);
/* Sprinkles a pinch of food on the water above that point. */
void world_feed(World *world, Vec3 over);
/* Overwrites the snapshot with the world's visible state. */
void world_take_snapshot(const World *world, Snapshot *snapshot);
#endif
