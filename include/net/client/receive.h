/* net/client/receive.h: what a server sends, once it has been checked. Times are in seconds. */
#ifndef EELTANK_NET_CLIENT_RECEIVE_H
#define EELTANK_NET_CLIENT_RECEIVE_H
#include "format/recording/block.h"
#include "net/connection.h"
#include "net/protocol.h"

enum { MAX_SNAPSHOT_OBJECTS = 50000 }; /* in one moment */

typedef enum {
    RECEIVED_NOTHING,
    RECEIVED_SNAPSHOT,
    RECEIVED_NEW_STAGE, /* and its first moment */
    RECEIVED_END,
} ReceiveResult;

typedef struct {
    Connection connection;
    Stage *stage; /* of the moment; NULL before the first */
    Snapshot snapshot;
    PlayerState state; /* which fits it */
    Logins logins;

    Stage *next_stage, *old_stage;
    int stage_number; /* of the last to come */
    PlayerState next_state;
    bool has_next_state; /* a reel is due for that */
    BlockReader reader;
    double now, received_at, snapshot_at;
    double tick_credit, stage_credit; /* how many more it may send, before more time has passed */
} Receiver;

/* It takes the socket over. */
Receiver receiver_open(int socket, double now);
void receiver_close(Receiver *feed);
/* Reads what has come. The stage before the last RECEIVED_NEW_STAGE is destroyed. */
void receiver_read(Receiver *feed, double now);
/* Takes the next moment of what was read. After RECEIVED_NEW_STAGE, receive before taking more. */
ReceiveResult receiver_next(Receiver *feed, Error *why_ended);
#endif
