/* net/client/prediction.h: client-side prediction and server reconciliation.
 *
 * Prediction: a command takes a round trip to show in a snapshot. So the client also applies it
 * at once to its own copy of the eel, with the server's code, and remembers it
 * (prediction_step).
 *
 * Reconciliation: when the server's exact state for an earlier tick arrives, the client adopts
 * it (prediction_accept_state), and replays on top of it the commands that the server had not
 * yet applied (prediction_replay). smoothing.h hides any difference from the old prediction.
 *
 * A head dodges other bodies, so the eels near it are simulated too, with guessed input. */
#ifndef EELTANK_NET_CLIENT_PREDICTION_H
#define EELTANK_NET_CLIENT_PREDICTION_H
#include "net/protocol.h"
#include "world/eel/autopilot.h"
#include "world/eel/collision.h"

/* Prediction goes at most so many ticks ahead, and simulates at most so many eels. */
enum { MAX_PREDICTED_TICKS = TICK_RATE, MAX_PREDICTED_EELS = 8 };

/* The input of someone else's eel. The server says in advance what a bot will do. A person is
 * assumed to go on turning as before, and to stay in their lane. */
typedef struct {
    Intent observed; /* The input that would explain the eel's last movement. */
    /* A ring of a bot's input, by the tick it leads to. It is known from `from` to `until`. */
    Intent planned[MAX_AUTOPILOT_DELAY + 2 * TICKS_PER_SNAPSHOT];
    int64_t from, until;
} RivalInput;

/* A zeroed Prediction has no eel until it has accepted a state. */
typedef struct {
    /* The world at state.tick, the last tick that the server has confirmed. */
    PlayerState state;
    Snapshot snapshot;
    Eel replicas[MAX_EELS];
    RivalInput rival_inputs[MAX_EELS];

    /* The world as predicted for `tick`. */
    int64_t tick;
    Intent inputs[MAX_PREDICTED_TICKS]; /* The player's input: a ring, by the tick it leads to. */
    Eel near[MAX_PREDICTED_EELS];
    /* near[i] is eel number eel_indices[i] of the snapshot, and near[own] is the player's. */
    int eel_indices[MAX_PREDICTED_EELS], near_count, own;
    Snapshot previous, current; /* The player's eel alone, at tick - 1 and at tick. */

    EelCollisions collision;
    LIST_OF(Sphere) in_reach;
} Prediction;

void prediction_release(Prediction *prediction);
/* Adopts a state, which must have an eel, and its snapshot. Pass `discontinuous` if they do not
 * follow on from the last pair. Returns whether the eel was teleported, which a discontinuity
 * counts as. */
bool prediction_accept_state(Prediction *prediction, const Stage *stage, const PlayerState *state,
                             const Snapshot *snapshot, bool discontinuous);
/* Rewinds to the accepted state, and replays the stored input, all but the last `dropped_ticks`. */
void prediction_replay(Prediction *prediction, const Stage *stage, int dropped_ticks);
/* Predicts one more tick. `tick` must be fewer than MAX_PREDICTED_TICKS past state.tick. */
void prediction_step(Prediction *prediction, const Stage *stage, Intent intent);
#endif
