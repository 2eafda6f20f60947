#include "net/server/peer.h"

#include <string.h>
#include <sys/socket.h>

enum { MOUTHFUL = 4096, STAGE_PIECE = 64 << 10 };

Guest guest_open(int socket, double now)
{
    /* Left to itself, the system would hide minutes of backlog. */
    const int room = STAGE_PIECE;
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
    return (Guest){.wire = wire_open(socket, CLIENT_CHUNK_LIMIT),
                   .eel = NOT_FOUND,
                   .came = now,
                   .heard = now,
                   .took = now,
                   .fed = now - BURST_SECONDS};
}

void guest_close(Guest *guest)
{
    const bool between_chunks = guest->phase != GUEST_LOADING || guest->stage_sent == 0;
    if (between_chunks)
        protocol_say_farewell(&guest->wire.out, guest->fault);
    wire_send(&guest->wire);
    /* To close with bytes unread is to reset the connection, which may lose the farewell. */
    wire_receive(&guest->wire, MOUTHFUL);
    wire_close(&guest->wire);
}

static void blame(Guest *guest, const char *fault)
{
    guest->fault = guest->fault ? guest->fault : fault;
}

static void top_up(double *spare, double rate, double seconds)
{
    *spare = fmin(*spare + rate * seconds, rate * BURST_SECONDS);
}

static bool understand(Guest *guest, const Chunk *chunk, int64_t next)
{
    if (guest->phase == GUEST_STRANGER) {
        if (!chunk_is(chunk, HELLO_TAG) || !protocol_hear_hello(chunk->payload, &guest->hello))
            return false;
        guest->phase = GUEST_LOADING;
    } else if (chunk_is(chunk, COMMANDS_TAG)) {
        Commands commands;
        if (!protocol_hear_commands(chunk->payload, &commands))
            return false;
        orders_file(&guest->orders, &commands, next);
    }
    return true;
}

void guest_hear(Guest *guest, int64_t next, double now)
{
    static const char *const faults[] = {[WIRE_SOUND] = NULL,
                                         [WIRE_CLOSED] = "the connection was closed",
                                         [WIRE_FOREIGN] = "the client is not eeltank",
                                         [WIRE_OTHER_VERSION] =
                                             "the client speaks another version of the protocol",
                                         [WIRE_GARBLED] = "what the client sent was garbled"};
    top_up(&guest->spare_bytes, MOST_BYTE_RATE, now - guest->fed);
    top_up(&guest->spare_chunks, MOST_CHUNK_RATE, now - guest->fed);
    guest->fed = now;
    guest->spare_bytes -= wire_receive(&guest->wire, MOUTHFUL);
    for (Chunk chunk; !guest->fault && wire_take(&guest->wire, &chunk);) {
        guest->heard = now;
        guest->spare_chunks--;
        if (!understand(guest, &chunk, next))
            blame(guest, faults[WIRE_GARBLED]);
    }
    blame(guest, faults[guest->wire.state]);
    if (guest->spare_bytes < 0 || guest->spare_chunks < 0)
        blame(guest, "the client sent too much, too fast");
    if (now - guest->heard > (guest->phase == GUEST_STRANGER ? HANDSHAKE_TIMEOUT : SILENCE_LIMIT))
        blame(guest, "the client fell silent");
}

static void queue(Guest *guest, const uint8_t *bytes, int count)
{
    Bytes *out = &guest->wire.out;
    LIST_RESERVE(*out, out->count + count);
    memcpy(out->items + out->count, bytes, (size_t)count);
    out->count += count;
}

static int backlog_of(const Guest *guest)
{
    return guest->wire.out.count - guest->wire.sent;
}

static bool is_silent(const Guest *guest, double now)
{
    return now - guest->heard > STALL_SECONDS;
}

bool guest_wants_keyframe(const Guest *guest, double now)
{
    return guest->phase == GUEST_READY && !is_silent(guest, now) && backlog_of(guest) == 0;
}

void guest_tell(Guest *guest, const Seat *seat, const Bytes *reel, double now)
{
    if (is_silent(guest, now) || backlog_of(guest) > MOST_BACKLOG) {
        guest->phase = GUEST_READY;
        return;
    }
    protocol_say_seat(&guest->wire.out, seat);
    queue(guest, reel->items, reel->count);
}

/* A piece at a time, so that the one copy of a large stage serves every guest. */
static void queue_stage(Guest *guest, const Bytes *stage)
{
    const int piece = int_min(stage->count - guest->stage_sent, STAGE_PIECE - backlog_of(guest));
    queue(guest, stage->items + guest->stage_sent, piece);
    guest->stage_sent += piece;
}

void guest_send(Guest *guest, const Bytes *stage, double now)
{
    const bool loading = guest->phase == GUEST_LOADING;
    if (loading)
        queue_stage(guest, stage);
    const int backlog = backlog_of(guest);
    const int left = wire_send(&guest->wire);
    if (left == 0 || left < backlog)
        guest->took = now;
    /* Until it has the stage, to be taking that is sign enough of life. */
    if (loading)
        guest->heard = fmax(guest->heard, guest->took);

    /* The system makes room for more only once much of what it holds has gone. */
    const double patience =
        loading ? HANDSHAKE_TIMEOUT + STAGE_PIECE / LEAST_STAGE_RATE : SILENCE_LIMIT;
    const double due = guest->came + patience + (double)guest->stage_sent / LEAST_STAGE_RATE;
    if (now - guest->took > patience || (loading && now > due))
        blame(guest, "the connection is too slow to keep up");
    if (loading && guest->stage_sent == stage->count && left == 0)
        guest->phase = GUEST_READY;
}
