/* world/mode/mode.h: a mode of play, as a table of functions over the one World. */
#ifndef EELTANK_WORLD_MODE_MODE_H
#define EELTANK_WORLD_MODE_MODE_H
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

typedef struct World World;

/* Any function may be NULL. */
typedef struct {
    size_t state_size; /* of their memory, which is plain data, zeroed before the first tank */
    bool hunting;      /* prey that is in reach is eaten */
    bool herding;      /* prey will not cross an eel's body */
    /* Seconds by which the autopilot is late for each eel but the first, or 0 for the scene's. */
    float rival_delay;

    /* Changes a copy of the scene into that of a tank. The first is of level 0. */
    void (*configure)(Scene *scene, int level, int32_t seed);
    /* Adds to a stage that has its ground and ornaments, before rocks and plants are strewn. */
    void (*build_stage)(Stage *stage);
    /* Once the creatures of a tank are in it. */
    void (*begin)(World *world);
    /* For an eel that no one else steers, in place of the autopilot. */
    Intent (*steer_bot)(void *memory, const Stage *stage, const Snapshot *moment, int eel);
    /* At the end of each tick. */
    void (*after_tick)(World *world);
    /* Adds whatever of theirs is to be seen. */
    void (*snapshot)(const World *world, Snapshot *moment);
} ModeRules;

const ModeRules *mode_rules(Mode mode);
#endif
