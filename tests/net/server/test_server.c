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
    Puppet *items[3 * MAX_PEERS];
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
        puppet_destroy(fixture->puppets.items[i]);
    free(fixture);
}

static Puppet *add_passive(ServerFixture *fixture, const char *name, bool plays)
{
    Puppet *puppet = puppet_create("tank", name, plays);
    fixture->puppets.items[fixture->puppets.count++] = puppet;
    return puppet;
}

static Puppet *add_active(ServerFixture *fixture, const char *name, bool plays)
{
    Puppet *puppet = add_passive(fixture, name, plays);
    fixture->active.items[fixture->active.count++] = puppet;
    return puppet;
}

static void run_ticks(ServerFixture *fixture, int ticks)
{
    while (ticks-- > 0) {
        fixture->now += 1.0 / TICK_RATE;
        if (server_receive(fixture->server, fixture->now))
            run_for(fixture->game, 1);
        server_send(fixture->server, &fixture->game->current, fixture->now);
        for (int i = 0; i < fixture->active.count; i++) {
            puppet_hear(fixture->active.items[i], READ_SIZE);
            puppet_show_life(fixture->active.items[i]);
        }
    }
}

static void assert_disconnected(Puppet *puppet, const char *reason)
{
    for (int i = 0; i < 10; i++)
        puppet_hear(puppet, READ_SIZE);
    assert_contains(puppet->farewell.text, reason);
    ck_assert_int_eq(puppet->wire.state, CONNECTION_CLOSED);
}

START_TEST(the_player_state_is_exactly_what_the_commands_predict)
{
    ServerFixture *fixture =
        open_fixture(QUICK "eel.count=1|eel.segments=2|fish.red.count=1|eel.bite=0");
    Puppet *ann = add_active(fixture, "ann", true);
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
    puppet_command(ann, &commands);
    run_ticks(fixture, 60);
    ck_assert_int_eq(ann->seat.lead, 59);
    ck_assert_uint_eq(ann->seat.human_eels, 1);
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
        ck_assert_str_eq(puppet_name_of(fixture->active.items[0], i), names[i][1]);
    close_fixture(fixture);
}
END_TEST

START_TEST(whoever_has_waited_longest_gets_the_next_slot)
{
    ServerFixture *fixture =
        open_fixture(QUICK "eel.count=1|arena.places=2|arena.round=1|arena.interval=1");
    const Puppet *ann = add_active(fixture, "ann", true);
    Puppet *bob = puppet_create("tank", "bob", true);
    run_ticks(fixture, 10);
    const Puppet *cat = add_active(fixture, "cat", false);
    const Puppet *dan = add_active(fixture, "dan", true);
    const Puppet *eve = add_active(fixture, "eve", true);
    run_ticks(fixture, SETTLING);
    ck_assert(dan->reels > 0 && dan->seat.eel == NOT_FOUND);
    ck_assert_uint_eq(ann->seat.human_eels, 3);
    puppet_destroy(bob);
    run_ticks(fixture, 2 * TICK_RATE);
    ck_assert(dan->seat.eel == 1 && cat->seat.eel == NOT_FOUND && eve->seat.eel == NOT_FOUND);
    ck_assert_str_eq(puppet_name_of(cat, 1), "dan");
    ck_assert_int_eq(ann->moment.match.level, 1);
    ck_assert_str_eq(fixture->log, "ann joined\nbob joined\ncat joined, to watch\ndan joined\n"
                                   "eve joined\nbob left\n");
    close_fixture(fixture);
}
END_TEST

static void send_chunk(Puppet *puppet, const char *tag, int size)
{
    const int start = chunk_begin(&puppet->wire.out, tag);
    for (int i = 0; i < size; i++)
        pack_varint(&puppet->wire.out, -1);
    chunk_end(&puppet->wire.out, start);
    connection_send(&puppet->wire);
}

START_TEST(each_protocol_violation_has_its_disconnect_reason)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1");
    Puppet *ann = add_active(fixture, "ann", true);
    Puppet *mute = add_passive(fixture, NULL, false);
    Puppet *foreign = add_passive(fixture, NULL, false);
    Puppet *newer = add_passive(fixture, NULL, false);
    Puppet *forward = add_passive(fixture, NULL, false);
    Puppet *huge = add_passive(fixture, "huge", true);
    Puppet *unsound = add_passive(fixture, "unsound", true);
    Puppet *chatty = add_active(fixture, "chatty", true);
    Puppet *bulky = add_active(fixture, "bulky", true);
    foreign->wire.out.items[0] = 'X';
    newer->wire.out.items[MAGIC_SIZE]++;
    puppet_show_life(foreign);
    puppet_show_life(newer);
    puppet_show_life(forward);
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
    ck_assert_int_eq(ann->reels, fixture->game->current.tick / TICKS_PER_SNAPSHOT);
    close_fixture(fixture);
}
END_TEST

