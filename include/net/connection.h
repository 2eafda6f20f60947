/* net/connection.h: chunks going both ways over a socket, without ever waiting for it. */
#ifndef EELTANK_NET_CONNECTION_H
#define EELTANK_NET_CONNECTION_H
#include "format/recording/chunk.h"
#include "format/recording/version.h"

#define PROTOCOL_MAGIC "EELWIRE\x1a"
/* The wire carries stages and reels, so its version rises with theirs. */
enum { PROTOCOL_VERSION = FORMAT_VERSION + 1 };

typedef enum {
    CONNECTION_OPEN,
    CONNECTION_CLOSED,    /* by the other end, or by the system */
    CONNECTION_BAD_MAGIC, /* the other end is not eeltank */
    CONNECTION_BAD_VERSION,
    CONNECTION_BAD_CHUNK,
} ConnectionState;

typedef struct {
    int socket;
    int max_payload;       /* of a payload that comes in */
    ConnectionState state; /* once it is not sound, it stays so */
    uint32_t version;      /* of the other end; 0 until it has greeted */
    Bytes in, out;         /* chunks to be sent are appended to `out` */
    int taken, sent;       /* of those */
} Connection;

/* It takes the socket over, and begins with a greeting. */
Connection connection_open(int socket, int limit);
void connection_close(Connection *wire);

/* Sends as much as the socket will take. Returns how many bytes are left. */
int connection_send(Connection *wire);
/* Reads up to `most` bytes, if any have come, and returns how many. Chunks taken before go stale.
 */
int connection_receive(Connection *wire, int most);
/* The next whole chunk, if there is one. Those that came before a close are still given. */
bool connection_next_chunk(Connection *wire, Chunk *chunk);
#endif
