/* net/client/receive.h: reads and validates what the server sends. Times are in seconds. */
#ifndef EELTANK_NET_CLIENT_RECEIVE_H
#define EELTANK_NET_CLIENT_RECEIVE_H
#include "format/recording/block.h"
#include "net/connection.h"
#include "net/protocol.h"

enum { MAX_SNAPSHOT_OBJECTS = 50000 }; /* The most objects in one snapshot. */

typedef enum {
    RECEIVED_NOTHING,
    RECEIVED_SNAPSHOT,
    RECEIVED_NEW_STAGE, /* A new stage arrived, with its first snapshot. */
    RECEIVED_END,
} ReceiveResult;

typedef struct {
    Connection connection;
    Stage *stage; /* The snapshot's stage, or NULL before the first. The receiver owns it. */
    Snapshot snapshot;
    PlayerState state; /* The player's state, which agrees with the snapshot. */
    Logins logins;

    Stage *next_stage, *old_stage;
    int stage_number; /* The number of the last stage to arrive. */
    PlayerState next_state;
    bool has_next_state; /* `next_state` is waiting for its snapshot. */
    BlockReader reader;
    double now, received_at, snapshot_at;
    /* Token buckets, which limit how fast the server may send ticks and stages. */
    double tick_credit, stage_credit;
} Receiver;

/* Takes ownership of the socket. */
Receiver receiver_open(int socket, double now);
void receiver_close(Receiver *receiver);
/* Reads what has arrived, without blocking. It destroys the stage that the last
 * RECEIVED_NEW_STAGE replaced. */
void receiver_read(Receiver *receiver, double now);
/* Decodes the next snapshot. RECEIVED_END fills in the error. After RECEIVED_NEW_STAGE, call
 * receiver_read() before this again. */
ReceiveResult receiver_next(Receiver *receiver, Error *error);
#endif
