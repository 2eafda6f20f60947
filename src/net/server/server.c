/* Accepts clients, applies their input to the world, and broadcasts its snapshots. */
#include "net/server/server.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

#include "base/text.h"
#include "base/utf8.h"
#include "format/recording/block.h"
#include "format/recording/schema.h"
#include "net/client/receive.h"
#include "net/server/peer.h"
#include "net/socket.h"
#include "world/mode/arena.h"

enum {
    MAX_SHARED_FISH = MAX_SNAPSHOT_OBJECTS / 2, /* The rest is for a snapshot's other objects. */
    ACCEPTS_PER_TICK = 8,
    KEYFRAME_TICKS = TICK_RATE / 2, /* The least ticks between keyframes, which cost everyone. */
};

struct Server {
    World *world;
    Listener listener;
    ServerLog log;
    LIST_OF(Peer) peers; /* The clients, oldest first. */
    Bytes stage, block;  /* Chunks that are encoded once for all clients. */
    BlockWriter writer;
    int64_t last_sent_tick; /* The tick of the last snapshot that was broadcast. */
    int64_t next_keyframe;
    bool logins_due; /* The list of logins is to be sent before the next snapshot. */
};

/* Unpacks the stage's chunk as a client would, within the same limits. */
static bool client_can_unpack(const Bytes *stage)
{
    Chunk chunk;
    if (chunk_size(stage->items, SERVER_CHUNK_LIMIT) < 0 ||
        !chunk_open(&chunk, stage->items, stage->count))
        return false;
    unpack_int(&chunk.payload, 0, 0);
    Stage *copy = schema_unpack_stage(chunk.payload, SERVER_CHUNK_LIMIT);
    const bool unpacked = copy != NULL;
    stage_destroy(copy);
    return unpacked;
}

Server *server_create(World *world, const char *address, ServerLog log, Error *error)
{
    if (world->shoal->fish.count > MAX_SHARED_FISH) {
        error_at(error, NO_LOCATION, "the tank has %d fish, and a shared one may have %d",
                 world->shoal->fish.count, MAX_SHARED_FISH);
        return NULL;
    }
    Server *server = memory_zeroed(1, sizeof *server);
    server->world = world;
    server->log = log;
    server->writer.header.position_steps = PROTOCOL_STEPS_PER_UNIT;
    schema_pack_stage(&server->stage, 0, world->stage);
    const bool fits =
        client_can_unpack(&server->stage) ||
        error_at(error, NO_LOCATION, "the tank is too large to share: it must fit in %d MiB",
                 SERVER_CHUNK_LIMIT >> 20);
    if (!fits || !listener_open(&server->listener, address, error)) {
        free(server->stage.items);
        free(server);
        return NULL;
    }
    arena_remove_player(world, 0);
    return server;
}

static void write_log(const Server *server, const Peer *peer, const char *event, const char *cause)
{
    char line[256];
    snprintf(line, sizeof line, "%s %s%s", peer->hello.name, event, cause);
    if (server->log.write)
        server->log.write(server->log.context, line);
}

static void remove_dropped_peers(Server *server)
{
    int kept = 0;
    for (int i = 0; i < server->peers.count; i++) {
        Peer *peer = &server->peers.items[i];
        if (!peer->drop_reason) {
            if (kept++ < i)
                server->peers.items[kept - 1] = *peer;
            continue;
        }
        const bool voluntary = peer->connection.state == CONNECTION_CLOSED;
        if (peer->phase != PEER_HANDSHAKE)
            write_log(server, peer,
                      voluntary ? "left" : "left: ", voluntary ? "" : peer->drop_reason);
        if (peer->eel != NOT_FOUND) {
            arena_remove_player(server->world, peer->eel);
            server->logins_due = true;
        }
        peer_close(peer);
    }
    server->peers.count = kept;
}

