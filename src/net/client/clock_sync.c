/* Slews a tick clock toward the worst of its recent samples. */
#include "net/client/clock_sync.h"

#include "world/snapshot.h"

/* A sample that is worse than the best by more ticks than this shows a stall, not jitter. */
static const double MAX_JITTER = 15;

ClockSync clock_sync_start(ClockSyncBound bound, double now, double ticks)
{
    return (ClockSync){.bound = bound, .now = now, .offset = ticks - now * TICK_RATE};
}

void clock_sync_add_sample(ClockSync *sync, double offset)
{
    sync->samples[sync->next] = offset;
    sync->next = (sync->next + 1) % CLOCK_SYNC_SAMPLES;
    sync->count = int_min(sync->count + 1, CLOCK_SYNC_SAMPLES);
}

static double target_offset(const ClockSync *sync)
{
    const double sign = sync->bound;
    double worst = -HUGE_VAL;
    double best = HUGE_VAL;
    for (int i = 0; i < sync->count; i++) {
        worst = fmax(worst, sign * sync->samples[i]);
        best = fmin(best, sign * sync->samples[i]);
    }
    return sync->count > 0 ? sign * fmin(worst, best + MAX_JITTER) : sync->offset;
}

void clock_sync_advance(ClockSync *sync, double now)
{
    const double gap = target_offset(sync) - sync->offset;
    /* Being on the wrong side of the target makes messages late, so it is corrected quickly.
     * Being on the safe side only adds a little delay. */
    const double slew_per_tick = gap * (int)sync->bound > 0 ? 0.04 : 0.015;
    const double max_change = (now - sync->now) * TICK_RATE * fmin(slew_per_tick * fabs(gap), 0.5);
    sync->offset += gap > TICK_RATE ? gap : fmax(-max_change, fmin(gap, max_change));
    sync->now = now;
}

double clock_sync_ticks(const ClockSync *sync)
{
    return sync->now * TICK_RATE + sync->offset;
}
