/* net/server/peer.h: the server's state for one client: its handshake, rate limits and timeouts.
 *
 * Nothing here blocks, and each call does a bounded amount of work. Times are in seconds. */
#ifndef EELTANK_NET_SERVER_PEER_H
#define EELTANK_NET_SERVER_PEER_H
#include "net/connection.h"
#include "net/server/input_queue.h"

enum {
    MAX_BYTE_RATE = 16 << 10, /* The bytes that a client may send in a second. */
    MAX_CHUNK_RATE = 300,     /* The chunks that a client may send in a second. */
    /* A client may save up so many seconds' worth of each. */
    BURST_SECONDS = 5,
    MAX_BACKLOG = 256 << 10,  /* Snapshots are skipped while more bytes are unsent. */
    STALL_SECONDS = 2,        /* Snapshots are skipped after a longer silence. */
    MIN_STAGE_RATE = 4 << 10, /* The slowest download of the stage, in bytes a second. */
};

typedef enum {
    PEER_HANDSHAKE, /* The client has not sent its Hello. */
    PEER_LOADING,   /* The client is being sent the stage. */
    PEER_READY,     /* The client awaits a keyframe: it is new, or has missed snapshots. */
    PEER_STREAMING,
} PeerPhase;

typedef struct {
    Connection connection;
    PeerPhase phase;
    const char *drop_reason; /* Why the client must be disconnected, or NULL. */
    Hello hello;
    int eel; /* The client's eel, or NOT_FOUND. */
    InputQueue inputs;
    int stage_sent; /* The bytes of the stage that have been queued. */
    double connected_at, received_at, sent_at,
        /* When the client connected, last sent a chunk, last accepted bytes, and was last given
         * tokens. */
        refilled_at;
    double byte_tokens, chunk_tokens; /* The token buckets of the two rate limits. */
} Peer;

/* Takes ownership of the socket. */
Peer peer_open(int socket, double now);
/* Sends the drop reason if it can, and closes the socket. */
void peer_close(Peer *peer);

/* Reads what the client has sent. `next_tick` is the first tick not yet simulated. */
void peer_receive(Peer *peer, int64_t next_tick, double now);
/* Whether the peer is in PEER_READY, has been heard lately and has nothing left to be sent. */
bool peer_wants_keyframe(const Peer *peer, double now);
/* Queues a player state and its snapshot block. A peer whose link has stalled goes back to
 * PEER_READY instead, so that it resumes in the present and costs no memory meanwhile. */
void peer_queue_snapshot(Peer *peer, const PlayerState *state, const Bytes *block, double now);
/* Sends as much as the socket accepts, of the stage's chunk or of what is queued. */
void peer_send(Peer *peer, const Bytes *stage, double now);
#endif
