/* net/client/clock_sync.h: a count of ticks that runs with real time, and is coaxed to where it is wanted.
 *
 * It is told, again and again, what offset from real time would just have served. It makes for the
 * one that would have served every time of late, by running a little fast or slow. */
#ifndef EELTANK_NET_CLIENT_CLOCK_SYNC_H
#define EELTANK_NET_CLIENT_CLOCK_SYNC_H

enum { TEMPO_MEMORY = 60 };

typedef enum { TEMPO_AT_MOST = -1, TEMPO_AT_LEAST = 1 } TempoBound;

typedef struct {
    TempoBound bound; /* what its hints are */
    double now;       /* in seconds */
    double offset;    /* ticks by which it is ahead of that */
    double hints[TEMPO_MEMORY];
    int count, next;
} Tempo;

Tempo tempo_start(TempoBound bound, double now, double ticks);
void tempo_hint(Tempo *tempo, double offset);
/* It never goes back. It leaps only forward, when it is a second behind. */
void tempo_advance(Tempo *tempo, double now);
double tempo_ticks(const Tempo *tempo);
#endif
