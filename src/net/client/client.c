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

static void wait_for_data(const Receiver *feed)
{
    poll(&(struct pollfd){.fd = feed->connection.socket, .events = POLLIN}, 1, 100);
}

bool client_probe(int socket, Error *error)
{
    Receiver feed = receiver_open(socket, clock_now());
    bool alive = true;
    while (alive && !feed.connection.version) {
        wait_for_data(&feed);
        receiver_read(&feed, clock_now());
        alive = receiver_next(&feed, error) != RECEIVED_END;
    }
    receiver_close(&feed);
    return alive;
}

Client *client_create(int socket, const Hello *hello, ClientHooks visitor, double now)
{
    Client *client = memory_zeroed(1, sizeof *client);
    client->eel = NOT_FOUND;
    client->hooks = visitor;
    client->receiver = receiver_open(socket, now);
    client->sent_at = now;
    protocol_write_hello(&client->receiver.connection.out, hello);
    connection_send(&client->receiver.connection);
    return client;
}

void client_destroy(Client *client)
{
    receiver_close(&client->receiver);
    jitter_buffer_release(&client->jitter_buffer);
    prediction_release(&client->prediction);
    smoothing_release(&client->smoothing);
    snapshot_release(&client->shown);
    snapshot_release(&client->latest);
    snapshot_release(&client->own_eel);
    free(client);
}

/* A command that came early by `lead` would have been in time with an offset so much less. */
static void heed_lead(Client *client, const PlayerState *seat)
{
    const int64_t command = seat->tick + seat->lead;
    if (command >= client->first_sent && command <= client->last_sent &&
        command > client->last_sent - COUNT_OF(client->send_offsets))
        clock_sync_add_sample(&client->clock,
                              client->send_offsets[command % COUNT_OF(client->send_offsets)] -
                                  seat->lead - EXCESS_LEAD);
}

static void copy_with_logins(Snapshot *copy, const Snapshot *moment, const Logins *logins)
{
    snapshot_copy(copy, moment);
    for (int eel = 0; eel < int_min(copy->eels.count, MAX_EELS); eel++)
        if (logins->names[eel][0])
            memcpy(copy->eels.items[eel].name, logins->names[eel], NAME_SIZE);
}

/* Returns whether the player's eel was placed afresh. */
static bool take_moment(Client *client, bool new_stage, double now)
{
    const Receiver *feed = &client->receiver;
    const PlayerState *seat = &feed->state;
    /* After a stall the server skips to the present, and nothing can be carried across the gap. */
    const bool skipped = seat->tick - client->latest_tick > TICKS_PER_SNAPSHOT;
    const bool was_predicting = client->predicting && !skipped;
    if (client->hooks.on_snapshot)
        client->hooks.on_snapshot(client->hooks.context, feed->stage, &feed->snapshot);
    if (new_stage || skipped)
        jitter_buffer_clear(&client->jitter_buffer);
    copy_with_logins(&client->latest, &feed->snapshot, &feed->logins);
    client->latest_tick = seat->tick;
    jitter_buffer_add(&client->jitter_buffer, &client->latest, seat->tick, now);
    client->playing = seat->eel != NOT_FOUND;
    client->predicting = client->playing && !client->away;
    if (!client->predicting)
        return false;
    if (!was_predicting) {
        client->clock = clock_sync_start(CLOCK_SYNC_AT_LEAST, now, (double)seat->tick + FIRST_LEAD);
        client->last_sent = seat->tick;
        client->first_sent = seat->tick + 1;
    }
    heed_lead(client, seat);
    return prediction_accept_state(&client->prediction, feed->stage, seat, &feed->snapshot,
                                   new_stage || !was_predicting);
}

static void correct(Client *client, bool afresh)
{
    Prediction *forecast = &client->prediction;
    snapshot_copy(&client->own_eel, &forecast->current);
    prediction_replay(forecast, client->receiver.stage, 0);
    if (afresh) {
        smoothing_reset(&client->smoothing);
        return;
    }
    const Sphere *head = forecast->current.spheres.items;
    client->correction =
        vec3_distance(client->own_eel.spheres.items->centre, head->centre) / head->radius;
    smoothing_add_error(&client->smoothing, &client->own_eel, &forecast->current);
}

