/* world/mode/run.h: the timings of run mode, and when a run is over. */
#ifndef EELTANK_WORLD_MODE_RUN_H
#define EELTANK_WORLD_MODE_RUN_H
#include "world/snapshot.h"

enum {
    RUN_COUNTDOWN_TICKS = 3 * TICK_RATE,
    RUN_CLEARED_TICKS = TICK_RATE,    /* The pause between the last catch and the pearls. */
    RUN_ENDING_TICKS = 8 * TICK_RATE, /* The same pause after the last level. */
    /* With less than this on the clock, each second emits a warning. */
    RUN_HUNGRY_TICKS = 7 * TICK_RATE,
};

/* Returns whether the eel is dead. One that swims on after its win dies in STATE_WON. */
static inline bool run_is_over(const MatchState *match)
{
    return match->lives == 0;
}
#endif
