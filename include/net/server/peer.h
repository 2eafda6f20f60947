/* net/server/peer.h: one client as the server sees it, and all that it is held to.
 *
 * Nothing here waits, and each call does a bounded amount of work. Times are in seconds. */
#ifndef EELTANK_NET_SERVER_PEER_H
#define EELTANK_NET_SERVER_PEER_H
#include "net/server/input_queue.h"
#include "net/connection.h"

enum {
    MOST_BYTE_RATE = 16 << 10, /* a second, from a client; it may save up BURST_SECONDS' worth */
    MOST_CHUNK_RATE = 300,     /* likewise */
    BURST_SECONDS = 5,
    MOST_BACKLOG = 256 << 10,   /* bytes that it has yet to take, beyond which reels are skipped */
    STALL_SECONDS = 2,          /* of silence, beyond which reels are skipped */
    LEAST_STAGE_RATE = 4 << 10, /* bytes a second at which it must take the stage */
};

typedef enum {
    GUEST_STRANGER, /* it has not said hello */
    GUEST_LOADING,  /* it is being sent the stage */
    GUEST_READY,    /* for a keyframe: it is new, or has missed reels */
    GUEST_FOLLOWING,
} GuestPhase;

typedef struct {
    Wire wire;
    GuestPhase phase;
    const char *fault; /* why it must go, or NULL */
    Hello hello;
    int eel; /* or NOT_FOUND */
    Orders orders;
    int stage_sent;                   /* bytes */
    double came, heard, took, fed;    /* when it last spoke, took bytes, and was given allowance */
    double spare_bytes, spare_chunks; /* what is left of that allowance */
} Guest;

/* It takes the socket over. */
Guest guest_open(int socket, double now);
/* Tells it its fault, if that can be done. */
void guest_close(Guest *guest);

/* Takes in what it has sent. `next` is the first tick that is yet to be. */
void guest_hear(Guest *guest, int64_t next, double now);
/* Whether it is ready, has spoken lately and has taken all that was queued. */
bool guest_wants_keyframe(const Guest *guest, double now);
/* Queues a seat and its reel. A guest whose link has stalled goes back to GUEST_READY instead, so
 * that it resumes in the present and costs no memory meanwhile. */
void guest_tell(Guest *guest, const Seat *seat, const Bytes *reel, double now);
/* Sends what it will take, of the stage's chunk or of what is queued. */
void guest_send(Guest *guest, const Bytes *stage, double now);
#endif
