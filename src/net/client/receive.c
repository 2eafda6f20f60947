/* Decodes the server's chunks, and refuses any that are invalid, out of order or too frequent. */
#include "net/client/receive.h"

#include <inttypes.h>

#include "format/recording/schema.h"

enum {
    READ_SIZE = 256 << 10,                      /* The bytes that are read at a time. */
    SNAPSHOT_TIMEOUT = 2 * SILENCE_LIMIT,       /* Seconds to wait, while other chunks arrive. */
    SPARE_TICKS = SNAPSHOT_TIMEOUT * TICK_RATE, /* The snapshots of a whole stall may be skipped. */
    SPARE_STAGES = 3,
    SECONDS_PER_STAGE = 2,
};

Receiver receiver_open(int socket, double now)
{
    return (Receiver){.connection = connection_open(socket, SERVER_CHUNK_LIMIT),
                      .stage_number = NOT_FOUND,
                      .now = now,
                      .received_at = now,
                      .snapshot_at = now,
                      .tick_credit = SPARE_TICKS,
                      .stage_credit = SPARE_STAGES};
}

static void discard(Stage **stage)
{
    stage_destroy(*stage);
    *stage = NULL;
}

void receiver_close(Receiver *receiver)
{
    connection_close(&receiver->connection);
    discard(&receiver->stage);
    discard(&receiver->next_stage);
    discard(&receiver->old_stage);
    snapshot_release(&receiver->snapshot);
    block_reader_release(&receiver->reader);
}

void receiver_read(Receiver *receiver, double now)
{
    const double seconds = now - receiver->now;
    receiver->now = now;
    /* The server's clock may run slightly faster than this one. */
    receiver->tick_credit = fmin(receiver->tick_credit, SPARE_TICKS) + 1.05 * seconds * TICK_RATE;
    receiver->stage_credit =
        fmin(receiver->stage_credit + seconds / SECONDS_PER_STAGE, SPARE_STAGES);
    discard(&receiver->old_stage);
    if (connection_receive(&receiver->connection, READ_SIZE) > 0)
        receiver->received_at = now;
}

static bool refuse(Error *error, const char *what)
{
    return error_at(error, NO_LOCATION, "the server sent %s", what);
}

static bool read_stage(Receiver *receiver, ByteReader payload, Error *error)
{
    if (--receiver->stage_credit < 0)
        return refuse(error, "one tank after another, too quickly");
    receiver->stage_number = unpack_int(&payload, 0, INT32_MAX);
    discard(&receiver->next_stage);
    receiver->next_stage = payload.failed ? NULL : schema_unpack_stage(payload, SERVER_CHUNK_LIMIT);
    return receiver->next_stage || refuse(error, "a tank that makes no sense");
}

static bool read_player_state(Receiver *receiver, ByteReader payload, Error *error)
{
    if (receiver->has_next_state || !protocol_read_player_state(payload, &receiver->next_state))
        return refuse(error, "a player state that makes no sense");
    receiver->has_next_state = true;
    if (!receiver->stage)
        return true;
    const int64_t passed = receiver->next_state.tick - receiver->state.tick;
    receiver->tick_credit -= (double)passed;
    if (passed <= 0)
        return refuse(error, "a tick that goes back");
    return receiver->tick_credit >= 0 || refuse(error, "ticks faster than time passes");
}

static bool state_matches(const PlayerState *state, const Stage *stage, const Snapshot *snapshot)
{
    if (state->eel == NOT_FOUND)
        return true;
    if (state->eel >= snapshot->eels.count)
        return false;
    const Head *head = &state->head;
    const Sphere *shown = snapshot_eel_spheres(snapshot, state->eel);
    return vec3_distance(head->position, shown->centre) < 0.1f &&
           vec3_distance(head->position, stage_clamp_above(stage, head->position, 0, 0)) < 0.1f &&
           fabsf(head->stats.radius - shown->radius) < 0.1f;
}

static int count_objects(const Snapshot *snapshot)
{
    return snapshot->spheres.count + snapshot->fish.count + snapshot->neighbour_links.count +
           snapshot->crabs.count + snapshot->props.count + snapshot->events.count;
}

