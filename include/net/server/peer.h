/* net/server/peer.h: one client as the server sees it, and all that it is held to.
 *
 * Nothing here waits, and each call does a bounded amount of work. Times are in seconds. */
#ifndef EELTANK_NET_SERVER_PEER_H
#define EELTANK_NET_SERVER_PEER_H
#include "net/connection.h"
#include "net/server/input_queue.h"

enum {
    MAX_BYTE_RATE = 16 << 10, /* a second, from a client; it may save up BURST_SECONDS' worth */
    MAX_CHUNK_RATE = 300,     /* likewise */
    BURST_SECONDS = 5,
    MAX_BACKLOG = 256 << 10,  /* bytes that it has yet to take, beyond which reels are skipped */
    STALL_SECONDS = 2,        /* of silence, beyond which reels are skipped */
    MIN_STAGE_RATE = 4 << 10, /* bytes a second at which it must take the stage */
};

typedef enum {
    PEER_HANDSHAKE, /* it has not said hello */
    PEER_LOADING,   /* it is being sent the stage */
    PEER_READY,     /* for a keyframe: it is new, or has missed reels */
    PEER_STREAMING,
} PeerPhase;

typedef struct {
    Connection connection;
    PeerPhase phase;
    const char *drop_reason; /* why it must go, or NULL */
    Hello hello;
    int eel; /* or NOT_FOUND */
    InputQueue inputs;
    int stage_sent; /* bytes */
    double connected_at, received_at, sent_at,
        refilled_at;                  /* when it last spoke, took bytes, and was given allowance */
    double byte_tokens, chunk_tokens; /* what is left of that allowance */
} Peer;

/* It takes the socket over. */
Peer peer_open(int socket, double now);
/* Tells it its fault, if that can be done. */
void peer_close(Peer *guest);

/* Takes in what it has sent. `next` is the first tick that is yet to be. */
void peer_receive(Peer *guest, int64_t next, double now);
/* Whether it is ready, has spoken lately and has taken all that was queued. */
bool peer_wants_keyframe(const Peer *guest, double now);
/* Queues a seat and its reel. A guest whose link has stalled goes back to PEER_READY instead, so
 * that it resumes in the present and costs no memory meanwhile. */
void peer_queue_snapshot(Peer *guest, const PlayerState *seat, const Bytes *reel, double now);
/* Sends what it will take, of the stage's chunk or of what is queued. */
void peer_send(Peer *guest, const Bytes *stage, double now);
#endif
