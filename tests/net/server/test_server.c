/* Tests the server over real sockets, with a simulated clock. */
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"
#include "net/server/peer.h"
#include "net/server/server.h"
#include "support/fake_client.h"
#include "support/games.h"
#include "support/suite.h"

#define BARE "plant.fern.count=0|plant.ribbon.count=0|plant.coral.count=0|plant.grass.count=0|"
#define QUICK BARE "arena.countdown=0|"
#define BIG_STAGE QUICK "tank.size=400 60 400|terrain.period=8|crab.count=0|crab.food=0"

enum { READ_SIZE = 1 << 18, SETTLING = 40 /* Ticks, within which a joiner has a keyframe. */ };

typedef struct {
    FakeClient *items[3 * MAX_PEERS];
    int count;
} ClientList;

typedef struct {
    Game *game;
    Server *server;
    double now;
    ClientList puppets; /* Every client, to be destroyed at the end. */
    ClientList active;  /* The clients that read and send keep-alives by themselves. */
    char log[4096];
} ServerFixture;

static void write_log(void *context, const char *line)
{
    ServerFixture *fixture = context;
    text_append(fixture->log, sizeof fixture->log, "%s\n", line);
}

static ServerFixture *open_fixture(const char *settings)
{
    ServerFixture *fixture = memory_zeroed(1, sizeof *fixture);
    Error error = {""};
    fixture->game = game_create(scene_with("arena", settings), 1);
    fixture->server =
        server_create(fixture->game->world, "tank", (ServerLog){write_log, fixture}, &error);
    ck_assert_msg(fixture->server, "%s", error.text);
    return fixture;
}

static void close_fixture(ServerFixture *fixture)
{
    server_destroy(fixture->server);
    game_destroy(fixture->game);
    for (int i = 0; i < fixture->puppets.count; i++)
        fake_client_destroy(fixture->puppets.items[i]);
    free(fixture);
}

static FakeClient *add_passive(ServerFixture *fixture, const char *name, bool plays)
{
    FakeClient *client = fake_client_create("tank", name, plays);
    fixture->puppets.items[fixture->puppets.count++] = client;
    return client;
}

static FakeClient *add_active(ServerFixture *fixture, const char *name, bool plays)
{
    FakeClient *client = add_passive(fixture, name, plays);
    fixture->active.items[fixture->active.count++] = client;
    return client;
}

static void run_ticks(ServerFixture *fixture, int ticks)
{
    while (ticks-- > 0) {
        fixture->now += 1.0 / TICK_RATE;
        if (server_receive(fixture->server, fixture->now))
            run_for(fixture->game, 1);
        server_send(fixture->server, &fixture->game->current, fixture->now);
        for (int i = 0; i < fixture->active.count; i++) {
            fake_client_receive(fixture->active.items[i], READ_SIZE);
            fake_client_keep_alive(fixture->active.items[i]);
        }
    }
}

static void assert_disconnected(FakeClient *client, const char *reason)
{
    for (int i = 0; i < 10; i++)
        fake_client_receive(client, READ_SIZE);
    assert_contains(client->farewell.text, reason);
    ck_assert_int_eq(client->wire.state, CONNECTION_CLOSED);
}

START_TEST(the_player_state_is_exactly_what_the_commands_predict)
{
    ServerFixture *fixture =
        open_fixture(QUICK "eel.count=1|run.start=12|fish.red.count=1|eel.bite=0");
    FakeClient *ann = add_active(fixture, "ann", true);
    run_ticks(fixture, 2 * TICKS_PER_SNAPSHOT + 1);
    ck_assert_int_eq(ann->seat.tick, fixture->game->current.tick);

    Head head = ann->seat.head;
    const Surroundings open_water = {.stage = fixture->game->stage};
    Commands commands = {.tick = ann->seat.tick + 4, .count = 57};
    for (int i = -3; i < commands.count; i++) {
        const Intent intent = {sine(0.2f * (float)i), cosine(0.1f * (float)i) / 3, i == 50};
        if (i >= 0)
            commands.intents[i] = intent;
        head =
            head_step(head, i >= 0 ? protocol_quantize_intent(intent) : (Intent){0}, &open_water);
    }
    fake_client_command(ann, &commands);
    run_ticks(fixture, 60);
    ck_assert_int_eq(ann->seat.lead, 59);
    ck_assert_uint_eq(ann->seat.bot_eels, 0);
    ck_assert(head.lunge_cooldown > 0 && ann->seat.head.lunge_cooldown == head.lunge_cooldown);
    ck_assert(ann->seat.head.yaw == head.yaw && ann->seat.head.pitch == head.pitch);
    ck_assert(vec3_distance(ann->seat.head.position, head.position) == 0);
    close_fixture(fixture);
}
END_TEST

