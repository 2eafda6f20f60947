/* net/client/jitter_buffer.h: moments that come by fits and starts, played evenly and a little
 * late. */
#ifndef EELTANK_NET_CLIENT_JITTER_BUFFER_H
#define EELTANK_NET_CLIENT_JITTER_BUFFER_H
#include "net/client/clock_sync.h"
#include "world/snapshot.h"
#include "world/stage.h"

enum { JITTER_BUFFER_SIZE = 16 };

/* Zeroed, it is empty. */
typedef struct {
    Snapshot snapshots[JITTER_BUFFER_SIZE]; /* a ring */
    int64_t ticks[JITTER_BUFFER_SIZE];
    int oldest, count;
    ClockSync clock;
} JitterBuffer;

void jitter_buffer_release(JitterBuffer *playout);
void jitter_buffer_clear(JitterBuffer *playout);
/* Each is of a later tick than the last. `now` is in seconds. */
void jitter_buffer_add(JitterBuffer *playout, const Snapshot *moment, int64_t tick, double now);
/* Fills in what is to be shown, and returns its tick. It must not be empty. */
double jitter_buffer_sample(JitterBuffer *playout, double now, Snapshot *shown);

/* Whether that eel was put somewhere between two moments, and did not swim there. */
bool eel_was_teleported(const Snapshot *last, const Snapshot *next, int eel);
#endif