static bool hear(Client *client, double now, Error *error)
{
    bool heard = false;
    bool afresh = false;
    ReceiveResult news = RECEIVED_SNAPSHOT;
    receiver_read(&client->receiver, now);
    while (news == RECEIVED_SNAPSHOT) {
        news = receiver_next(&client->receiver, error);
        if (news == RECEIVED_SNAPSHOT || news == RECEIVED_NEW_STAGE) {
            afresh |= take_moment(client, news == RECEIVED_NEW_STAGE, now);
            heard = true;
        }
    }
    client->correction = -1;
    if (heard && client->predicting)
        correct(client, afresh);
    return news != RECEIVED_END;
}

/* Steps the forecast through the tick that is under way. */
static void steer(Client *client, double ticks)
{
    Prediction *forecast = &client->prediction;
    const ClientHooks *visitor = &client->hooks;
    if (client->resample_input && forecast->tick > client->last_sent)
        prediction_replay(forecast, client->stage, 1);
    client->resample_input = false;
    while ((double)forecast->tick < ticks) {
        Intent intent = {0};
        if (client->eel != NOT_FOUND) {
            smoothing_apply(&(Smoothing){0}, &client->shown, client->eel, &forecast->current);
            intent = visitor->steer(visitor->context, client->stage, &client->shown, client->eel);
        }
        prediction_step(forecast, client->stage, protocol_quantize_intent(intent));
    }
}

static void foresee(Client *client, double now)
{
    Prediction *forecast = &client->prediction;
    smoothing_decay(&client->smoothing, (float)(now - client->clock.now));
    clock_sync_advance(&client->clock, now);
    const double ticks = fmin(clock_sync_ticks(&client->clock),
                              (double)(forecast->state.tick + MAX_PREDICTED_TICKS - 1));
    if (forecast->state.eel < client->shown.eels.count)
        client->eel = forecast->state.eel;
    smoothing_extrapolate_prey(&client->shown, client->stage,
                               (float)(ticks - client->shown_tick) * TICK);
    steer(client, ticks);
    snapshot_interpolate(&client->own_eel, &forecast->previous, &forecast->current,
                         clamp(1 - (float)((double)forecast->tick - ticks), 0, 1));
    if (client->eel != NOT_FOUND)
        smoothing_apply(&client->smoothing, &client->shown, client->eel, &client->own_eel);
}

/* The tick that is under way is kept back, in case of second thoughts. The server tells only how
 * early the last command came, and the first must be in time too. */
static Commands unsent_commands(Client *client)
{
    const Prediction *forecast = &client->prediction;
    if (client->last_sent < forecast->state.tick)
        client->last_sent = forecast->state.tick;
    Commands commands = {.tick = client->last_sent + 1};
    commands.count = int_max((int)(forecast->tick - commands.tick), 0);
    for (int i = 0; i < commands.count; i++) {
        const int64_t tick = ++client->last_sent;
        commands.intents[i] = forecast->inputs[tick % MAX_PREDICTED_TICKS];
        client->send_offsets[tick % COUNT_OF(client->send_offsets)] =
            client->clock.offset + commands.count - 1;
    }
    return commands;
}

static bool speak(Client *client, double now, Error *error)
{
    Connection *wire = &client->receiver.connection;
    const Commands commands = client->predicting ? unsent_commands(client) : (Commands){0};
    if (commands.count > 0 || now > client->sent_at + SIGN_OF_LIFE) {
        protocol_write_commands(&wire->out, &commands);
        client->sent_at = now;
    }
    return connection_send(wire) < MOST_UNSENT ||
           error_at(error, NO_LOCATION, "the server has stopped listening");
}

bool client_advance(Client *client, double now, Error *error)
{
    const bool alive = hear(client, now, error);
    client->stage = client->receiver.stage;
    client->eel = NOT_FOUND;
    if (client->stage)
        client->shown_tick = jitter_buffer_sample(&client->jitter_buffer, now, &client->shown);
    if (client->predicting)
        foresee(client, now);
    else if (client->playing && client->receiver.state.eel < client->shown.eels.count)
        client->eel = client->receiver.state.eel;
    return alive && speak(client, now, error);
}

bool client_wait_for_snapshot(Client *client, Error *error)
{
    while (client_advance(client, clock_now(), error)) {
        if (client->stage)
            return true;
        wait_for_data(&client->receiver);
    }
    return false;
}

void client_resample_input(Client *client)
{
    client->resample_input = true;
}

void client_set_away(Client *client, bool away)
{
    client->away = away;
    client->predicting &= !away;
}
