#include "net/client/clock_sync.h"

#include "world/snapshot.h"

/* A hint that is worse than the best by more ticks than this tells of a stall, not of jitter. */
static const double WIDEST_JITTER = 15;

ClockSync clock_sync_start(ClockSyncBound bound, double now, double ticks)
{
    return (ClockSync){.bound = bound, .now = now, .offset = ticks - now * TICK_RATE};
}

void clock_sync_add_sample(ClockSync *tempo, double offset)
{
    tempo->samples[tempo->next] = offset;
    tempo->next = (tempo->next + 1) % CLOCK_SYNC_SAMPLES;
    tempo->count = int_min(tempo->count + 1, CLOCK_SYNC_SAMPLES);
}

static double goal_of(const ClockSync *tempo)
{
    const double sign = tempo->bound;
    double worst = -HUGE_VAL;
    double best = HUGE_VAL;
    for (int i = 0; i < tempo->count; i++) {
        worst = fmax(worst, sign * tempo->samples[i]);
        best = fmin(best, sign * tempo->samples[i]);
    }
    return tempo->count > 0 ? sign * fmin(worst, best + WIDEST_JITTER) : tempo->offset;
}

void clock_sync_advance(ClockSync *tempo, double now)
{
    const double gap = goal_of(tempo) - tempo->offset;
    /* To be on the wrong side of the goal does harm. To be on the safe side only wastes a little.
     */
    const double share_a_tick = gap * (int)tempo->bound > 0 ? 0.04 : 0.015;
    const double most = (now - tempo->now) * TICK_RATE * fmin(share_a_tick * fabs(gap), 0.5);
    tempo->offset += gap > TICK_RATE ? gap : fmax(-most, fmin(gap, most));
    tempo->now = now;
}

double clock_sync_ticks(const ClockSync *tempo)
{
    return tempo->now * TICK_RATE + tempo->offset;
}
