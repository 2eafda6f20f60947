#include "net/client/jitter_buffer.h"

#include <string.h>

#include "net/protocol.h"

void jitter_buffer_release(JitterBuffer *playout)
{
    for (int i = 0; i < JITTER_BUFFER_SIZE; i++)
        snapshot_release(&playout->snapshots[i]);
}

void jitter_buffer_clear(JitterBuffer *playout)
{
    playout->count = 0;
}

static int slot_of(const JitterBuffer *playout, int index)
{
    return (playout->oldest + index) % JITTER_BUFFER_SIZE;
}

static void drop_oldest(JitterBuffer *playout)
{
    playout->oldest = slot_of(playout, 1);
    playout->count--;
}

/* A moment is needed as soon as the one before it has been reached. */
void jitter_buffer_add(JitterBuffer *playout, const Snapshot *moment, int64_t tick, double now)
{
    const double latest = (double)tick - TICKS_PER_SNAPSHOT - 0.5;
    if (playout->count == 0)
        playout->clock = clock_sync_start(CLOCK_SYNC_AT_MOST, now, latest);
    clock_sync_add_sample(&playout->clock, latest - now * TICK_RATE);
    if (playout->count == JITTER_BUFFER_SIZE)
        drop_oldest(playout);
    const int slot = slot_of(playout, playout->count++);
    snapshot_copy(&playout->snapshots[slot], moment);
    playout->ticks[slot] = tick;
}

bool eel_was_teleported(const Snapshot *last, const Snapshot *next, int eel)
{
    if (eel >= last->eels.count || eel >= next->eels.count ||
        next->match.countdown > last->match.countdown)
        return true;
    const Sphere *head = snapshot_eel_spheres(next, eel);
    return vec3_distance(snapshot_eel_spheres(last, eel)->centre, head->centre) >
           head->radius * (float)(2 + next->tick - last->tick);
}

static void blend(Snapshot *shown, const Snapshot *last, const Snapshot *next, float share)
{
    const bool new_round = next->match.countdown > last->match.countdown || next->tick < last->tick;
    snapshot_interpolate(shown, last, next, new_round ? 0 : share);
    for (int i = 0; i < last->eels.count; i++)
        if (eel_was_teleported(last, next, i))
            memcpy(&shown->spheres.items[shown->eels.items[i].first_sphere],
                   snapshot_eel_spheres(last, i),
                   (size_t)last->eels.items[i].sphere_count * sizeof(Sphere));
}

double jitter_buffer_sample(JitterBuffer *playout, double now, Snapshot *shown)
{
    clock_sync_advance(&playout->clock, now);
    const double ticks = clock_sync_ticks(&playout->clock);
    while (playout->count > 1 && (double)playout->ticks[slot_of(playout, 1)] <= ticks)
        drop_oldest(playout);
    const int last = slot_of(playout, 0);
    const int next = slot_of(playout, playout->count > 1);
    const double span = (double)(playout->ticks[next] - playout->ticks[last]);
    const double past = fmax(0, fmin(ticks - (double)playout->ticks[last], span));
    blend(shown, &playout->snapshots[last], &playout->snapshots[next],
          (float)(past / fmax(span, 1)));
    return (double)playout->ticks[last] + past;
}