START_TEST(a_slow_reader_skips_snapshots_and_one_that_reads_nothing_is_dropped)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1|fish.fry.count=300");
    Puppet *deaf = add_passive(fixture, "deaf", false);
    Puppet *slow = add_passive(fixture, "slow", false);
    slow->may_skip = true;
    while (fixture->now < 2 * SILENCE_LIMIT && !strstr(fixture->log, "deaf left")) {
        puppet_show_life(deaf);
        puppet_show_life(slow);
        puppet_hear(slow, 200);
        run_ticks(fixture, 1);
    }
    assert_contains(fixture->log, "deaf left: the connection is too slow");
    ck_assert_double_gt(fixture->now, SILENCE_LIMIT);
    ck_assert_ptr_null(strstr(fixture->log, "slow left"));
    fixture->active.items[fixture->active.count++] = slow;
    run_ticks(fixture, SETTLING);
    ck_assert_int_gt(slow->moment.tick, fixture->game->current.tick - TICKS_PER_SNAPSHOT);
    ck_assert_int_lt(slow->reels, slow->moment.tick / TICKS_PER_SNAPSHOT);
    close_fixture(fixture);
}
END_TEST

START_TEST(a_bot_steers_for_a_silent_player_until_the_limit)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1|eel.bite=3");
    Puppet *ann = add_passive(fixture, "ann", true);
    ann->may_skip = true;
    run_ticks(fixture, 35 * TICK_RATE);
    const int score = fixture->game->current.eels.items->score;
    ck_assert_int_ge(score, 5);
    puppet_hear(ann, READ_SIZE);
    ck_assert_int_le(ann->moment.tick, (STALL_SECONDS + 1) * TICK_RATE);

    puppet_show_life(ann);
    run_ticks(fixture, 2 * TICKS_PER_SNAPSHOT);
    puppet_hear(ann, READ_SIZE);
    ck_assert_int_gt(ann->moment.tick, fixture->game->current.tick - TICKS_PER_SNAPSHOT);
    ck_assert(ann->seat.eel == 0 && ann->moment.eels.items->score >= score);
    ck_assert_str_eq(fixture->log, "ann joined\n");

    run_ticks(fixture, SILENCE_LIMIT * TICK_RATE);
    assert_disconnected(ann, "silent");
    close_fixture(fixture);
}
END_TEST

START_TEST(a_login_travels_beside_the_snapshots_and_leaves_with_its_owner)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=2");
    const Puppet *ann = add_active(fixture, "ann", true);
    Puppet *unnamed = puppet_create("tank", NULL, true);
    protocol_write_hello(&unnamed->wire.out, &(Hello){"jsmith", true, true});
    puppet_show_life(unnamed);
    run_ticks(fixture, SETTLING);
    const Puppet *late = add_active(fixture, "late", false);
    run_ticks(fixture, SETTLING);
    ck_assert_str_eq(puppet_name_of(ann, 1), "player B");
    ck_assert_str_eq(ann->logins.names[0], "");
    ck_assert_str_eq(ann->logins.names[1], "jsmith");
    ck_assert_str_eq(late->logins.names[1], "jsmith");
    puppet_destroy(unnamed);
    run_ticks(fixture, 2 * TICKS_PER_SNAPSHOT);
    ck_assert_str_eq(ann->logins.names[1], "");
    close_fixture(fixture);
}
END_TEST

START_TEST(a_big_stage_may_take_its_time_but_not_for_ever)
{
    ServerFixture *fixture = open_fixture(BIG_STAGE);
    Puppet *slow = add_passive(fixture, "slow", true);
    add_passive(fixture, "stuck", true);
    while (slow->reels == 0 && fixture->now < 200) {
        puppet_hear(slow, 400);
        if (fixture->game->current.tick > 0)
            puppet_show_life(slow);
        run_ticks(fixture, 1);
    }
    ck_assert_msg(slow->reels > 0 && fixture->now > 3 * HANDSHAKE_TIMEOUT, "%f s: %s", fixture->now,
                  fixture->log);
    assert_contains(fixture->log, "stuck left");
    close_fixture(fixture);
}
END_TEST

START_TEST(those_that_never_say_hello_cannot_keep_others_out)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1");
    Puppet *first = add_passive(fixture, NULL, false);
    for (int i = 1; i < MAX_PEERS; i++) {
        add_passive(fixture, NULL, false);
        run_ticks(fixture, 1);
    }
    ck_assert_int_eq(fixture->game->current.tick, 0);
    const Puppet *ann = add_active(fixture, "ann", true);
    run_ticks(fixture, 5);
    ck_assert_int_gt(ann->reels, 0);
    assert_disconnected(first, "full");
    for (int i = 1; i < MAX_PEERS; i++) {
        add_passive(fixture, "fan", false);
        run_ticks(fixture, 1);
    }
    Puppet *extra = add_passive(fixture, "extra", true);
    run_ticks(fixture, 1);
    assert_disconnected(extra, "full");
    ck_assert_ptr_null(strstr(fixture->log, "left"));
    close_fixture(fixture);
}
END_TEST

START_TEST(a_joiner_waits_while_there_are_no_descriptors)
{
    ServerFixture *fixture = open_fixture(QUICK "eel.count=1");
    const Puppet *ann = add_active(fixture, "ann", true);
    run_ticks(fixture, 5);
    const Puppet *bob = add_active(fixture, "bob", true);
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){3, limit.rlim_max});
    run_ticks(fixture, SETTLING);
    setrlimit(RLIMIT_NOFILE, &limit);
    ck_assert(ann->reels > 10 && !bob->stage);
    run_ticks(fixture, SETTLING);
    ck_assert_int_gt(bob->reels, 0);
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
