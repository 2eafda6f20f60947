#include "net/client.h"

#include <poll.h>

#include "base/clock.h"

/* In ticks. A lead is rounded down, and the worst of the last few seconds is heeded, which together
 * leave more room than is needed. Each tick that need not be foreseen makes corrections smaller. */
static const double EXCESS_LEAD = 1.2;
static const double FIRST_LEAD = 5;
static const double SIGN_OF_LIFE = 0.5; /* seconds */

enum { MOST_UNSENT = 64 << 10 }; /* bytes */

Client *client_create(int socket, const Hello *hello, Visitor visitor, double now)
{
    Client *client = memory_zeroed(1, sizeof *client);
    client->eel = NOT_FOUND;
    client->visitor = visitor;
    client->feed = feed_open(socket, now);
    client->spoke_at = now;
    protocol_say_hello(&client->feed.wire.out, hello);
    wire_send(&client->feed.wire);
    return client;
}

void client_destroy(Client *client)
{
    feed_close(&client->feed);
    playout_release(&client->playout);
    forecast_release(&client->forecast);
    graft_release(&client->graft);
    moment_release(&client->shown);
    moment_release(&client->alone);
    free(client);
}

/* A command that came early by `lead` would have been in time with an offset so much less. */
static void heed_lead(Client *client, const Seat *seat)
{
    const int64_t command = seat->tick + seat->lead;
    if (command >= client->first_sent && command <= client->last_sent &&
        command > client->last_sent - COUNT_OF(client->needs))
        tempo_hint(&client->tempo,
                   client->needs[command % COUNT_OF(client->needs)] - seat->lead - EXCESS_LEAD);
}

/* Returns whether the player's eel was placed afresh. */
static bool take_moment(Client *client, bool new_stage, double now)
{
    const Feed *feed = &client->feed;
    const Seat *seat = &feed->seat;
    const bool was_playing = client->playing;
    if (client->visitor.witness)
        client->visitor.witness(client->visitor.context, feed->stage, &feed->moment);
    if (new_stage)
        playout_empty(&client->playout);
    playout_add(&client->playout, &feed->moment, seat->tick, now);
    client->playing = seat->eel != NOT_FOUND;
    if (!client->playing)
        return false;
    if (!was_playing) {
        client->tempo = tempo_start(TEMPO_AT_LEAST, now, (double)seat->tick + FIRST_LEAD);
        client->last_sent = seat->tick;
        client->first_sent = seat->tick + 1;
    }
    heed_lead(client, seat);
    return forecast_learn(&client->forecast, feed->stage, seat, &feed->moment,
                          new_stage || !was_playing);
}

static void correct(Client *client, bool afresh)
{
    Forecast *forecast = &client->forecast;
    moment_copy(&client->alone, &forecast->now);
    forecast_replay(forecast, client->feed.stage, 0);
    if (afresh) {
        graft_reset(&client->graft);
        return;
    }
    const Sphere *head = forecast->now.spheres.items;
    client->correction =
        vec3_distance(client->alone.spheres.items->centre, head->centre) / head->radius;
    graft_absorb(&client->graft, &client->alone, &forecast->now);
}

static bool hear(Client *client, double now, Error *error)
{
    bool heard = false;
    bool afresh = false;
    FeedNews news = FEED_MOMENT;
    feed_receive(&client->feed, now);
    while (news == FEED_MOMENT) {
        news = feed_next(&client->feed, error);
        if (news == FEED_MOMENT || news == FEED_NEW_STAGE) {
            afresh |= take_moment(client, news == FEED_NEW_STAGE, now);
            heard = true;
        }
    }
    client->correction = -1;
    if (heard && client->playing)
        correct(client, afresh);
    return news != FEED_ENDED;
}

/* Steps the forecast through the tick that is under way. */
static void steer(Client *client, double ticks)
{
    Forecast *forecast = &client->forecast;
    const Visitor *visitor = &client->visitor;
    if (client->second_thoughts && forecast->tick > client->last_sent)
        forecast_replay(forecast, client->stage, 1);
    client->second_thoughts = false;
    while ((double)forecast->tick < ticks) {
        Intent intent = {0};
        if (client->eel != NOT_FOUND) {
            graft_onto(&(Graft){0}, &client->shown, client->eel, &forecast->now);
            intent = visitor->steer(visitor->context, client->stage, &client->shown, client->eel);
        }
        forecast_step(forecast, client->stage, protocol_round(intent));
    }
}

static void foresee(Client *client, double now)
{
    Forecast *forecast = &client->forecast;
    graft_fade(&client->graft, (float)(now - client->tempo.now));
    tempo_advance(&client->tempo, now);
    const double ticks =
        fmin(tempo_ticks(&client->tempo), (double)(forecast->seat.tick + FORECAST_TICKS - 1));
    if (forecast->seat.eel < client->shown.eels.count)
        client->eel = forecast->seat.eel;
    graft_carry_prey(&client->shown, client->stage, (float)(ticks - client->shown_tick) * TICK);
    steer(client, ticks);
    moment_blend(&client->alone, &forecast->last, &forecast->now,
                 clamp(1 - (float)((double)forecast->tick - ticks), 0, 1));
    if (client->eel != NOT_FOUND)
        graft_onto(&client->graft, &client->shown, client->eel, &client->alone);
}

/* The tick that is under way is kept back, in case of second thoughts. The server tells only how
 * early the last command came, and the first must be in time too. */
static Commands unsent_commands(Client *client)
{
    const Forecast *forecast = &client->forecast;
    if (client->last_sent < forecast->seat.tick)
        client->last_sent = forecast->seat.tick;
    Commands commands = {.tick = client->last_sent + 1};
    commands.count = int_max((int)(forecast->tick - commands.tick), 0);
    for (int i = 0; i < commands.count; i++) {
        const int64_t tick = ++client->last_sent;
        commands.intents[i] = forecast->asked[tick % FORECAST_TICKS];
        client->needs[tick % COUNT_OF(client->needs)] = client->tempo.offset + commands.count - 1;
    }
    return commands;
}

static bool speak(Client *client, double now, Error *error)
{
    Wire *wire = &client->feed.wire;
    const Commands commands = client->playing ? unsent_commands(client) : (Commands){0};
    if (commands.count > 0 || now > client->spoke_at + SIGN_OF_LIFE) {
        protocol_say_commands(&wire->out, &commands);
        client->spoke_at = now;
    }
    return wire_send(wire) < MOST_UNSENT ||
           error_at(error, NOWHERE, "the server has stopped listening");
}

bool client_advance(Client *client, double now, Error *error)
{
    const bool alive = hear(client, now, error);
    client->stage = client->feed.stage;
    client->eel = NOT_FOUND;
    if (client->stage)
        client->shown_tick = playout_show(&client->playout, now, &client->shown);
    if (client->playing)
        foresee(client, now);
    return alive && speak(client, now, error);
}

bool client_await(Client *client, Error *error)
{
    while (client_advance(client, clock_now(), error)) {
        if (client->stage)
            return true;
        poll(&(struct pollfd){.fd = client->feed.wire.socket, .events = POLLIN}, 1, 100);
    }
    return false;
}

void client_reconsider(Client *client)
{
    client->second_thoughts = true;
}
