/* The jitter buffer: queues snapshots, and interpolates between the two around a delayed clock. */
#include "net/client/jitter_buffer.h"

#include <string.h>

#include "net/protocol.h"

void jitter_buffer_release(JitterBuffer *buffer)
{
    for (int i = 0; i < JITTER_BUFFER_SIZE; i++)
        snapshot_release(&buffer->snapshots[i]);
}

void jitter_buffer_clear(JitterBuffer *buffer)
{
    buffer->count = 0;
}

static int slot_of(const JitterBuffer *buffer, int index)
{
    return (buffer->oldest + index) % JITTER_BUFFER_SIZE;
}

static void drop_oldest(JitterBuffer *buffer)
{
    buffer->oldest = slot_of(buffer, 1);
    buffer->count--;
}

/* A snapshot is needed as soon as playback reaches the one before it. So its arrival shows the
 * latest tick that the playback clock may read by now. */
void jitter_buffer_add(JitterBuffer *buffer, const Snapshot *snapshot, int64_t tick, double now)
{
    const double latest = (double)tick - TICKS_PER_SNAPSHOT - 0.5;
    if (buffer->count == 0)
        buffer->clock = clock_sync_start(CLOCK_SYNC_AT_MOST, now, latest);
    clock_sync_add_sample(&buffer->clock, latest - now * TICK_RATE);
    if (buffer->count == JITTER_BUFFER_SIZE)
        drop_oldest(buffer);
    const int slot = slot_of(buffer, buffer->count++);
    snapshot_copy(&buffer->snapshots[slot], snapshot);
    buffer->ticks[slot] = tick;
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

/* Nothing is interpolated across a new round, nor is an eel that was teleported. */
static void interpolate(Snapshot *shown, const Snapshot *last, const Snapshot *next, float t)
{
    const bool new_round = next->match.countdown > last->match.countdown || next->tick < last->tick;
    snapshot_interpolate(shown, last, next, new_round ? 0 : t);
    for (int i = 0; i < last->eels.count; i++)
        if (eel_was_teleported(last, next, i))
            memcpy(&shown->spheres.items[shown->eels.items[i].first_sphere],
                   snapshot_eel_spheres(last, i),
                   (size_t)last->eels.items[i].sphere_count * sizeof(Sphere));
}

double jitter_buffer_sample(JitterBuffer *buffer, double now, Snapshot *shown)
{
    clock_sync_advance(&buffer->clock, now);
    const double ticks = clock_sync_ticks(&buffer->clock);
    while (buffer->count > 1 && (double)buffer->ticks[slot_of(buffer, 1)] <= ticks)
        drop_oldest(buffer);
    const int last = slot_of(buffer, 0);
    const int next = slot_of(buffer, buffer->count > 1);
    const double span = (double)(buffer->ticks[next] - buffer->ticks[last]);
    const double past = fmax(0, fmin(ticks - (double)buffer->ticks[last], span));
    interpolate(shown, &buffer->snapshots[last], &buffer->snapshots[next],
                (float)(past / fmax(span, 1)));
    return (double)buffer->ticks[last] + past;
}
