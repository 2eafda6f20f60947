/* Buffers a non-blocking socket, and splits what arrives into chunks. */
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

Connection connection_open(int socket, int max_payload)
{
    const int yes = 1;
    fcntl(socket, F_SETFL, fcntl(socket, F_GETFL) | O_NONBLOCK);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
#ifdef SO_NOSIGPIPE
    setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &yes, sizeof yes);
#endif
    Connection connection = {.socket = socket, .max_payload = max_payload};
    stream_header_append(&connection.out, PROTOCOL_MAGIC, PROTOCOL_VERSION);
    return connection;
}

void connection_close(Connection *connection)
{
    close(connection->socket);
    free(connection->in.items);
    free(connection->out.items);
}

static void drop_front(Bytes *bytes, int *used)
{
    bytes->count -= *used;
    if (*used > 0)
        memmove(bytes->items, bytes->items + *used, (size_t)bytes->count);
    *used = 0;
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR || (EWOULDBLOCK != EAGAIN && errno == EWOULDBLOCK);
}

/* A failure to send is left for reading to find, so that the other end's last message is read. */
int connection_send(Connection *connection)
{
    Bytes *out = &connection->out;
    if (connection->sent < out->count) {
        const ssize_t sent = send(connection->socket, out->items + connection->sent,
                                  (size_t)(out->count - connection->sent), MSG_NOSIGNAL);
        if (sent >= 0)
            connection->sent += (int)sent;
        else if (!would_block())
            connection->sent = out->count;
    }
    if (connection->sent > out->count / 2)
        drop_front(out, &connection->sent);
    return out->count - connection->sent;
}

int connection_receive(Connection *connection, int max_bytes)
{
    if (connection->state != CONNECTION_OPEN)
        return 0;
    drop_front(&connection->in, &connection->taken);
    LIST_RESERVE(connection->in, connection->in.count + max_bytes);
    const ssize_t count =
        recv(connection->socket, connection->in.items + connection->in.count, (size_t)max_bytes, 0);
    if (count == 0 || (count < 0 && !would_block()))
        connection->state = CONNECTION_CLOSED;
    connection->in.count += count > 0 ? (int)count : 0;
    return count > 0 ? (int)count : 0;
}

static void read_stream_header(Connection *connection)
{
    connection->version = stream_header_read(connection->in.items, PROTOCOL_MAGIC);
    connection->taken = STREAM_HEADER_SIZE;
    if (connection->version != PROTOCOL_VERSION)
        connection->state = connection->version ? CONNECTION_BAD_VERSION : CONNECTION_BAD_MAGIC;
}

/* Bytes that arrived before a close can still be read. Those after a protocol error cannot. */
static bool is_readable(const Connection *connection)
{
    return connection->state == CONNECTION_OPEN || connection->state == CONNECTION_CLOSED;
}

bool connection_next_chunk(Connection *connection, Chunk *chunk)
{
    if (is_readable(connection) && !connection->version &&
        connection->in.count >= STREAM_HEADER_SIZE)
        read_stream_header(connection);
    const int waiting = connection->in.count - connection->taken;
    if (!is_readable(connection) || !connection->version || waiting < CHUNK_HEADER_SIZE)
        return false;
    const uint8_t *header = connection->in.items + connection->taken;
    const int size = chunk_size(header, connection->max_payload);
    if (size > waiting)
        return false;
    if (size < 0 || !chunk_open(chunk, header, size)) {
        connection->state = CONNECTION_BAD_CHUNK;
        return false;
    }
    connection->taken += size;
    return true;
}
