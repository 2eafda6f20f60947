/* net/client/receive.h: what a server sends, once it has been checked. Times are in seconds. */
#ifndef EELTANK_NET_CLIENT_RECEIVE_H
#define EELTANK_NET_CLIENT_RECEIVE_H
#include "format/recording/block.h"
#include "net/protocol.h"
#include "net/connection.h"

enum { FEED_MOST_THINGS = 50000 }; /* in one moment */

typedef enum {
    FEED_NOTHING,
    FEED_MOMENT,
    FEED_NEW_STAGE, /* and its first moment */
    FEED_ENDED,
} FeedNews;

typedef struct {
    Wire wire;
    Stage *stage; /* of the moment; NULL before the first */
    Moment moment;
    Seat seat; /* which fits it */
    Logins logins;

    Stage *coming, *retired;
    int stage_number; /* of the last to come */
    Seat next_seat;
    bool seated; /* a reel is due for that */
    ReelReader reader;
    double now, heard_at, moment_at;
    double tick_credit, stage_credit; /* how many more it may send, before more time has passed */
} Feed;

/* It takes the socket over. */
Feed feed_open(int socket, double now);
void feed_close(Feed *feed);
/* Reads what has come. The stage before the last FEED_NEW_STAGE is destroyed. */
void feed_receive(Feed *feed, double now);
/* Takes the next moment of what was read. After FEED_NEW_STAGE, receive before taking more. */
FeedNews feed_next(Feed *feed, Error *why_ended);
#endif
