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
    MOST_FISH =
        MAX_SNAPSHOT_OBJECTS / 2, /* which leaves room for all else that a moment can hold */
    ARRIVALS_A_TICK = 8,
    KEYFRAME_TICKS = TICK_RATE / 2, /* at least, from one to the next: everyone pays for them */
};

struct Server {
    World *world;
    Listener listener;
    ServerLog logbook;
    LIST_OF(Peer) guests; /* in the order of their coming */
    Bytes stage, reel;    /* chunks, made once for all */
    BlockWriter writer;
    int64_t told; /* the tick of the last reel */
    int64_t next_keyframe;
    bool logins_due; /* The next reel is to be preceded by the list of logins. */
};

/* Unpacks it as a client would. */
static bool fits_the_wire(const Bytes *stage)
{
    Chunk chunk;
    if (chunk_size(stage->items, SERVER_CHUNK_LIMIT) < 0 ||
        !chunk_open(&chunk, stage->items, stage->count))
        return false;
    unpack_int(&chunk.payload, 0, 0);
    Stage *copy = schema_unpack_stage(chunk.payload, SERVER_CHUNK_LIMIT);
    if (!copy)
        return false;
    stage_destroy(copy);
    return true;
}

Server *server_create(World *world, const char *address, ServerLog logbook, Error *error)
{
    if (world->shoal->fish.count > MOST_FISH) {
        error_at(error, NO_LOCATION, "the tank has %d fish, and a shared one may have %d",
                 world->shoal->fish.count, MOST_FISH);
        return NULL;
    }
    Server *server = memory_zeroed(1, sizeof *server);
    server->world = world;
    server->logbook = logbook;
    server->writer.header.position_steps = PROTOCOL_STEPS_PER_UNIT;
    schema_pack_stage(&server->stage, 0, world->stage);
    const bool fits =
        fits_the_wire(&server->stage) ||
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

static void write_log(const Server *server, const Peer *guest, const char *news, const char *cause)
{
    char line[256];
    snprintf(line, sizeof line, "%s %s%s", guest->hello.name, news, cause);
    if (server->logbook.write)
        server->logbook.write(server->logbook.context, line);
}

static void show_out(Server *server)
{
    int kept = 0;
    for (int i = 0; i < server->guests.count; i++) {
        Peer *guest = &server->guests.items[i];
        if (!guest->drop_reason) {
            if (kept++ < i)
                server->guests.items[kept - 1] = *guest;
            continue;
        }
        const bool chose_to = guest->connection.state == CONNECTION_CLOSED;
        if (guest->phase != PEER_HANDSHAKE)
            write_log(server, guest,
                      chose_to ? "left" : "left: ", chose_to ? "" : guest->drop_reason);
        if (guest->eel != NOT_FOUND) {
            arena_remove_player(server->world, guest->eel);
            server->logins_due = true;
        }
        peer_close(guest);
    }
    server->guests.count = kept;
}

void server_destroy(Server *server)
{
    listener_close(&server->listener);
    for (int i = 0; i < server->guests.count; i++)
        server->guests.items[i].drop_reason = "the server has stopped";
    show_out(server);
    block_writer_release(&server->writer);
    free(server->guests.items);
    free(server->stage.items);
    free(server->reel.items);
    free(server);
}

const char *server_address(const Server *server)
{
    return server->listener.name;
}

bool server_wait_if_idle(const Server *server, double seconds)
{
    if (server->guests.count == 0)
        poll(&(struct pollfd){.fd = server->listener.socket, .events = POLLIN}, 1,
             (int)(1000 * seconds));
    return server->guests.count == 0;
}

/* One too many is the end of whoever has gone longest without a hello, if only the newest. */
static void make_room(Server *server)
{
    Peer *stranger = server->guests.items;
    while (stranger->phase != PEER_HANDSHAKE)
        stranger++;
    stranger->drop_reason = "the tank is full: it takes 100 connections";
    _Static_assert(MAX_PEERS == 100, "the farewell names the limit");
    show_out(server);
}

/* Whoever cannot be accepted now, as for want of descriptors, is tried again on the next tick. */
static void let_in(Server *server, double now)
{
    for (int i = 0; i < ARRIVALS_A_TICK; i++) {
        const int socket = accept(server->listener.socket, NULL, NULL);
        if (socket < 0)
            return;
        LIST_APPEND(server->guests, peer_open(socket, now));
        if (server->guests.count > MAX_PEERS)
            make_room(server);
    }
}

static bool is_name_taken(const Server *server, const Peer *asker)
{
    for (int i = 0; i < server->guests.count; i++) {
        const Peer *other = &server->guests.items[i];
        if (other != asker && other->phase != PEER_HANDSHAKE &&
            strcmp(other->hello.name, asker->hello.name) == 0)
            return true;
    }
    return arena_is_reserved_name(asker->hello.name);
}

/* Truncates a name in place, leaving room for an ASCII suffix of that length. */
static char *truncate_name(char *name, int suffix_length)
{
    name[utf8_prefix(name, (size_t)(NAME_SIZE - 1 - suffix_length), NAME_COLUMNS - suffix_length)] =
        '\0';
    return text_trim(name);
}

static void assign_unique_name(const Server *server, Peer *guest)
{
    Hello asked = guest->hello;
    char *stem = truncate_name(text_trim(asked.name), 0);
    if (utf8_columns(stem) == 0)
        stem = memcpy(asked.name, "guest", sizeof "guest");
    snprintf(guest->hello.name, NAME_SIZE, "%s", stem);
    for (int number = 2; is_name_taken(server, guest); number++)
        snprintf(guest->hello.name, NAME_SIZE, "%s %d", truncate_name(stem, (int)strlen(" 100")),
                 number);
}

static void hear_guest(Server *server, Peer *guest, double now)
{
    const bool was_stranger = guest->phase == PEER_HANDSHAKE;
    peer_receive(guest, server->world->tick + 1, now);
    if (was_stranger && guest->phase != PEER_HANDSHAKE) {
        assign_unique_name(server, guest);
        write_log(server, guest, "joined", guest->hello.plays ? "" : ", to watch");
    }
}

/* The world is never told a login, so no snapshot and no recording can hold one. */
static void assign_eel(Server *server, Peer *guest)
{
    guest->eel =
        arena_add_player(server->world, guest->hello.name_is_login ? NULL : guest->hello.name);
    input_queue_start(&guest->inputs, server->world->tick);
    server->logins_due |= guest->eel != NOT_FOUND;
}

static void steer_eel(Server *server, Peer *guest)
{
    if (guest->eel == NOT_FOUND && guest->hello.plays && guest->phase >= PEER_READY)
        assign_eel(server, guest);
    if (guest->eel == NOT_FOUND)
        return;
    const int64_t tick = server->world->tick + 1;
    const Intent intent = input_queue_take(&guest->inputs, tick);
    if (input_queue_has_lapsed(&guest->inputs, tick))
        arena_engage_autopilot(server->world, guest->eel);
    else
        arena_steer(server->world, guest->eel, intent);
}

bool server_receive(Server *server, double now)
{
    let_in(server, now);
    for (int i = 0; i < server->guests.count; i++)
        hear_guest(server, &server->guests.items[i], now);
    show_out(server);
    bool attended = false;
    for (int i = 0; i < server->guests.count; i++) {
        steer_eel(server, &server->guests.items[i]);
        attended |= server->guests.items[i].phase >= PEER_READY;
    }
    return attended;
}

/* All follow the one run of reels, so a newcomer's keyframe is everyone's. */
static void take_aboard(Server *server, int64_t tick, double now)
{
    if (tick < server->next_keyframe)
        return;
    for (int i = 0; i < server->guests.count; i++) {
        if (peer_wants_keyframe(&server->guests.items[i], now)) {
            server->guests.items[i].phase = PEER_STREAMING;
            server->next_keyframe = tick + KEYFRAME_TICKS;
            server->logins_due = true;
            block_writer_force_keyframe(&server->writer);
        }
    }
}

static void pack_logins(Server *server)
{
    Logins logins = {0};
    for (int i = 0; i < server->guests.count; i++) {
        const Peer *guest = &server->guests.items[i];
        if (guest->eel != NOT_FOUND && guest->hello.name_is_login)
            memcpy(logins.names[guest->eel], guest->hello.name, NAME_SIZE);
    }
    protocol_write_logins(&server->reel, &logins);
    server->logins_due = false;
}

static void broadcast(Server *server, const Snapshot *moment, double now)
{
    take_aboard(server, moment->tick, now);
    server->told = moment->tick;
    server->reel.count = 0;
    if (server->logins_due)
        pack_logins(server);
    block_writer_add(&server->writer, 0, moment->tick, moment);
    block_writer_flush(&server->writer, &server->reel);
    for (int i = 0; i < server->guests.count; i++) {
        Peer *guest = &server->guests.items[i];
        PlayerState seat = {.tick = moment->tick, .eel = guest->eel, .lead = guest->inputs.lead};
        if (guest->eel != NOT_FOUND)
            seat.head = server->world->eels.items[guest->eel].head;
        if (guest->phase == PEER_STREAMING)
            peer_queue_snapshot(guest, &seat, &server->reel, now);
    }
}

void server_send(Server *server, const Snapshot *moment, double now)
{
    if (moment->tick % TICKS_PER_SNAPSHOT == 0 && moment->tick > server->told)
        broadcast(server, moment, now);
    for (int i = 0; i < server->guests.count; i++)
        peer_send(&server->guests.items[i], &server->stage, now);
}
