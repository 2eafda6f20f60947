/* world/eel/autopilot.h: the bot that hunts or roams for an eel. Like a player, it reads only a
 * Snapshot and produces only an Intent. */
#ifndef EELTANK_WORLD_EEL_AUTOPILOT_H
#define EELTANK_WORLD_EEL_AUTOPILOT_H
#include "base/rng.h"
#include "world/eel/intent.h"
#include "world/eel/tactics.h"
#include "world/snapshot.h"
#include "world/stage.h"

enum { MAX_AUTOPILOT_DELAY = TICK_RATE };

typedef struct {
    int eel;
    float delay;        /* Its reaction time, in seconds. */
    Vec3 waypoint;      /* Where it heads when there is nothing to hunt. */
    int waypoint_ticks; /* The ticks left until it chooses another waypoint. */
    Rng rng;
    Tactics tactics; /* How it hunts in lanes. */
    /* A ring buffer of decisions that wait out the delay, indexed by tick. */
    Intent delayed_intents[MAX_AUTOPILOT_DELAY + 1];
} Autopilot;

/* The delay starts as the scene's pilot.delay. */
Autopilot autopilot_create(const Stage *stage, int eel);
/* Decides what to do, and returns the decision made `delay` seconds ago. Call it on every tick. */
Intent autopilot_steer(Autopilot *autopilot, const Stage *stage, const Snapshot *snapshot);
#endif