START_TEST(names_are_cleaned_and_made_unique)
{
    static const char *const names[][2] = {{"ann", "ann"},
                                           {" ann ", "ann 2"},
                                           {"  ", "guest"},
                                           {"\033[2J\n", "?[2J?"},
                                           {"bot BL", "bot BL 2"},
                                           {"player A", "player A 2"},
                                           {"Éléonore Müller-Ørsted", "Éléonore Müller-"},
                                           {"Éléonore Müller-Ørsted", "Éléonore Mül 2"},
                                           {"海风小鱼海风小鱼海风", "海风小鱼海风小鱼"},
                                           {"海风小鱼海风小鱼", "海风小鱼海风 2"},
                                           {"Владиславовнааа", "Владиславовнааа"},
                                           {"Владиславовнааа", "Владиславовн 2"},
                                           {"\u0301", "guest 2"}};
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1");
    for (int i = 0; i < COUNT_OF(names); i++)
        add_active(fixture, names[i][0], true);
    run_ticks(fixture, SETTLING);
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(fake_client_name_of(fixture->active.items[0], i), names[i][1]);
    close_fixture(fixture);
}
END_TEST

START_TEST(whoever_has_waited_longest_gets_the_next_slot)
{
    ServerFixture *fixture =
        open_fixture(QUICK "eel.count=1|arena.places=2|arena.round=1|arena.interval=1");
    const FakeClient *ann = add_active(fixture, "ann", true);
    FakeClient *bob = fake_client_create("tank", "bob", true);
    run_ticks(fixture, 10);
    const FakeClient *cat = add_active(fixture, "cat", false);
    const FakeClient *dan = add_active(fixture, "dan", true);
    const FakeClient *eve = add_active(fixture, "eve", true);
    run_ticks(fixture, SETTLING);
    ck_assert(dan->blocks > 0 && dan->seat.eel == NOT_FOUND);
    ck_assert_uint_eq(ann->seat.bot_eels, 0);
    fake_client_destroy(bob);
    run_ticks(fixture, 2 * TICK_RATE);
    ck_assert(dan->seat.eel == 1 && cat->seat.eel == NOT_FOUND && eve->seat.eel == NOT_FOUND);
    ck_assert_str_eq(fake_client_name_of(cat, 1), "dan");
    ck_assert_int_eq(ann->snapshot.match.level, 1);
    ck_assert_str_eq(fixture->log, "ann joined\nbob joined\ncat joined, to watch\ndan joined\n"
                                   "eve joined\nbob left\n");
    close_fixture(fixture);
}
END_TEST

static void send_chunk(FakeClient *client, const char *tag, int size)
{
    const int start = chunk_begin(&client->wire.out, tag);
    for (int i = 0; i < size; i++)
        pack_varint(&client->wire.out, -1);
    chunk_end(&client->wire.out, start);
    connection_send(&client->wire);
}

