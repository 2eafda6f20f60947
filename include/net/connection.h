/* net/connection.h: chunks going both ways over a socket, without ever waiting for it. */
#ifndef EELTANK_NET_CONNECTION_H
#define EELTANK_NET_CONNECTION_H
#include "format/recording/chunk.h"
#include "format/recording/version.h"

#define WIRE_MAGIC "EELWIRE\x1a"
/* The wire carries stages and reels, so its version rises with theirs. */
enum { WIRE_VERSION = FORMAT_VERSION + 1 };

typedef enum {
    WIRE_SOUND,
    WIRE_CLOSED,  /* by the other end, or by the system */
    WIRE_FOREIGN, /* the other end is not eeltank */
    WIRE_OTHER_VERSION,
    WIRE_GARBLED,
} WireState;

typedef struct {
    int socket;
    int limit;        /* of a payload that comes in */
    WireState state;  /* once it is not sound, it stays so */
    uint32_t version; /* of the other end; 0 until it has greeted */
    Bytes in, out;    /* chunks to be sent are appended to `out` */
    int taken, sent;  /* of those */
} Wire;

/* It takes the socket over, and begins with a greeting. */
Wire wire_open(int socket, int limit);
void wire_close(Wire *wire);

/* Sends as much as the socket will take. Returns how many bytes are left. */
int wire_send(Wire *wire);
/* Reads up to `most` bytes, if any have come, and returns how many. Chunks taken before go stale.
 */
int wire_receive(Wire *wire, int most);
/* The next whole chunk, if there is one. Those that came before a close are still given. */
bool wire_take(Wire *wire, Chunk *chunk);
#endif
