/* net/connection.h: a non-blocking socket that carries chunks (framed messages) in both
 * directions. */
#ifndef EELTANK_NET_CONNECTION_H
#define EELTANK_NET_CONNECTION_H
#include "format/recording/chunk.h"
#include "format/recording/version.h"

#define PROTOCOL_MAGIC "EELWIRE\x1a"
/* The protocol carries stages and snapshot blocks, so its version rises with their format's. */
enum { PROTOCOL_VERSION = FORMAT_VERSION + 1 };

typedef enum {
    CONNECTION_OPEN,
    CONNECTION_CLOSED,    /* The other end or the system closed it. */
    CONNECTION_BAD_MAGIC, /* The other end is not eeltank. */
    CONNECTION_BAD_VERSION,
    CONNECTION_BAD_CHUNK,
} ConnectionState;

typedef struct {
    int socket;
    int max_payload;       /* The largest payload that is accepted, in bytes. */
    ConnectionState state; /* It never returns to CONNECTION_OPEN. */
    uint32_t version;      /* The other end's protocol version, or 0 until its header arrives. */
    Bytes in, out;         /* To send a chunk, append it to `out`. */
    int taken, sent;       /* The bytes of `in` that were consumed, and of `out` that were sent. */
} Connection;

/* Takes ownership of the socket, and queues the stream header. */
Connection connection_open(int socket, int max_payload);
void connection_close(Connection *connection);

/* Sends as much as the socket will take. Returns how many bytes are left. */
int connection_send(Connection *connection);
/* Reads up to `max_bytes` and returns the count. It invalidates the chunks that were taken
 * before. */
int connection_receive(Connection *connection, int max_bytes);
/* Takes the next whole chunk, or returns false. Chunks that arrived before a close are still
 * given. */
bool connection_next_chunk(Connection *connection, Chunk *chunk);
#endif
