/* Encodes and decodes the protocol's messages. Every number that is read has a checked range. */
#include "net/protocol.h"

#include "base/text.h"
#include "world/coil/lanes.h"

enum { AXIS_STEPS = 63, MAX_REASON_SIZE = 200 };

static int quantize_axis(float axis)
{
    return (int)lrintf(AXIS_STEPS * clamp(axis, -1, 1));
}

Intent protocol_quantize_intent(Intent intent)
{
    return (Intent){(float)quantize_axis(intent.turn) / AXIS_STEPS,
                    (float)quantize_axis(intent.climb) / AXIS_STEPS, intent.lunge};
}

static void pack_intent(Bytes *out, Intent intent)
{
    pack_varint(out, quantize_axis(intent.turn));
    pack_varint(out, quantize_axis(intent.climb));
    pack_varint(out, intent.lunge);
}

static Intent unpack_intent(ByteReader *payload)
{
    Intent intent;
    intent.turn = (float)unpack_int(payload, -AXIS_STEPS, AXIS_STEPS) / AXIS_STEPS;
    intent.climb = (float)unpack_int(payload, -AXIS_STEPS, AXIS_STEPS) / AXIS_STEPS;
    intent.lunge = unpack_int(payload, 0, 1);
    return intent;
}

void protocol_write_hello(Bytes *out, const Hello *hello)
{
    const int start = chunk_begin(out, HELLO_TAG);
    pack_text(out, hello->name);
    pack_varint(out, hello->plays);
    pack_varint(out, hello->name_is_login);
    chunk_end(out, start);
}

bool protocol_read_hello(ByteReader payload, Hello *hello)
{
    unpack_text(&payload, hello->name, sizeof hello->name);
    text_make_printable(hello->name);
    hello->plays = unpack_int(&payload, 0, 1);
    hello->name_is_login = unpack_int(&payload, 0, 1);
    return !payload.failed;
}

void protocol_write_commands(Bytes *out, const Commands *commands)
{
    const int start = chunk_begin(out, COMMANDS_TAG);
    pack_varint(out, commands->tick);
    pack_varint(out, commands->count);
    for (int i = 0; i < commands->count; i++)
        pack_intent(out, commands->intents[i]);
    chunk_end(out, start);
}

bool protocol_read_commands(ByteReader payload, Commands *commands)
{
    commands->tick = unpack_varint(&payload, 0, INT32_MAX);
    commands->count = unpack_int(&payload, 0, MAX_COMMANDS);
    for (int i = 0; i < commands->count; i++)
        commands->intents[i] = unpack_intent(&payload);
    return !payload.failed;
}

static void pack_head(Bytes *out, const Head *head)
{
    const float floats[] = {head->stats.radius, head->stats.speed, head->stats.turn,
                            head->position.x,   head->position.y,  head->position.z,
                            head->yaw,          head->pitch};
    for (int i = 0; i < COUNT_OF(floats); i++)
        pack_float(out, floats[i]);
    pack_varint(out, head->lunge_cooldown);
    pack_varint(out, head->dodge_cooldown);
    pack_varint(out, head->escape_ticks);
    pack_varint(out, head->lane);
    pack_varint(out, head->last_climb);
}

static void pack_bots(Bytes *out, const PlayerState *state)
{
    pack_varint(out, (int64_t)state->bot_eels);
    pack_varint(out, state->bot_tick);
    for (int eel = 0; eel < MAX_EELS; eel++)
        for (int i = 0; i < TICKS_PER_SNAPSHOT && (state->bot_eels >> eel & 1); i++)
            pack_intent(out, state->bot_intents[eel][i]);
}

void protocol_write_player_state(Bytes *out, const PlayerState *state)
{
    const int start = chunk_begin(out, PLAYER_STATE_TAG);
    pack_varint(out, state->tick);
    pack_varint(out, state->eel);
    pack_varint(out, state->lead);
    if (state->eel != NOT_FOUND) {
        pack_head(out, &state->head);
        pack_bots(out, state);
    }
    chunk_end(out, start);
}

static void unpack_head(ByteReader *payload, Head *head)
{
    head->stats.radius = unpack_float(payload, 0.05f, 16);
    head->stats.speed = unpack_float(payload, 0.01f, 100);
    head->stats.turn = unpack_float(payload, 0.01f, 100);
    head->position.x = unpack_float(payload, 0, MAX_TANK_SIZE);
    head->position.y = unpack_float(payload, 0, MAX_TANK_SIZE);
    head->position.z = unpack_float(payload, 0, MAX_TANK_SIZE);
    head->yaw = unpack_float(payload, -2 * TAU, 2 * TAU);
    head->pitch = unpack_float(payload, -2, 2);
    head->lunge_cooldown = unpack_int(payload, 0, 60 * TICK_RATE);
    head->dodge_cooldown = unpack_int(payload, 0, TICK_RATE);
    head->escape_ticks = unpack_int(payload, 0, TICK_RATE);
    head->in_lanes = true;
    head->lane = unpack_int(payload, 0, LANE_COUNT - 1);
    head->last_climb = unpack_int(payload, -1, 1);
}

static void unpack_bots(ByteReader *payload, PlayerState *state)
{
    state->bot_eels = (uint64_t)unpack_varint(payload, INT64_MIN, INT64_MAX);
    state->bot_tick = unpack_varint(payload, 0, INT32_MAX);
    for (int eel = 0; eel < MAX_EELS; eel++)
        for (int i = 0; i < TICKS_PER_SNAPSHOT && (state->bot_eels >> eel & 1); i++)
            state->bot_intents[eel][i] = unpack_intent(payload);
}

bool protocol_read_player_state(ByteReader payload, PlayerState *state)
{
    *state = (PlayerState){.tick = unpack_varint(&payload, 0, INT32_MAX)};
    state->eel = unpack_int(&payload, NOT_FOUND, MAX_EELS - 1);
    state->lead = unpack_int(&payload, -INT32_MAX, INT32_MAX);
    if (state->eel != NOT_FOUND) {
        unpack_head(&payload, &state->head);
        unpack_bots(&payload, state);
    }
    return !payload.failed;
}

void protocol_write_logins(Bytes *out, const Logins *logins)
{
    int count = MAX_EELS;
    while (count > 0 && !logins->names[count - 1][0])
        count--;
    const int start = chunk_begin(out, LOGINS_TAG);
    pack_varint(out, count);
    for (int eel = 0; eel < count; eel++)
        pack_text(out, logins->names[eel]);
    chunk_end(out, start);
}

bool protocol_read_logins(ByteReader payload, Logins *logins)
{
    *logins = (Logins){0};
    const int count = unpack_int(&payload, 0, MAX_EELS);
    for (int eel = 0; eel < count; eel++) {
        unpack_text(&payload, logins->names[eel], NAME_SIZE);
        text_make_printable(logins->names[eel]);
    }
    return !payload.failed;
}

void protocol_write_disconnect(Bytes *out, const char *reason)
{
    const int start = chunk_begin(out, DISCONNECT_TAG);
    pack_text(out, reason);
    chunk_end(out, start);
}

bool protocol_read_disconnect(ByteReader payload, Error *reason)
{
    unpack_text(&payload, reason->text, MAX_REASON_SIZE);
    text_make_printable(reason->text);
    return !payload.failed;
}
