/* Reads from and writes to one client, and decides when it must be dropped. */
#include "net/server/peer.h"

#include <string.h>
#include <sys/socket.h>

enum { READ_SIZE = 4096, STAGE_PIECE = 64 << 10 };

Peer peer_open(int socket, double now)
{
    /* With its default send buffer, the system would hide minutes of backlog. */
    const int buffer_size = STAGE_PIECE;
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &buffer_size, sizeof buffer_size);
    return (Peer){.connection = connection_open(socket, CLIENT_CHUNK_LIMIT),
                  .eel = NOT_FOUND,
                  .connected_at = now,
                  .received_at = now,
                  .sent_at = now,
                  .refilled_at = now - BURST_SECONDS};
}

void peer_close(Peer *peer)
{
    const bool between_chunks = peer->phase != PEER_LOADING || peer->stage_sent == 0;
    if (between_chunks)
        protocol_write_disconnect(&peer->connection.out, peer->drop_reason);
    connection_send(&peer->connection);
    /* Closing with bytes unread resets the connection, which may lose the last message. */
    connection_receive(&peer->connection, READ_SIZE);
    connection_close(&peer->connection);
}

static void drop(Peer *peer, const char *reason)
{
    peer->drop_reason = peer->drop_reason ? peer->drop_reason : reason;
}

static void refill_tokens(double *tokens, double rate, double seconds)
{
    *tokens = fmin(*tokens + rate * seconds, rate * BURST_SECONDS);
}

static bool handle_chunk(Peer *peer, const Chunk *chunk, int64_t next_tick)
{
    if (peer->phase == PEER_HANDSHAKE) {
        if (!chunk_is(chunk, HELLO_TAG) || !protocol_read_hello(chunk->payload, &peer->hello))
            return false;
        peer->phase = PEER_LOADING;
    } else if (chunk_is(chunk, COMMANDS_TAG)) {
        Commands commands;
        if (!protocol_read_commands(chunk->payload, &commands))
            return false;
        input_queue_add(&peer->inputs, &commands, next_tick);
    }
    return true;
}

void peer_receive(Peer *peer, int64_t next_tick, double now)
{
    static const char *const reasons[] = {
        [CONNECTION_OPEN] = NULL,
        [CONNECTION_CLOSED] = "the connection was closed",
        [CONNECTION_BAD_MAGIC] = "the client is not eeltank",
        [CONNECTION_BAD_VERSION] = "the client speaks another version of the protocol",
        [CONNECTION_BAD_CHUNK] = "what the client sent was garbled"};
    refill_tokens(&peer->byte_tokens, MAX_BYTE_RATE, now - peer->refilled_at);
    refill_tokens(&peer->chunk_tokens, MAX_CHUNK_RATE, now - peer->refilled_at);
    peer->refilled_at = now;
    peer->byte_tokens -= connection_receive(&peer->connection, READ_SIZE);
    for (Chunk chunk; !peer->drop_reason && connection_next_chunk(&peer->connection, &chunk);) {
        peer->received_at = now;
        peer->chunk_tokens--;
        if (!handle_chunk(peer, &chunk, next_tick))
            drop(peer, reasons[CONNECTION_BAD_CHUNK]);
    }
    drop(peer, reasons[peer->connection.state]);
    if (peer->byte_tokens < 0 || peer->chunk_tokens < 0)
        drop(peer, "the client sent too much, too fast");
    if (now - peer->received_at >
        (peer->phase == PEER_HANDSHAKE ? HANDSHAKE_TIMEOUT : SILENCE_LIMIT))
        drop(peer, "the client fell silent");
}

static void queue_bytes(Peer *peer, const uint8_t *bytes, int count)
{
    Bytes *out = &peer->connection.out;
    LIST_RESERVE(*out, out->count + count);
    memcpy(out->items + out->count, bytes, (size_t)count);
    out->count += count;
}

static int backlog_of(const Peer *peer)
{
    return peer->connection.out.count - peer->connection.sent;
}

static bool is_silent(const Peer *peer, double now)
{
    return now - peer->received_at > STALL_SECONDS;
}

bool peer_wants_keyframe(const Peer *peer, double now)
{
    return peer->phase == PEER_READY && !is_silent(peer, now) && backlog_of(peer) == 0;
}

void peer_queue_snapshot(Peer *peer, const PlayerState *state, const Bytes *block, double now)
{
    if (is_silent(peer, now) || backlog_of(peer) > MAX_BACKLOG) {
        peer->phase = PEER_READY;
        return;
    }
    protocol_write_player_state(&peer->connection.out, state);
    queue_bytes(peer, block->items, block->count);
}

/* The stage is queued a piece at a time, so that one copy of it serves every peer. */
static void queue_stage(Peer *peer, const Bytes *stage)
{
    const int piece = int_min(stage->count - peer->stage_sent, STAGE_PIECE - backlog_of(peer));
    queue_bytes(peer, stage->items + peer->stage_sent, piece);
    peer->stage_sent += piece;
}

void peer_send(Peer *peer, const Bytes *stage, double now)
{
    const bool loading = peer->phase == PEER_LOADING;
    if (loading)
        queue_stage(peer, stage);
    const int backlog = backlog_of(peer);
    const int left = connection_send(&peer->connection);
    if (left == 0 || left < backlog)
        peer->sent_at = now;
    /* While the client downloads the stage, progress counts as a sign of life. */
    if (loading)
        peer->received_at = fmax(peer->received_at, peer->sent_at);

    /* The system accepts more bytes only once much of its buffer has drained. */
    const double timeout =
        loading ? HANDSHAKE_TIMEOUT + STAGE_PIECE / MIN_STAGE_RATE : SILENCE_LIMIT;
    const double deadline =
        peer->connected_at + timeout + (double)peer->stage_sent / MIN_STAGE_RATE;
    if (now - peer->sent_at > timeout || (loading && now > deadline))
        drop(peer, "the connection is too slow to keep up");
    if (loading && peer->stage_sent == stage->count && left == 0)
        peer->phase = PEER_READY;
}
