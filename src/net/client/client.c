/* The client's frame: receive and reconcile, interpolate, predict, and send. */
#include "net/client/client.h"

#include <poll.h>
#include <string.h>

#include "base/clock.h"

/* The lead is how many ticks early a command reaches the server. It is rounded down, and the
 * clock follows the worst of the last few seconds, which together leave this much more margin
 * than is needed. Each tick that need not be predicted makes corrections smaller. */
static const double EXCESS_LEAD = 1.2;
static const double FIRST_LEAD = 5;
static const double KEEP_ALIVE_INTERVAL = 0.5; /* In seconds. */

enum { MAX_UNSENT_BYTES = 64 << 10 };

static void wait_for_data(const Receiver *receiver)
{
    poll(&(struct pollfd){.fd = receiver->connection.socket, .events = POLLIN}, 1, 100);
}

bool client_probe(int socket, Error *error)
{
    Receiver receiver = receiver_open(socket, clock_now());
    bool alive = true;
    while (alive && !receiver.connection.version) {
        wait_for_data(&receiver);
        receiver_read(&receiver, clock_now());
        alive = receiver_next(&receiver, error) != RECEIVED_END;
    }
    receiver_close(&receiver);
    return alive;
}

Client *client_create(int socket, const Hello *hello, ClientHooks hooks, double now)
{
    Client *client = memory_zeroed(1, sizeof *client);
    client->eel = NOT_FOUND;
    client->hooks = hooks;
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

/* A command that came early by `lead` would have been in time with a clock offset so much less. */
static void sync_clock_to_lead(Client *client, const PlayerState *state)
{
    const int64_t command = state->tick + state->lead;
    if (command >= client->first_sent && command <= client->last_sent &&
        command > client->last_sent - COUNT_OF(client->send_offsets))
        clock_sync_add_sample(&client->clock,
                              client->send_offsets[command % COUNT_OF(client->send_offsets)] -
                                  state->lead - EXCESS_LEAD);
}

static void copy_with_logins(Snapshot *copy, const Snapshot *snapshot, const Logins *logins)
{
    snapshot_copy(copy, snapshot);
    for (int eel = 0; eel < int_min(copy->eels.count, MAX_EELS); eel++)
        if (logins->names[eel][0])
            memcpy(copy->eels.items[eel].name, logins->names[eel], NAME_SIZE);
}

/* Returns whether the player's eel was teleported. */
static bool accept_snapshot(Client *client, bool new_stage, double now)
{
    const Receiver *receiver = &client->receiver;
    const PlayerState *state = &receiver->state;
    /* After a stall the server skips to the present, and nothing can be carried across the gap. */
    const bool skipped = state->tick - client->latest_tick > TICKS_PER_SNAPSHOT;
    const bool was_predicting = client->predicting && !skipped;
    if (client->hooks.on_snapshot)
        client->hooks.on_snapshot(client->hooks.context, receiver->stage, &receiver->snapshot);
    if (new_stage || skipped)
        jitter_buffer_clear(&client->jitter_buffer);
    copy_with_logins(&client->latest, &receiver->snapshot, &receiver->logins);
    client->latest_tick = state->tick;
    jitter_buffer_add(&client->jitter_buffer, &client->latest, state->tick, now);
    client->playing = state->eel != NOT_FOUND;
    client->predicting = client->playing && !client->away;
    if (!client->predicting)
        return false;
    if (!was_predicting) {
        client->clock =
            clock_sync_start(CLOCK_SYNC_AT_LEAST, now, (double)state->tick + FIRST_LEAD);
        client->last_sent = state->tick;
        client->first_sent = state->tick + 1;
    }
    sync_clock_to_lead(client, state);
    return prediction_accept_state(&client->prediction, receiver->stage, state, &receiver->snapshot,
                                   new_stage || !was_predicting);
}

/* Server reconciliation: replays the unconfirmed input on top of the server's latest state, and
 * hands the difference from the old prediction to the smoothing. */
static void reconcile(Client *client, bool teleported)
{
    Prediction *prediction = &client->prediction;
    snapshot_copy(&client->own_eel, &prediction->current);
    prediction_replay(prediction, client->receiver.stage, 0);
    if (teleported) {
        smoothing_reset(&client->smoothing);
        return;
    }
    const Sphere *head = prediction->current.spheres.items;
    client->correction =
        vec3_distance(client->own_eel.spheres.items->centre, head->centre) / head->radius;
    smoothing_add_error(&client->smoothing, &client->own_eel, &prediction->current);
}

static bool receive_snapshots(Client *client, double now, Error *error)
{
    bool received = false;
    bool teleported = false;
    ReceiveResult result = RECEIVED_SNAPSHOT;
    receiver_read(&client->receiver, now);
    while (result == RECEIVED_SNAPSHOT) {
        result = receiver_next(&client->receiver, error);
        if (result == RECEIVED_SNAPSHOT || result == RECEIVED_NEW_STAGE) {
            teleported |= accept_snapshot(client, result == RECEIVED_NEW_STAGE, now);
            received = true;
        }
    }
    client->correction = -1;
    if (received && client->predicting)
        reconcile(client, teleported);
    return result != RECEIVED_END;
}

/* Asks for the player's input and steps the prediction, up to and including the current tick. */
static void predict_to(Client *client, double ticks)
{
    Prediction *prediction = &client->prediction;
    const ClientHooks *hooks = &client->hooks;
    if (client->resample_input && prediction->tick > client->last_sent)
        prediction_replay(prediction, client->stage, 1);
    client->resample_input = false;
    while ((double)prediction->tick < ticks) {
        Intent intent = {0};
        if (client->eel != NOT_FOUND) {
            smoothing_apply(&(Smoothing){0}, &client->shown, client->eel, &prediction->current);
            intent = hooks->steer(hooks->context, client->stage, &client->shown, client->eel);
        }
        prediction_step(prediction, client->stage, protocol_quantize_intent(intent));
    }
}

/* Client-side prediction: shows the player's eel where it will be when the server has its input. */
static void predict(Client *client, double now)
{
    Prediction *prediction = &client->prediction;
    smoothing_decay(&client->smoothing, (float)(now - client->clock.now));
    clock_sync_advance(&client->clock, now);
    const double ticks = fmin(clock_sync_ticks(&client->clock),
                              (double)(prediction->state.tick + MAX_PREDICTED_TICKS - 1));
    if (prediction->state.eel < client->shown.eels.count)
        client->eel = prediction->state.eel;
    smoothing_extrapolate_prey(&client->shown, client->stage,
                               (float)(ticks - client->shown_tick) * TICK);
    predict_to(client, ticks);
    snapshot_interpolate(&client->own_eel, &prediction->previous, &prediction->current,
                         clamp(1 - (float)((double)prediction->tick - ticks), 0, 1));
    if (client->eel != NOT_FOUND)
        smoothing_apply(&client->smoothing, &client->shown, client->eel, &client->own_eel);
}

/* The current tick is kept back, because its input may be resampled. The server reports only how
 * early the last command of a chunk came, and the first must be in time too. */
static Commands unsent_commands(Client *client)
{
    const Prediction *prediction = &client->prediction;
    if (client->last_sent < prediction->state.tick)
        client->last_sent = prediction->state.tick;
    Commands commands = {.tick = client->last_sent + 1};
    commands.count = int_max((int)(prediction->tick - commands.tick), 0);
    for (int i = 0; i < commands.count; i++) {
        const int64_t tick = ++client->last_sent;
        commands.intents[i] = prediction->inputs[tick % MAX_PREDICTED_TICKS];
        client->send_offsets[tick % COUNT_OF(client->send_offsets)] =
            client->clock.offset + commands.count - 1;
    }
    return commands;
}

static bool send_commands(Client *client, double now, Error *error)
{
    Connection *connection = &client->receiver.connection;
    const Commands commands = client->predicting ? unsent_commands(client) : (Commands){0};
    if (commands.count > 0 || now > client->sent_at + KEEP_ALIVE_INTERVAL) {
        protocol_write_commands(&connection->out, &commands);
        client->sent_at = now;
    }
    return connection_send(connection) < MAX_UNSENT_BYTES ||
           error_at(error, NO_LOCATION, "the server has stopped listening");
}

bool client_advance(Client *client, double now, Error *error)
{
    const bool alive = receive_snapshots(client, now, error);
    client->stage = client->receiver.stage;
    client->eel = NOT_FOUND;
    if (client->stage)
        client->shown_tick = jitter_buffer_sample(&client->jitter_buffer, now, &client->shown);
    if (client->predicting)
        predict(client, now);
    else if (client->playing && client->receiver.state.eel < client->shown.eels.count)
        client->eel = client->receiver.state.eel;
    return alive && send_commands(client, now, error);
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
