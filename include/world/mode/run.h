/* world/mode/run.h: the timings and scoring of run mode, which its HUD needs too. */
#ifndef EELTANK_WORLD_MODE_RUN_H
#define EELTANK_WORLD_MODE_RUN_H
#include "world/snapshot.h"

enum {
    RUN_COUNTDOWN_TICKS = 3 * TICK_RATE,
    RUN_CLEARED_TICKS = 2 * TICK_RATE, /* The pause between the last fish and the next level. */
    /* With less than this on the clock, each second emits a warning. */
    RUN_HUNGRY_TICKS = 7 * TICK_RATE,
    /* A catch this soon after the last raises the multiplier. */
    RUN_STREAK_TICKS = 3 * TICK_RATE,
    RUN_MAX_MULTIPLIER = 9,
    RUN_FISH_POINTS = 10,
};

/* Returns the points for clearing a level: its number, from 1, times the seconds left. */
static inline int run_bonus(const MatchState *match)
{
    const int64_t bonus = ((int64_t)match->level + 1) * (match->clock / TICK_RATE);
    return bonus < INT32_MAX ? (int)bonus : INT32_MAX;
}
#endif
