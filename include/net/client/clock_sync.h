/* net/client/clock_sync.h: a count of ticks that runs with real time, and is coaxed to where it is
 * wanted.
 *
 * It is told, again and again, what offset from real time would just have served. It makes for the
 * one that would have served every time of late, by running a little fast or slow. */
#ifndef EELTANK_NET_CLIENT_CLOCK_SYNC_H
#define EELTANK_NET_CLIENT_CLOCK_SYNC_H

enum { CLOCK_SYNC_SAMPLES = 60 };

typedef enum { CLOCK_SYNC_AT_MOST = -1, CLOCK_SYNC_AT_LEAST = 1 } ClockSyncBound;

typedef struct {
    ClockSyncBound bound; /* what its hints are */
    double now;           /* in seconds */
    double offset;        /* ticks by which it is ahead of that */
    double samples[CLOCK_SYNC_SAMPLES];
    int count, next;
} ClockSync;

ClockSync clock_sync_start(ClockSyncBound bound, double now, double ticks);
void clock_sync_add_sample(ClockSync *tempo, double offset);
/* It never goes back. It leaps only forward, when it is a second behind. */
void clock_sync_advance(ClockSync *tempo, double now);
double clock_sync_ticks(const ClockSync *tempo);
#endif
