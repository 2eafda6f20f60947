/* net/client/prediction.h: where a player's eel will be, once the server has heard what it was asked.
 *
 * Its head is known exactly as of the last Seat, and is stepped on from there by the commands that
 * were still on their way. A head dodges bodies, so the eels near it are stepped too, each by a
 * hunch. */
#ifndef EELTANK_NET_CLIENT_PREDICTION_H
#define EELTANK_NET_CLIENT_PREDICTION_H
#include "net/client/rival_input.h"
#include "net/protocol.h"
#include "world/eel/collision.h"

enum { FORECAST_TICKS = TICK_RATE, FORECAST_EELS = 8 }; /* the farthest and the most */

/* Zeroed, it has no eel until it has learnt of one. */
typedef struct {
    /* As of the last seat. */
    Seat seat;
    Moment moment;
    Eel known[MAX_EELS];
    Hunch hunches[MAX_EELS];

    /* As of `tick`. */
    int64_t tick;
    Intent asked[FORECAST_TICKS]; /* a ring, by the tick that each leads to */
    Eel near[FORECAST_EELS];
    int numbers[FORECAST_EELS], near_count, own;
    Moment last, now; /* the player's eel alone, a tick before and then */

    Moment between; /* two that came */
    Tangle tangle;
    LIST_OF(Sphere) in_reach;
} Forecast;

void forecast_release(Forecast *forecast);
/* Takes in each seat that has an eel, and its moment. Returns whether the eel was placed afresh,
 * as it is taken to be if there is a `break_before`. */
bool forecast_learn(Forecast *forecast, const Stage *stage, const Seat *seat, const Moment *moment,
                    bool break_before);
/* Starts again from the last seat, and steps as far as it had, less the ticks to be `unsaid`. */
void forecast_replay(Forecast *forecast, const Stage *stage, int unsaid);
/* One tick more. It must be fewer than FORECAST_TICKS past the seat. */
void forecast_step(Forecast *forecast, const Stage *stage, Intent intent);
#endif
