#include "net/server/peer.h"

#include <string.h>
#include <sys/socket.h>

enum { MOUTHFUL = 4096, STAGE_PIECE = 64 << 10 };

Peer peer_open(int socket, double now)
{
    /* Left to itself, the system would hide minutes of backlog. */
    const int room = STAGE_PIECE;
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
    return (Peer){.connection = connection_open(socket, CLIENT_CHUNK_LIMIT),
                  .eel = NOT_FOUND,
                  .connected_at = now,
                  .received_at = now,
                  .sent_at = now,
                  .refilled_at = now - BURST_SECONDS};
}

void peer_close(Peer *guest)
{
    const bool between_chunks = guest->phase != PEER_LOADING || guest->stage_sent == 0;
    if (between_chunks)
        protocol_write_disconnect(&guest->connection.out, guest->drop_reason);
    connection_send(&guest->connection);
    /* To close with bytes unread is to reset the connection, which may lose the farewell. */
    connection_receive(&guest->connection, MOUTHFUL);
    connection_close(&guest->connection);
}

static void blame(Peer *guest, const char *fault)
{
    guest->drop_reason = guest->drop_reason ? guest->drop_reason : fault;
}

static void top_up(double *spare, double rate, double seconds)
{
    *spare = fmin(*spare + rate * seconds, rate * BURST_SECONDS);
}

static bool understand(Peer *guest, const Chunk *chunk, int64_t next)
{
    if (guest->phase == PEER_HANDSHAKE) {
        if (!chunk_is(chunk, HELLO_TAG) || !protocol_read_hello(chunk->payload, &guest->hello))
            return false;
        guest->phase = PEER_LOADING;
    } else if (chunk_is(chunk, COMMANDS_TAG)) {
        Commands commands;
        if (!protocol_read_commands(chunk->payload, &commands))
            return false;
        input_queue_add(&guest->inputs, &commands, next);
    }
    return true;
}

void peer_receive(Peer *guest, int64_t next, double now)
{
    static const char *const faults[] = {
        [CONNECTION_OPEN] = NULL,
        [CONNECTION_CLOSED] = "the connection was closed",
        [CONNECTION_BAD_MAGIC] = "the client is not eeltank",
        [CONNECTION_BAD_VERSION] = "the client speaks another version of the protocol",
        [CONNECTION_BAD_CHUNK] = "what the client sent was garbled"};
    top_up(&guest->byte_tokens, MAX_BYTE_RATE, now - guest->refilled_at);
    top_up(&guest->chunk_tokens, MAX_CHUNK_RATE, now - guest->refilled_at);
    guest->refilled_at = now;
    guest->byte_tokens -= connection_receive(&guest->connection, MOUTHFUL);
    for (Chunk chunk; !guest->drop_reason && connection_next_chunk(&guest->connection, &chunk);) {
        guest->received_at = now;
        guest->chunk_tokens--;
        if (!understand(guest, &chunk, next))
            blame(guest, faults[CONNECTION_BAD_CHUNK]);
    }
    blame(guest, faults[guest->connection.state]);
    if (guest->byte_tokens < 0 || guest->chunk_tokens < 0)
        blame(guest, "the client sent too much, too fast");
    if (now - guest->received_at >
        (guest->phase == PEER_HANDSHAKE ? HANDSHAKE_TIMEOUT : SILENCE_LIMIT))
        blame(guest, "the client fell silent");
}

static void queue(Peer *guest, const uint8_t *bytes, int count)
{
    Bytes *out = &guest->connection.out;
    LIST_RESERVE(*out, out->count + count);
    memcpy(out->items + out->count, bytes, (size_t)count);
    out->count += count;
}

static int backlog_of(const Peer *guest)
{
    return guest->connection.out.count - guest->connection.sent;
}

static bool is_silent(const Peer *guest, double now)
{
    return now - guest->received_at > STALL_SECONDS;
}

bool peer_wants_keyframe(const Peer *guest, double now)
{
    return guest->phase == PEER_READY && !is_silent(guest, now) && backlog_of(guest) == 0;
}

void peer_queue_snapshot(Peer *guest, const PlayerState *seat, const Bytes *reel, double now)
{
    if (is_silent(guest, now) || backlog_of(guest) > MAX_BACKLOG) {
        guest->phase = PEER_READY;
        return;
    }
    protocol_write_player_state(&guest->connection.out, seat);
    queue(guest, reel->items, reel->count);
}

/* A piece at a time, so that the one copy of a large stage serves every guest. */
static void queue_stage(Peer *guest, const Bytes *stage)
{
    const int piece = int_min(stage->count - guest->stage_sent, STAGE_PIECE - backlog_of(guest));
    queue(guest, stage->items + guest->stage_sent, piece);
    guest->stage_sent += piece;
}

void peer_send(Peer *guest, const Bytes *stage, double now)
{
    const bool loading = guest->phase == PEER_LOADING;
    if (loading)
        queue_stage(guest, stage);
    const int backlog = backlog_of(guest);
    const int left = connection_send(&guest->connection);
    if (left == 0 || left < backlog)
        guest->sent_at = now;
    /* Until it has the stage, to be taking that is sign enough of life. */
    if (loading)
        guest->received_at = fmax(guest->received_at, guest->sent_at);

    /* The system makes room for more only once much of what it holds has gone. */
    const double patience =
        loading ? HANDSHAKE_TIMEOUT + STAGE_PIECE / MIN_STAGE_RATE : SILENCE_LIMIT;
    const double due = guest->connected_at + patience + (double)guest->stage_sent / MIN_STAGE_RATE;
    if (now - guest->sent_at > patience || (loading && now > due))
        blame(guest, "the connection is too slow to keep up");
    if (loading && guest->stage_sent == stage->count && left == 0)
        guest->phase = PEER_READY;
}
