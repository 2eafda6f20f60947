/* world/eel/autopilot.h: the autopilot. It sees only a Moment and asks only an Intent, as a player does. */
#ifndef EELTANK_WORLD_EEL_AUTOPILOT_H
#define EELTANK_WORLD_EEL_AUTOPILOT_H
#include "base/rng.h"
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

enum { MAX_PILOT_DELAY = TICK_RATE };

typedef struct {
    int eel;
    float delay;   /* seconds */
    Vec3 waypoint; /* where it goes when there is nothing to hunt */
    int patience;  /* ticks until it gives up on that */
    Rng rng;
    Intent decided[MAX_PILOT_DELAY + 1]; /* a ring of what is yet to be acted on */
} Pilot;

Pilot pilot_create(const Stage *stage, int eel);
/* To be called on every tick. It acts as late as the scene's pilot.delay says, unless the rules
 * have a delay of their own for rivals. */
Intent pilot_steer(Pilot *pilot, const Stage *stage, const Moment *moment);
#endif
