/* net/client/client.h: a visitor's view of a shared tank. Times are in seconds, on any steady
 * clock.
 *
 * It shows three times at once. The player's eel is in the future, where the server will put it
 * when it hears the commands now being sent. Prey are carried forward to meet it. All else is a
 * little in the past, between two moments that have come. */
#ifndef EELTANK_NET_CLIENT_CLIENT_H
#define EELTANK_NET_CLIENT_CLIENT_H
#include "net/client/jitter_buffer.h"
#include "net/client/prediction.h"
#include "net/client/receive.h"
#include "net/client/smoothing.h"

typedef struct {
    /* Is asked for each tick, with the eel as it is foreseen at the tick before. */
    Intent (*steer)(void *context, const Stage *stage, const Snapshot *moment, int eel);
    /* Is shown each moment just as the server sent it, which is without logins. It may be NULL. */
    void (*on_snapshot)(void *context, const Stage *stage, const Snapshot *moment);
    void *context;
} ClientHooks;

typedef struct {
    /* What is to be shown. It lasts until the next advance. */
    const Stage *stage;     /* NULL until the first moment has come */
    Snapshot shown, latest; /* These name players by their logins, so they must not be recorded. */
    double shown_tick;
    int eel; /* the player's, or NOT_FOUND */
    /* In radii, how far the last advance's news moved the foreseen head. Below 0 if there was no
     * news, or the eel was placed afresh. */
    float correction;

    ClientHooks hooks;
    Receiver receiver;
    int64_t latest_tick;
    JitterBuffer jitter_buffer;
    Prediction prediction;
    Smoothing smoothing;
    Snapshot own_eel; /* room for the player's eel */
    bool playing;     /* The player has an eel. */
    bool away;        /* The player has left it to the server's bot; see client_set_away(). */
    bool predicting;  /* The eel is being steered from here, and `forecast` is in use. */
    bool resample_input;
    ClockSync clock;               /* of the forecast */
    int64_t first_sent, last_sent; /* ticks */
    double sent_at;
    double send_offsets[2 * MAX_COMMAND_LEAD]; /* a ring, by tick: the tempo's offset when each was
                                                  sent */
} Client;

/* Checks that a server of this protocol version answers, without joining. It closes the socket. */
bool client_probe(int socket, Error *error);

/* It takes the socket over, and says hello. */
Client *client_create(int socket, const Hello *hello, ClientHooks visitor, double now);
void client_destroy(Client *client);
/* Hears the server, steers and sends. It never waits. After a failure only what is shown is of
 * any use. */
bool client_advance(Client *client, double now, Error *error);
/* Advances by the real clock until there is something to show. */
bool client_wait_for_snapshot(Client *client, Error *error);
/* Has the tick that is under way steered again, so that a key shows in the very next frame. */
void client_resample_input(Client *client);
/* While the player is away no commands are sent, so the server's bot steers the eel. */
void client_set_away(Client *client, bool away);
#endif