static bool read_snapshot(Receiver *receiver, ByteReader payload, Error *error)
{
    const Stage *stage = receiver->next_stage ? receiver->next_stage : receiver->stage;
    const BlockHeader *header = &receiver->reader.header;
    int64_t time = 0;
    if (!stage || !receiver->has_next_state)
        return refuse(error, "a snapshot out of turn");
    if (!block_reader_open(&receiver->reader, payload, SERVER_CHUNK_LIMIT) || header->count != 1 ||
        header->stage != receiver->stage_number ||
        !block_reader_next(&receiver->reader, stage, &receiver->snapshot, &time))
        return refuse(error, "a snapshot that makes no sense");
    if (count_objects(&receiver->snapshot) > MAX_SNAPSHOT_OBJECTS)
        return error_at(error, NO_LOCATION, "the server sent a snapshot of more than %d things",
                        MAX_SNAPSHOT_OBJECTS);
    if (time != receiver->next_state.tick ||
        !state_matches(&receiver->next_state, stage, &receiver->snapshot))
        return refuse(error, "a player state that does not fit its snapshot");
    receiver->state = receiver->next_state;
    receiver->has_next_state = false;
    receiver->snapshot_at = receiver->now;
    return true;
}

static bool read_logins(Receiver *receiver, ByteReader payload, Error *error)
{
    return protocol_read_logins(payload, &receiver->logins) ||
           refuse(error, "names that make no sense");
}

static bool read_disconnect(ByteReader payload, Error *error)
{
    Error reason;
    if (!protocol_read_disconnect(payload, &reason))
        return refuse(error, "a farewell that makes no sense");
    return error_at(error, NO_LOCATION, "the server said: %s", reason.text);
}

static bool read_chunk(Receiver *receiver, const Chunk *chunk, Error *error)
{
    return chunk_is(chunk, STAGE_TAG)          ? read_stage(receiver, chunk->payload, error)
           : chunk_is(chunk, PLAYER_STATE_TAG) ? read_player_state(receiver, chunk->payload, error)
           : chunk_is(chunk, SNAPSHOT_BLOCK_TAG) ? read_snapshot(receiver, chunk->payload, error)
           : chunk_is(chunk, LOGINS_TAG)         ? read_logins(receiver, chunk->payload, error)
           : chunk_is(chunk, DISCONNECT_TAG)     ? read_disconnect(chunk->payload, error)
                                                 : true;
}

static bool is_alive(const Receiver *receiver, Error *error)
{
    switch (receiver->connection.state) {
    case CONNECTION_OPEN:
        break;
    case CONNECTION_CLOSED:
        return error_at(error, NO_LOCATION, "the server is gone");
    case CONNECTION_BAD_MAGIC:
        return error_at(error, NO_LOCATION, "what answers there is not an eeltank server");
    case CONNECTION_BAD_VERSION:
        return error_at(error, NO_LOCATION,
                        "the server speaks protocol version %" PRIu32
                        ", and this eeltank version %d",
                        receiver->connection.version, PROTOCOL_VERSION);
    case CONNECTION_BAD_CHUNK:
        return refuse(error, "a chunk that is garbled, or over 32 MiB");
    }
    const int limit = receiver->stage ? SILENCE_LIMIT : HANDSHAKE_TIMEOUT;
    if (receiver->now > receiver->received_at + limit)
        return error_at(error, NO_LOCATION, "the server has been silent for %d seconds", limit);
    return receiver->now < receiver->snapshot_at + SNAPSHOT_TIMEOUT ||
           error_at(error, NO_LOCATION, "the server has shown nothing for %d seconds",
                    SNAPSHOT_TIMEOUT);
}

ReceiveResult receiver_next(Receiver *receiver, Error *error)
{
    for (Chunk chunk; connection_next_chunk(&receiver->connection, &chunk);) {
        if (!read_chunk(receiver, &chunk, error))
            return RECEIVED_END;
        if (!chunk_is(&chunk, SNAPSHOT_BLOCK_TAG))
            continue;
        if (!receiver->next_stage)
            return RECEIVED_SNAPSHOT;
        receiver->old_stage = receiver->stage;
        receiver->stage = receiver->next_stage;
        receiver->next_stage = NULL;
        return RECEIVED_NEW_STAGE;
    }
    return is_alive(receiver, error) ? RECEIVED_NOTHING : RECEIVED_END;
}
