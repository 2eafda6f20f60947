#include "net/client/client.h"

#include <poll.h>
#include <string.h>

#include "base/clock.h"

/* In ticks. A lead is rounded down, and the worst of the last few seconds is heeded, which together
 * leave more room than is needed. Each tick that need not be foreseen makes corrections smaller. */
static const double EXCESS_LEAD = 1.2;
static const double FIRST_LEAD = 5;
static const double SIGN_OF_LIFE = 0.5; /* seconds */

enum { MOST_UNSENT = 64 << 10 }; /* bytes */

static void wait_for_data(const Feed *feed)
{
    poll(&(struct pollfd){.fd = feed->wire.socket, .events = POLLIN}, 1, 100);
}

bool client_probe(int socket, Error *error)
{
    Feed feed = feed_open(socket, clock_now());
    bool alive = true;
    while (alive && !feed.wire.version) {
        wait_for_data(&feed);
        feed_receive(&feed, clock_now());
        alive = feed_next(&feed, error) != FEED_ENDED;
    }
    feed_close(&feed);
    return alive;
}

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
    moment_release(&client->latest);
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

static void copy_with_logins(Moment *copy, const Moment *moment, const Logins *logins)
{
    moment_copy(copy, moment);
    for (int eel = 0; eel < int_min(copy->eels.count, MAX_EELS); eel++)
        if (logins->names[eel][0])
            memcpy(copy->eels.items[eel].name, logins->names[eel], NAME_SIZE);
}

/* Returns whether the player's eel was placed afresh. */
static bool take_moment(Client *client, bool new_stage, double now)
{
    const Feed *feed = &client->feed;
    const Seat *seat = &feed->seat;
    /* After a stall the server skips to the present, and nothing can be carried across the gap. */
    const bool skipped = seat->tick - client->latest_tick > TICKS_A_REEL;
    const bool was_predicting = client->predicting && !skipped;
    if (client->visitor.witness)
        client->visitor.witness(client->visitor.context, feed->stage, &feed->moment);
    if (new_stage || skipped)
        playout_empty(&client->playout);
    copy_with_logins(&client->latest, &feed->moment, &feed->logins);
    client->latest_tick = seat->tick;
    playout_add(&client->playout, &client->latest, seat->tick, now);
    client->playing = seat->eel != NOT_FOUND;
    client->predicting = client->playing && !client->away;
    if (!client->predicting)
        return false;
    if (!was_predicting) {
        client->tempo = tempo_start(TEMPO_AT_LEAST, now, (double)seat->tick + FIRST_LEAD);
        client->last_sent = seat->tick;
        client->first_sent = seat->tick + 1;
    }
    heed_lead(client, seat);
    return forecast_learn(&client->forecast, feed->stage, seat, &feed->moment,
                          new_stage || !was_predicting);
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
    if (heard && client->predicting)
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
    const Commands commands = client->predicting ? unsent_commands(client) : (Commands){0};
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
    if (client->predicting)
        foresee(client, now);
    else if (client->playing && client->feed.seat.eel < client->shown.eels.count)
        client->eel = client->feed.seat.eel;
    return alive && speak(client, now, error);
}

bool client_await(Client *client, Error *error)
{
    while (client_advance(client, clock_now(), error)) {
        if (client->stage)
            return true;
        wait_for_data(&client->feed);
    }
    return false;
}

void client_reconsider(Client *client)
{
    client->second_thoughts = true;
}

void client_set_away(Client *client, bool away)
{
    client->away = away;
    client->predicting &= !away;
}
