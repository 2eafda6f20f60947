/* net/client/jitter_buffer.h: moments that come by fits and starts, played evenly and a little late. */
#ifndef EELTANK_NET_CLIENT_JITTER_BUFFER_H
#define EELTANK_NET_CLIENT_JITTER_BUFFER_H
#include "net/client/clock_sync.h"
#include "world/snapshot.h"
#include "world/stage.h"

enum { PLAYOUT_MOMENTS = 16 };

/* Zeroed, it is empty. */
typedef struct {
    Moment moments[PLAYOUT_MOMENTS]; /* a ring */
    int64_t ticks[PLAYOUT_MOMENTS];
    int oldest, count;
    Tempo tempo;
} Playout;

void playout_release(Playout *playout);
void playout_empty(Playout *playout);
/* Each is of a later tick than the last. `now` is in seconds. */
void playout_add(Playout *playout, const Moment *moment, int64_t tick, double now);
/* Fills in what is to be shown, and returns its tick. It must not be empty. */
double playout_show(Playout *playout, double now, Moment *shown);

/* Whether that eel was put somewhere between two moments, and did not swim there. */
bool playout_was_placed(const Moment *last, const Moment *next, int eel);
#endif