START_TEST(each_protocol_violation_has_its_disconnect_reason)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1");
    FakeClient *ann = add_active(fixture, "ann", true);
    FakeClient *mute = add_passive(fixture, NULL, false);
    FakeClient *foreign = add_passive(fixture, NULL, false);
    FakeClient *newer = add_passive(fixture, NULL, false);
    FakeClient *forward = add_passive(fixture, NULL, false);
    FakeClient *huge = add_passive(fixture, "huge", true);
    FakeClient *unsound = add_passive(fixture, "unsound", true);
    FakeClient *chatty = add_active(fixture, "chatty", true);
    FakeClient *bulky = add_active(fixture, "bulky", true);
    foreign->wire.out.items[0] = 'X';
    newer->wire.out.items[MAGIC_SIZE]++;
    fake_client_keep_alive(foreign);
    fake_client_keep_alive(newer);
    fake_client_keep_alive(forward);
    send_chunk(ann, "NEWS", CLIENT_CHUNK_LIMIT);
    send_chunk(huge, "NEWS", CLIENT_CHUNK_LIMIT + 1);
    send_chunk(unsound, COMMANDS_TAG, 2);
    for (int tick = 0; tick < (BURST_SECONDS + HANDSHAKE_TIMEOUT) * TICK_RATE; tick++) {
        for (int i = 0; i < 20; i++)
            send_chunk(chatty, "NEWS", 0);
        send_chunk(bulky, "NEWS", 400);
        send_chunk(bulky, "NEWS", 400);
        run_ticks(fixture, 1);
    }
    assert_disconnected(mute, "silent");
    assert_disconnected(foreign, "not eeltank");
    assert_disconnected(newer, "another version");
    assert_disconnected(forward, "garbled");
    assert_disconnected(huge, "garbled");
    assert_disconnected(unsound, "garbled");
    assert_disconnected(chatty, "too fast");
    assert_disconnected(bulky, "too fast");
    ck_assert_int_eq(ann->blocks, fixture->game->current.tick / TICKS_PER_SNAPSHOT);
    close_fixture(fixture);
}
END_TEST

START_TEST(a_slow_reader_skips_snapshots_and_one_that_reads_nothing_is_dropped)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1|fish.fry.count=300");
    FakeClient *deaf = add_passive(fixture, "deaf", false);
    FakeClient *slow = add_passive(fixture, "slow", false);
    slow->may_skip = true;
    while (fixture->now < 2 * SILENCE_LIMIT && !strstr(fixture->log, "deaf left")) {
        fake_client_keep_alive(deaf);
        fake_client_keep_alive(slow);
        fake_client_receive(slow, 200);
        run_ticks(fixture, 1);
    }
    assert_contains(fixture->log, "deaf left: the connection is too slow");
    ck_assert_double_gt(fixture->now, SILENCE_LIMIT);
    ck_assert_ptr_null(strstr(fixture->log, "slow left"));
    fixture->active.items[fixture->active.count++] = slow;
    run_ticks(fixture, SETTLING);
    ck_assert_int_gt(slow->snapshot.tick, fixture->game->current.tick - TICKS_PER_SNAPSHOT);
    ck_assert_int_lt(slow->blocks, slow->snapshot.tick / TICKS_PER_SNAPSHOT);
    close_fixture(fixture);
}
END_TEST

START_TEST(a_bot_steers_for_a_silent_player_until_the_limit)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1|eel.bite=3");
    FakeClient *ann = add_passive(fixture, "ann", true);
    ann->may_skip = true;
    run_ticks(fixture, 35 * TICK_RATE);
    const int score = fixture->game->current.eels.items->score;
    ck_assert_int_ge(score, 5);
    fake_client_receive(ann, READ_SIZE);
    ck_assert_int_le(ann->snapshot.tick, (STALL_SECONDS + 1) * TICK_RATE);

    fake_client_keep_alive(ann);
    run_ticks(fixture, 2 * TICKS_PER_SNAPSHOT);
    fake_client_receive(ann, READ_SIZE);
    ck_assert_int_gt(ann->snapshot.tick, fixture->game->current.tick - TICKS_PER_SNAPSHOT);
    ck_assert(ann->seat.eel == 0 && ann->snapshot.eels.items->score >= score);
    ck_assert_str_eq(fixture->log, "ann joined\n");

    run_ticks(fixture, SILENCE_LIMIT * TICK_RATE);
    assert_disconnected(ann, "silent");
    close_fixture(fixture);
}
END_TEST

