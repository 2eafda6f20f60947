/* net/client/jitter_buffer.h: a jitter buffer, for snapshot interpolation.
 *
 * Snapshots arrive at uneven times. They are queued here and played back slightly late, on a
 * steady clock, so that there are nearly always two to interpolate between. The delay adapts to
 * the worst recent jitter. */
#ifndef EELTANK_NET_CLIENT_JITTER_BUFFER_H
#define EELTANK_NET_CLIENT_JITTER_BUFFER_H
#include "net/client/clock_sync.h"
#include "world/snapshot.h"
#include "world/stage.h"

enum { JITTER_BUFFER_SIZE = 16 };

/* A zeroed JitterBuffer is empty. */
typedef struct {
    Snapshot snapshots[JITTER_BUFFER_SIZE]; /* A ring that starts at `oldest`. */
    int64_t ticks[JITTER_BUFFER_SIZE];
    int oldest, count;
    ClockSync clock;
} JitterBuffer;

void jitter_buffer_release(JitterBuffer *buffer);
void jitter_buffer_clear(JitterBuffer *buffer);
/* Copies in a snapshot, whose tick must be later than the last one's. `now` is in seconds. */
void jitter_buffer_add(JitterBuffer *buffer, const Snapshot *snapshot, int64_t tick, double now);
/* Interpolates the snapshot to show at `now`, and returns its tick. The buffer must not be
 * empty. */
double jitter_buffer_sample(JitterBuffer *buffer, double now, Snapshot *shown);

/* Whether the eel was put somewhere new between two snapshots, and did not swim there. */
bool eel_was_teleported(const Snapshot *last, const Snapshot *next, int eel);
#endif