void server_destroy(Server *server)
{
    listener_close(&server->listener);
    for (int i = 0; i < server->peers.count; i++)
        server->peers.items[i].drop_reason = "the server has stopped";
    remove_dropped_peers(server);
    block_writer_release(&server->writer);
    free(server->peers.items);
    free(server->stage.items);
    free(server->block.items);
    free(server);
}

const char *server_address(const Server *server)
{
    return server->listener.name;
}

bool server_wait_if_idle(const Server *server, double seconds)
{
    if (server->peers.count == 0)
        poll(&(struct pollfd){.fd = server->listener.socket, .events = POLLIN}, 1,
             (int)(1000 * seconds));
    return server->peers.count == 0;
}

/* When the server is full, it drops whoever has gone longest without a Hello. The newest peer
 * has sent none, so there is always one. */
static void drop_oldest_handshake(Server *server)
{
    Peer *oldest = server->peers.items;
    while (oldest->phase != PEER_HANDSHAKE)
        oldest++;
    oldest->drop_reason = "the tank is full: it takes 100 connections";
    _Static_assert(MAX_PEERS == 100, "the farewell names the limit");
    remove_dropped_peers(server);
}

/* Whoever cannot be accepted now, as for want of descriptors, is tried again on the next tick. */
static void accept_peers(Server *server, double now)
{
    for (int i = 0; i < ACCEPTS_PER_TICK; i++) {
        const int socket = accept(server->listener.socket, NULL, NULL);
        if (socket < 0)
            return;
        LIST_APPEND(server->peers, peer_open(socket, now));
        if (server->peers.count > MAX_PEERS)
            drop_oldest_handshake(server);
    }
}

static bool is_name_taken(const Server *server, const Peer *peer)
{
    for (int i = 0; i < server->peers.count; i++) {
        const Peer *other = &server->peers.items[i];
        if (other != peer && other->phase != PEER_HANDSHAKE &&
            strcmp(other->hello.name, peer->hello.name) == 0)
            return true;
    }
    return arena_is_reserved_name(peer->hello.name);
}

/* Truncates a name in place, leaving room for an ASCII suffix of that length. */
static char *truncate_name(char *name, int suffix_length)
{
    name[utf8_prefix(name, (size_t)(NAME_SIZE - 1 - suffix_length), NAME_COLUMNS - suffix_length)] =
        '\0';
    return text_trim(name);
}

static void assign_unique_name(const Server *server, Peer *peer)
{
    Hello asked = peer->hello;
    char *stem = truncate_name(text_trim(asked.name), 0);
    if (utf8_columns(stem) == 0)
        stem = memcpy(asked.name, "guest", sizeof "guest");
    snprintf(peer->hello.name, NAME_SIZE, "%s", stem);
    for (int number = 2; is_name_taken(server, peer); number++)
        snprintf(peer->hello.name, NAME_SIZE, "%s %d", truncate_name(stem, (int)strlen(" 100")),
                 number);
}

static void receive_from_peer(Server *server, Peer *peer, double now)
{
    const bool was_handshaking = peer->phase == PEER_HANDSHAKE;
    peer_receive(peer, server->world->tick + 1, now);
    if (was_handshaking && peer->phase != PEER_HANDSHAKE) {
        assign_unique_name(server, peer);
        write_log(server, peer, "joined", peer->hello.plays ? "" : ", to watch");
    }
}

/* The world is never told a login, so no snapshot and no recording can hold one. */
static void assign_eel(Server *server, Peer *peer)
{
    peer->eel =
        arena_add_player(server->world, peer->hello.name_is_login ? NULL : peer->hello.name);
    input_queue_start(&peer->inputs, server->world->tick);
    server->logins_due |= peer->eel != NOT_FOUND;
}

static bool has_stage(const Peer *peer)
{
    return peer->phase == PEER_READY || peer->phase == PEER_STREAMING;
}