START_TEST(a_login_travels_beside_the_snapshots_and_leaves_with_its_owner)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=2");
    const FakeClient *ann = add_active(fixture, "ann", true);
    FakeClient *unnamed = fake_client_create("tank", NULL, true);
    protocol_write_hello(&unnamed->wire.out, &(Hello){"jsmith", true, true});
    fake_client_keep_alive(unnamed);
    run_ticks(fixture, SETTLING);
    const FakeClient *late = add_active(fixture, "late", false);
    run_ticks(fixture, SETTLING);
    ck_assert_str_eq(fake_client_name_of(ann, 1), "player B");
    ck_assert_str_eq(ann->logins.names[0], "");
    ck_assert_str_eq(ann->logins.names[1], "jsmith");
    ck_assert_str_eq(late->logins.names[1], "jsmith");
    fake_client_destroy(unnamed);
    run_ticks(fixture, 2 * TICKS_PER_SNAPSHOT);
    ck_assert_str_eq(ann->logins.names[1], "");
    close_fixture(fixture);
}
END_TEST

START_TEST(a_big_stage_may_take_its_time_but_not_for_ever)
{
    ServerFixture *fixture = open_fixture(BIG_STAGE);
    FakeClient *slow = add_passive(fixture, "slow", true);
    add_passive(fixture, "stuck", true);
    while (slow->blocks == 0 && fixture->now < 200) {
        fake_client_receive(slow, 400);
        if (fixture->game->current.tick > 0)
            fake_client_keep_alive(slow);
        run_ticks(fixture, 1);
    }
    ck_assert_msg(slow->blocks > 0 && fixture->now > 3 * HANDSHAKE_TIMEOUT, "%f s: %s",
                  fixture->now, fixture->log);
    assert_contains(fixture->log, "stuck left");
    close_fixture(fixture);
}
END_TEST

START_TEST(those_that_never_say_hello_cannot_keep_others_out)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1");
    FakeClient *first = add_passive(fixture, NULL, false);
    for (int i = 1; i < MAX_PEERS; i++) {
        add_passive(fixture, NULL, false);
        run_ticks(fixture, 1);
    }
    ck_assert_int_eq(fixture->game->current.tick, 0);
    const FakeClient *ann = add_active(fixture, "ann", true);
    run_ticks(fixture, 5);
    ck_assert_int_gt(ann->blocks, 0);
    assert_disconnected(first, "full");
    for (int i = 1; i < MAX_PEERS; i++) {
        add_passive(fixture, "fan", false);
        run_ticks(fixture, 1);
    }
    FakeClient *extra = add_passive(fixture, "extra", true);
    run_ticks(fixture, 1);
    assert_disconnected(extra, "full");
    ck_assert_ptr_null(strstr(fixture->log, "left"));
    close_fixture(fixture);
}
END_TEST

START_TEST(a_joiner_waits_while_there_are_no_descriptors)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1");
    const FakeClient *ann = add_active(fixture, "ann", true);
    run_ticks(fixture, 5);
    const FakeClient *bob = add_active(fixture, "bob", true);
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){3, limit.rlim_max});
    run_ticks(fixture, SETTLING);
    setrlimit(RLIMIT_NOFILE, &limit);
    ck_assert(ann->blocks > 10 && !bob->stage);
    run_ticks(fixture, SETTLING);
    ck_assert_int_gt(bob->blocks, 0);
    close_fixture(fixture);
}
END_TEST

SUITE(net_server_server, the_player_state_is_exactly_what_the_commands_predict,
      names_are_cleaned_and_made_unique, whoever_has_waited_longest_gets_the_next_slot,
      each_protocol_violation_has_its_disconnect_reason,
      a_slow_reader_skips_snapshots_and_one_that_reads_nothing_is_dropped,
      a_bot_steers_for_a_silent_player_until_the_limit,
      a_login_travels_beside_the_snapshots_and_leaves_with_its_owner,
      a_big_stage_may_take_its_time_but_not_for_ever,
      those_that_never_say_hello_cannot_keep_others_out,
      a_joiner_waits_while_there_are_no_descriptors)
