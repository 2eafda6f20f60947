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

Feed feed_open(int socket, double now)
{
    return (Feed){.wire = wire_open(socket, SERVER_CHUNK_LIMIT),
                  .stage_number = NOT_FOUND,
                  .now = now,
                  .heard_at = now,
                  .moment_at = now,
                  .tick_credit = SPARE_TICKS,
                  .stage_credit = SPARE_STAGES};
}

static void discard(Stage **stage)
{
    if (*stage)
        stage_destroy(*stage);
    *stage = NULL;
}

void feed_close(Feed *feed)
{
    wire_close(&feed->wire);
    discard(&feed->stage);
    discard(&feed->coming);
    discard(&feed->retired);
    moment_release(&feed->moment);
    reel_reader_release(&feed->reader);
}

void feed_receive(Feed *feed, double now)
{
    const double seconds = now - feed->now;
    feed->now = now;
    /* The server's clock may be a little the faster. */
    feed->tick_credit = fmin(feed->tick_credit, SPARE_TICKS) + 1.05 * seconds * TICK_RATE;
    feed->stage_credit = fmin(feed->stage_credit + seconds / SECONDS_A_STAGE, SPARE_STAGES);
    discard(&feed->retired);
    if (wire_receive(&feed->wire, GULP) > 0)
        feed->heard_at = now;
}

static bool refuse(Error *error, const char *what)
{
    return error_at(error, NOWHERE, "the server sent %s", what);
}

static bool take_stage(Feed *feed, Unpacker payload, Error *error)
{
    if (--feed->stage_credit < 0)
        return refuse(error, "one tank after another, too quickly");
    feed->stage_number = unpack_int(&payload, 0, INT32_MAX);
    discard(&feed->coming);
    feed->coming = payload.failed ? NULL : cargo_unpack_stage(payload, SERVER_CHUNK_LIMIT);
    return feed->coming || refuse(error, "a tank that makes no sense");
}

static bool take_seat(Feed *feed, Unpacker payload, Error *error)
{
    if (feed->seated || !protocol_hear_seat(payload, &feed->next_seat))
        return refuse(error, "a seat that makes no sense");
    feed->seated = true;
    if (!feed->stage)
        return true;
    const int64_t passed = feed->next_seat.tick - feed->seat.tick;
    feed->tick_credit -= (double)passed;
    if (passed <= 0)
        return refuse(error, "a tick that goes back");
    return feed->tick_credit >= 0 || refuse(error, "ticks faster than time passes");
}

static bool fits(const Seat *seat, const Stage *stage, const Moment *moment)
{
    if (seat->eel == NOT_FOUND)
        return true;
    if (seat->eel >= moment->eels.count)
        return false;
    const Head *head = &seat->head;
    const Sphere *shown = moment_body(moment, seat->eel);
    return vec3_distance(head->position, shown->centre) < 0.1f &&
           vec3_distance(head->position, stage_enclose(stage, head->position, 0, 0)) < 0.1f &&
           fabsf(head->physique.radius - shown->radius) < 0.1f;
}

static int things_in(const Moment *moment)
{
    return moment->spheres.count + moment->fish.count + moment->bonds.count + moment->crabs.count +
           moment->props.count + moment->events.count;
}

static bool take_reel(Feed *feed, Unpacker payload, Error *error)
{
    const Stage *stage = feed->coming ? feed->coming : feed->stage;
    const ReelLabel *label = &feed->reader.label;
    int64_t time = 0;
    if (!stage || !feed->seated)
        return refuse(error, "a moment out of turn");
    if (!reel_open(&feed->reader, payload, SERVER_CHUNK_LIMIT) || label->count != 1 ||
        label->stage != feed->stage_number ||
        !reel_next(&feed->reader, stage, &feed->moment, &time))
        return refuse(error, "a moment that makes no sense");
    if (things_in(&feed->moment) > FEED_MOST_THINGS)
        return error_at(error, NOWHERE, "the server sent a moment of more than %d things",
                        FEED_MOST_THINGS);
    if (time != feed->next_seat.tick || !fits(&feed->next_seat, stage, &feed->moment))
        return refuse(error, "a seat that does not fit its moment");
    feed->seat = feed->next_seat;
    feed->seated = false;
    feed->moment_at = feed->now;
    return true;
}

static bool take_logins(Feed *feed, Unpacker payload, Error *error)
{
    return protocol_hear_logins(payload, &feed->logins) ||
           refuse(error, "names that make no sense");
}

static bool take_farewell(Unpacker payload, Error *error)
{
    Error reason;
    if (!protocol_hear_farewell(payload, &reason))
        return refuse(error, "a farewell that makes no sense");
    return error_at(error, NOWHERE, "the server said: %s", reason.text);
}

static bool take(Feed *feed, const Chunk *chunk, Error *error)
{
    return chunk_is(chunk, STAGE_TAG)      ? take_stage(feed, chunk->payload, error)
           : chunk_is(chunk, SEAT_TAG)     ? take_seat(feed, chunk->payload, error)
           : chunk_is(chunk, REEL_TAG)     ? take_reel(feed, chunk->payload, error)
           : chunk_is(chunk, LOGINS_TAG)   ? take_logins(feed, chunk->payload, error)
           : chunk_is(chunk, FAREWELL_TAG) ? take_farewell(chunk->payload, error)
                                           : true;
}

static bool is_alive(const Feed *feed, Error *error)
{
    switch (feed->wire.state) {
    case WIRE_SOUND:
        break;
    case WIRE_CLOSED:
        return error_at(error, NOWHERE, "the server is gone");
    case WIRE_FOREIGN:
        return error_at(error, NOWHERE, "what answers there is not an eeltank server");
    case WIRE_OTHER_VERSION:
        return error_at(error, NOWHERE,
                        "the server speaks protocol version %" PRIu32
                        ", and this eeltank version %d",
                        feed->wire.version, WIRE_VERSION);
    case WIRE_GARBLED:
        return refuse(error, "a chunk that is garbled, or over 32 MiB");
    }
    const int limit = feed->stage ? SILENCE_LIMIT : HANDSHAKE_TIMEOUT;
    if (feed->now > feed->heard_at + limit)
        return error_at(error, NOWHERE, "the server has been silent for %d seconds", limit);
    return feed->now < feed->moment_at + PATIENCE ||
           error_at(error, NOWHERE, "the server has shown nothing for %d seconds", PATIENCE);
}

FeedNews feed_next(Feed *feed, Error *why_ended)
{
    for (Chunk chunk; wire_take(&feed->wire, &chunk);) {
        if (!take(feed, &chunk, why_ended))
            return FEED_ENDED;
        if (!chunk_is(&chunk, REEL_TAG))
            continue;
        if (!feed->coming)
            return FEED_MOMENT;
        feed->retired = feed->stage;
        feed->stage = feed->coming;
        feed->coming = NULL;
        return FEED_NEW_STAGE;
    }
    return is_alive(feed, why_ended) ? FEED_NOTHING : FEED_ENDED;
}
