#include "net/client/receive.h"

#include <inttypes.h>

#include "format/recording/schema.h"

enum {
    GULP = 256 << 10,                   /* bytes read at a time */
    PATIENCE = 2 * SILENCE_LIMIT,       /* seconds for a moment to come, while other things do */
    SPARE_TICKS = PATIENCE * TICK_RATE, /* The reels of a whole stall may be skipped. */
    SPARE_STAGES = 3,
    SECONDS_A_STAGE = 2,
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
    if (*stage)
        stage_destroy(*stage);
    *stage = NULL;
}

void receiver_close(Receiver *feed)
{
    connection_close(&feed->connection);
    discard(&feed->stage);
    discard(&feed->next_stage);
    discard(&feed->old_stage);
    snapshot_release(&feed->snapshot);
    block_reader_release(&feed->reader);
}

void receiver_read(Receiver *feed, double now)
{
    const double seconds = now - feed->now;
    feed->now = now;
    /* The server's clock may be a little the faster. */
    feed->tick_credit = fmin(feed->tick_credit, SPARE_TICKS) + 1.05 * seconds * TICK_RATE;
    feed->stage_credit = fmin(feed->stage_credit + seconds / SECONDS_A_STAGE, SPARE_STAGES);
    discard(&feed->old_stage);
    if (connection_receive(&feed->connection, GULP) > 0)
        feed->received_at = now;
}

static bool refuse(Error *error, const char *what)
{
    return error_at(error, NO_LOCATION, "the server sent %s", what);
}

static bool take_stage(Receiver *feed, ByteReader payload, Error *error)
{
    if (--feed->stage_credit < 0)
        return refuse(error, "one tank after another, too quickly");
    feed->stage_number = unpack_int(&payload, 0, INT32_MAX);
    discard(&feed->next_stage);
    feed->next_stage = payload.failed ? NULL : schema_unpack_stage(payload, SERVER_CHUNK_LIMIT);
    return feed->next_stage || refuse(error, "a tank that makes no sense");
}

static bool take_seat(Receiver *feed, ByteReader payload, Error *error)
{
    if (feed->has_next_state || !protocol_read_player_state(payload, &feed->next_state))
        return refuse(error, "a seat that makes no sense");
    feed->has_next_state = true;
    if (!feed->stage)
        return true;
    const int64_t passed = feed->next_state.tick - feed->state.tick;
    feed->tick_credit -= (double)passed;
    if (passed <= 0)
        return refuse(error, "a tick that goes back");
    return feed->tick_credit >= 0 || refuse(error, "ticks faster than time passes");
}

static bool fits(const PlayerState *seat, const Stage *stage, const Snapshot *moment)
{
    if (seat->eel == NOT_FOUND)
        return true;
    if (seat->eel >= moment->eels.count)
        return false;
    const Head *head = &seat->head;
    const Sphere *shown = snapshot_eel_spheres(moment, seat->eel);
    return vec3_distance(head->position, shown->centre) < 0.1f &&
           vec3_distance(head->position, stage_clamp_above(stage, head->position, 0, 0)) < 0.1f &&
           fabsf(head->stats.radius - shown->radius) < 0.1f;
}

static int things_in(const Snapshot *moment)
{
    return moment->spheres.count + moment->fish.count + moment->neighbour_links.count +
           moment->crabs.count + moment->props.count + moment->events.count;
}

static bool take_reel(Receiver *feed, ByteReader payload, Error *error)
{
    const Stage *stage = feed->next_stage ? feed->next_stage : feed->stage;
    const BlockHeader *label = &feed->reader.header;
    int64_t time = 0;
    if (!stage || !feed->has_next_state)
        return refuse(error, "a moment out of turn");
    if (!block_reader_open(&feed->reader, payload, SERVER_CHUNK_LIMIT) || label->count != 1 ||
        label->stage != feed->stage_number ||
        !block_reader_next(&feed->reader, stage, &feed->snapshot, &time))
        return refuse(error, "a moment that makes no sense");
    if (things_in(&feed->snapshot) > MAX_SNAPSHOT_OBJECTS)
        return error_at(error, NO_LOCATION, "the server sent a moment of more than %d things",
                        MAX_SNAPSHOT_OBJECTS);
    if (time != feed->next_state.tick || !fits(&feed->next_state, stage, &feed->snapshot))
        return refuse(error, "a seat that does not fit its moment");
    feed->state = feed->next_state;
    feed->has_next_state = false;
    feed->snapshot_at = feed->now;
    return true;
}

static bool take_logins(Receiver *feed, ByteReader payload, Error *error)
{
    return protocol_read_logins(payload, &feed->logins) ||
           refuse(error, "names that make no sense");
}

static bool take_farewell(ByteReader payload, Error *error)
{
    Error reason;
    if (!protocol_read_disconnect(payload, &reason))
        return refuse(error, "a farewell that makes no sense");
    return error_at(error, NO_LOCATION, "the server said: %s", reason.text);
}

static bool take(Receiver *feed, const Chunk *chunk, Error *error)
{
    return chunk_is(chunk, STAGE_TAG)            ? take_stage(feed, chunk->payload, error)
           : chunk_is(chunk, PLAYER_STATE_TAG)   ? take_seat(feed, chunk->payload, error)
           : chunk_is(chunk, SNAPSHOT_BLOCK_TAG) ? take_reel(feed, chunk->payload, error)
           : chunk_is(chunk, LOGINS_TAG)         ? take_logins(feed, chunk->payload, error)
           : chunk_is(chunk, DISCONNECT_TAG)     ? take_farewell(chunk->payload, error)
                                                 : true;
}

static bool is_alive(const Receiver *feed, Error *error)
{
    switch (feed->connection.state) {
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
                        feed->connection.version, PROTOCOL_VERSION);
    case CONNECTION_BAD_CHUNK:
        return refuse(error, "a chunk that is garbled, or over 32 MiB");
    }
    const int limit = feed->stage ? SILENCE_LIMIT : HANDSHAKE_TIMEOUT;
    if (feed->now > feed->received_at + limit)
        return error_at(error, NO_LOCATION, "the server has been silent for %d seconds", limit);
    return feed->now < feed->snapshot_at + PATIENCE ||
           error_at(error, NO_LOCATION, "the server has shown nothing for %d seconds", PATIENCE);
}

ReceiveResult receiver_next(Receiver *feed, Error *why_ended)
{
    for (Chunk chunk; connection_next_chunk(&feed->connection, &chunk);) {
        if (!take(feed, &chunk, why_ended))
            return RECEIVED_END;
        if (!chunk_is(&chunk, SNAPSHOT_BLOCK_TAG))
            continue;
        if (!feed->next_stage)
            return RECEIVED_SNAPSHOT;
        feed->old_stage = feed->stage;
        feed->stage = feed->next_stage;
        feed->next_stage = NULL;
        return RECEIVED_NEW_STAGE;
    }
    return is_alive(feed, why_ended) ? RECEIVED_NOTHING : RECEIVED_END;
}
