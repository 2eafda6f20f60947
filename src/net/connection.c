#include "net/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Writing to a closed socket must not raise SIGPIPE. Systems have one way or the other. */
#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0
#endif

Connection connection_open(int socket, int limit)
{
    const int yes = 1;
    fcntl(socket, F_SETFL, fcntl(socket, F_GETFL) | O_NONBLOCK);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
#ifdef SO_NOSIGPIPE
    setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &yes, sizeof yes);
#endif
    Connection wire = {.socket = socket, .max_payload = limit};
    stream_header_append(&wire.out, PROTOCOL_MAGIC, PROTOCOL_VERSION);
    return wire;
}

void connection_close(Connection *wire)
{
    close(wire->socket);
    free(wire->in.items);
    free(wire->out.items);
}

static void drop_front(Bytes *bytes, int *used)
{
    bytes->count -= *used;
    if (*used > 0)
        memmove(bytes->items, bytes->items + *used, (size_t)bytes->count);
    *used = 0;
}

static bool would_wait(void)
{
    return errno == EAGAIN || errno == EINTR || (EWOULDBLOCK != EAGAIN && errno == EWOULDBLOCK);
}

/* A failure to send is left for reading to find, so that the other end's last words are heard. */
int connection_send(Connection *wire)
{
    Bytes *out = &wire->out;
    if (wire->sent < out->count) {
        const ssize_t sent = send(wire->socket, out->items + wire->sent,
                                  (size_t)(out->count - wire->sent), MSG_NOSIGNAL);
        wire->sent = sent >= 0 ? wire->sent + (int)sent : would_wait() ? wire->sent : out->count;
    }
    if (wire->sent > out->count / 2)
        drop_front(out, &wire->sent);
    return out->count - wire->sent;
}

int connection_receive(Connection *wire, int most)
{
    if (wire->state != CONNECTION_OPEN)
        return 0;
    drop_front(&wire->in, &wire->taken);
    LIST_RESERVE(wire->in, wire->in.count + most);
    const ssize_t count = recv(wire->socket, wire->in.items + wire->in.count, (size_t)most, 0);
    if (count == 0 || (count < 0 && !would_wait()))
        wire->state = CONNECTION_CLOSED;
    wire->in.count += count > 0 ? (int)count : 0;
    return count > 0 ? (int)count : 0;
}

static void take_greeting(Connection *wire)
{
    wire->version = stream_header_read(wire->in.items, PROTOCOL_MAGIC);
    wire->taken = STREAM_HEADER_SIZE;
    if (wire->version != PROTOCOL_VERSION)
        wire->state = wire->version ? CONNECTION_BAD_VERSION : CONNECTION_BAD_MAGIC;
}

bool connection_next_chunk(Connection *wire, Chunk *chunk)
{
    if (wire->state <= CONNECTION_CLOSED && !wire->version && wire->in.count >= STREAM_HEADER_SIZE)
        take_greeting(wire);
    const int waiting = wire->in.count - wire->taken;
    if (wire->state > CONNECTION_CLOSED || !wire->version || waiting < CHUNK_HEADER_SIZE)
        return false;
    const uint8_t *head = wire->in.items + wire->taken;
    const int size = chunk_size(head, wire->max_payload);
    if (size > waiting)
        return false;
    if (size < 0 || !chunk_open(chunk, head, size)) {
        wire->state = CONNECTION_BAD_CHUNK;
        return false;
    }
    wire->taken += size;
    return true;
}
