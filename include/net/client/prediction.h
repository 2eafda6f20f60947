/* net/client/prediction.h: where a player's eel will be, once the server has heard what it was
 * asked.
 *
 * Its head is known exactly as of the last PlayerState, and is stepped on from there by the
 * commands that were still on their way. A head dodges bodies, so the eels near it are stepped too,
 * each by a hunch. */
#ifndef EELTANK_NET_CLIENT_PREDICTION_H
#define EELTANK_NET_CLIENT_PREDICTION_H
#include "net/client/rival_input.h"
#include "net/protocol.h"
#include "world/eel/collision.h"

enum { MAX_PREDICTED_TICKS = TICK_RATE, MAX_PREDICTED_EELS = 8 }; /* the farthest and the most */

/* Zeroed, it has no eel until it has learnt of one. */
typedef struct {
    /* As of the last seat. */
    PlayerState state;
    Snapshot snapshot;
    Eel replicas[MAX_EELS];
    RivalInput rival_inputs[MAX_EELS];

    /* As of `tick`. */
    int64_t tick;
    Intent inputs[MAX_PREDICTED_TICKS]; /* a ring, by the tick that each leads to */
    Eel near[MAX_PREDICTED_EELS];
    int eel_indices[MAX_PREDICTED_EELS], near_count, own;
    Snapshot previous, current; /* the player's eel alone, a tick before and then */

    Snapshot between; /* two that came */
    EelCollisions collision;
    LIST_OF(Sphere) in_reach;
} Prediction;

void prediction_release(Prediction *forecast);
/* Takes in each seat that has an eel, and its moment. Returns whether the eel was placed afresh,
 * as it is taken to be if there is a `break_before`. */
bool prediction_accept_state(Prediction *forecast, const Stage *stage, const PlayerState *seat,
                             const Snapshot *moment, bool break_before);
/* Starts again from the last seat, and steps as far as it had, less the ticks to be `unsaid`. */
void prediction_replay(Prediction *forecast, const Stage *stage, int unsaid);
/* One tick more. It must be fewer than MAX_PREDICTED_TICKS past the seat. */
void prediction_step(Prediction *forecast, const Stage *stage, Intent intent);
#endif
