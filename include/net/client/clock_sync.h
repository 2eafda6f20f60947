/* net/client/clock_sync.h: clock synchronization: a tick counter that runs with real time and
 * slews toward the server's.
 *
 * Each sample is an offset from real time that would have been just good enough for one message.
 * The clock aims at the worst recent sample, which would have done for all of them, and gets
 * there by running slightly fast or slow, so that motion never jumps. */
#ifndef EELTANK_NET_CLIENT_CLOCK_SYNC_H
#define EELTANK_NET_CLIENT_CLOCK_SYNC_H

enum { CLOCK_SYNC_SAMPLES = 60 };

typedef enum { CLOCK_SYNC_AT_MOST = -1, CLOCK_SYNC_AT_LEAST = 1 } ClockSyncBound;

typedef struct {
    ClockSyncBound bound; /* Whether the offset should be at most, or at least, each sample. */
    double now;           /* The real time of the last advance, in seconds. */
    double offset;        /* The ticks by which the clock is ahead of real time. */
    double samples[CLOCK_SYNC_SAMPLES];
    int count, next;
} ClockSync;

/* Returns a clock that reads `ticks` at the real time `now`. */
ClockSync clock_sync_start(ClockSyncBound bound, double now, double ticks);
void clock_sync_add_sample(ClockSync *sync, double offset);
/* Moves on to the real time `now`. The clock never goes back, and it jumps forward only when it
 * is a second behind. */
void clock_sync_advance(ClockSync *sync, double now);
double clock_sync_ticks(const ClockSync *sync);
#endif
