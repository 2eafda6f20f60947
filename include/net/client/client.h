/* net/client/client.h: a player's or spectator's view of a shared tank. Times are in seconds, on
 * any monotonic clock.
 *
 * To hide latency, one picture shows three different times:
 * - The player's eel is in the future, where the server will put it once it has the commands now
 *   being sent. That is client-side prediction, with server reconciliation (prediction.h).
 * - Prey are extrapolated to the same time, so that the player can aim at them (smoothing.h).
 * - Everything else is slightly in the past, interpolated between two snapshots
 *   by the jitter buffer (jitter_buffer.h). */
#ifndef EELTANK_NET_CLIENT_CLIENT_H
#define EELTANK_NET_CLIENT_CLIENT_H
#include "net/client/jitter_buffer.h"
#include "net/client/prediction.h"
#include "net/client/receive.h"
#include "net/client/smoothing.h"

typedef struct {
    /* Returns the player's input for one tick. The snapshot has the eel as predicted for the
     * tick before. */
    Intent (*steer)(void *context, const Stage *stage, const Snapshot *snapshot, int eel);
    /* Receives each snapshot just as the server sent it, without logins. It may be NULL. */
    void (*on_snapshot)(void *context, const Stage *stage, const Snapshot *snapshot);
    void *context;
} ClientHooks;

typedef struct {
    /* These members are for the caller to read. They are valid until the next client_advance(). */
    const Stage *stage;     /* It is NULL until the first snapshot has arrived. */
    Snapshot shown, latest; /* These name players by their logins, so they must not be recorded. */
    double shown_tick;
    int eel; /* The player's eel, or NOT_FOUND. */
    /* How far the last advance's reconciliation moved the predicted head, in head radii. It is
     * negative if no snapshot arrived, or if the eel was teleported. */
    float correction;

    ClientHooks hooks;
    Receiver receiver;
    int64_t latest_tick;
    JitterBuffer jitter_buffer;
    Prediction prediction;
    Smoothing smoothing;
    Snapshot own_eel;    /* Scratch: a snapshot of the player's eel alone. */
    bool playing;        /* The player has an eel. */
    bool away;           /* The player has left it to the server's bot; see client_set_away(). */
    bool predicting;     /* The eel is steered from here, and `prediction` is in use. */
    bool resample_input; /* See client_resample_input(). */
    ClockSync clock;     /* The tick to predict up to, which is ahead of the server's. */
    int64_t first_sent, last_sent; /* The ticks of the first and last commands sent. */
    double sent_at;
    /* A ring, by tick, of the clock's offset when each command was sent. */
    double send_offsets[2 * MAX_COMMAND_LEAD];
} Client;

/* Checks that a server of this protocol version answers, without joining. It closes the socket. */
bool client_probe(int socket, Error *error);

/* Takes ownership of the socket, and sends the Hello. */
Client *client_create(int socket, const Hello *hello, ClientHooks hooks, double now);
void client_destroy(Client *client);
/* Receives, predicts and sends, without blocking. Call it once a frame. After a failure, only
 * the members for the caller are still of use. */
bool client_advance(Client *client, double now, Error *error);
/* Blocks, advancing by the real clock, until there is a snapshot to show. */
bool client_wait_for_snapshot(Client *client, Error *error);
/* Makes the next advance ask again for the current tick's input, so that a key shows in the very
 * next frame. */
void client_resample_input(Client *client);
/* While the player is away no commands are sent, so the server's bot steers the eel. */
void client_set_away(Client *client, bool away);
#endif
