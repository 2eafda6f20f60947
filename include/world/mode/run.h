/* world/mode/run.h: the sums of a run, for those who show it as well. */
#ifndef EELTANK_WORLD_MODE_RUN_H
#define EELTANK_WORLD_MODE_RUN_H
#include "world/snapshot.h"

enum {
    RUN_COUNTDOWN_TICKS = 3 * TICK_RATE,
    RUN_CLEARED_TICKS = 2 * TICK_RATE, /* from the last fish to the next tank */
    RUN_HUNGRY_TICKS = 7 * TICK_RATE,  /* with less on the clock, each second is a warning */
    RUN_STREAK_TICKS = 3 * TICK_RATE,  /* a catch so soon after the last raises the multiplier */
    RUN_MAX_MULTIPLIER = 9,
    RUN_FISH_POINTS = 10,
};

/* For clearing a tank, by the seconds that are left on the clock. */
static inline int run_bonus(const MatchState *tally)
{
    const int64_t bonus = ((int64_t)tally->level + 1) * (tally->clock / TICK_RATE);
    return bonus < INT32_MAX ? (int)bonus : INT32_MAX;
}
#endif
