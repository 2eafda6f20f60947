/* world/eel/autopilot.h: the autopilot. It sees only a Snapshot and asks only an Intent, as a
 * player does. */
#ifndef EELTANK_WORLD_EEL_AUTOPILOT_H
#define EELTANK_WORLD_EEL_AUTOPILOT_H
#include "base/rng.h"
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

enum { MAX_AUTOPILOT_DELAY = TICK_RATE };

typedef struct {
    int eel;
    float delay;        /* seconds */
    Vec3 waypoint;      /* where it goes when there is nothing to hunt */
    int waypoint_ticks; /* ticks until it gives up on that */
    Rng rng;
    Intent delayed_intents[MAX_AUTOPILOT_DELAY + 1]; /* a ring of what is yet to be acted on */
} Autopilot;

Autopilot autopilot_create(const Stage *stage, int eel);
/* To be called on every tick. It acts as late as the scene's pilot.delay says, unless the rules
 * have a delay of their own for rivals. */
Intent autopilot_steer(Autopilot *pilot, const Stage *stage, const Snapshot *moment);
#endif