static void steer_eel(Server *server, Peer *peer)
{
    if (peer->eel == NOT_FOUND && peer->hello.plays && has_stage(peer))
        assign_eel(server, peer);
    if (peer->eel == NOT_FOUND)
        return;
    const int64_t tick = server->world->tick + 1;
    const Intent intent = input_queue_take(&peer->inputs, tick);
    if (input_queue_has_lapsed(&peer->inputs, tick))
        arena_engage_autopilot(server->world, peer->eel);
    else
        arena_steer(server->world, peer->eel, intent);
}

bool server_receive(Server *server, double now)
{
    accept_peers(server, now);
    for (int i = 0; i < server->peers.count; i++)
        receive_from_peer(server, &server->peers.items[i], now);
    remove_dropped_peers(server);
    bool has_audience = false;
    for (int i = 0; i < server->peers.count; i++) {
        steer_eel(server, &server->peers.items[i]);
        has_audience |= has_stage(&server->peers.items[i]);
    }
    return has_audience;
}

/* All clients share one delta-coded stream, so a newcomer's keyframe goes to everyone. */
static void start_streaming(Server *server, int64_t tick, double now)
{
    if (tick < server->next_keyframe)
        return;
    for (int i = 0; i < server->peers.count; i++) {
        if (peer_wants_keyframe(&server->peers.items[i], now)) {
            server->peers.items[i].phase = PEER_STREAMING;
            server->next_keyframe = tick + KEYFRAME_TICKS;
            server->logins_due = true;
            block_writer_force_keyframe(&server->writer);
        }
    }
}

static void pack_logins(Server *server)
{
    Logins logins = {0};
    for (int i = 0; i < server->peers.count; i++) {
        const Peer *peer = &server->peers.items[i];
        if (peer->eel != NOT_FOUND && peer->hello.name_is_login)
            memcpy(logins.names[peer->eel], peer->hello.name, NAME_SIZE);
    }
    protocol_write_logins(&server->block, &logins);
    server->logins_due = false;
}

/* An autopilot last saw the tick before this one, and decided for the step after its delay. */
static void add_bot_intents(PlayerState *state, const World *world)
{
    const int64_t newest = state->tick + seconds_to_ticks(world->stage->scene.pilot.delay);
    state->bot_tick = newest < TICKS_PER_SNAPSHOT ? 1 : newest - TICKS_PER_SNAPSHOT + 1;
    for (int eel = 0; eel < world->eels.count; eel++) {
        const Autopilot *bot = arena_autopilot(world, eel);
        if (!bot)
            continue;
        state->bot_eels |= UINT64_C(1) << eel;
        for (int i = 0; i < TICKS_PER_SNAPSHOT; i++)
            state->bot_intents[eel][i] =
                bot->delayed_intents[(state->bot_tick + i - 1) % COUNT_OF(bot->delayed_intents)];
    }
}

static void broadcast(Server *server, const Snapshot *snapshot, double now)
{
    PlayerState state = {.tick = snapshot->tick};
    add_bot_intents(&state, server->world);
    start_streaming(server, snapshot->tick, now);
    server->last_sent_tick = snapshot->tick;
    server->block.count = 0;
    if (server->logins_due)
        pack_logins(server);
    block_writer_add(&server->writer, 0, snapshot->tick, snapshot);
    block_writer_flush(&server->writer, &server->block);
    for (int i = 0; i < server->peers.count; i++) {
        Peer *peer = &server->peers.items[i];
        state.eel = peer->eel;
        state.lead = peer->inputs.lead;
        if (peer->eel != NOT_FOUND)
            state.head = server->world->eels.items[peer->eel].head;
        if (peer->phase == PEER_STREAMING)
            peer_queue_snapshot(peer, &state, &server->block, now);
    }
}

void server_send(Server *server, const Snapshot *snapshot, double now)
{
    if (snapshot->tick % TICKS_PER_SNAPSHOT == 0 && snapshot->tick > server->last_sent_tick)
        broadcast(server, snapshot, now);
    for (int i = 0; i < server->peers.count; i++)
        peer_send(&server->peers.items[i], &server->stage, now);
}
