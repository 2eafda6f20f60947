/* Real sockets, and a clock that the tests turn. */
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

enum { GULP = 1 << 18, SETTLING = 40 /* ticks, in which a joiner has a keyframe */ };

typedef struct {
    Puppet *items[3 * MAX_PEERS];
    int count;
} Troupe;

typedef struct {
    Game *game;
    Server *server;
    double now;
    Troupe puppets; /* all that it must destroy */
    Troupe lively;  /* those that read and show life by themselves */
    char log[4096];
} Venue;

static void write_log(void *context, const char *line)
{
    Venue *venue = context;
    text_append(venue->log, sizeof venue->log, "%s\n", line);
}

static Venue *open_venue(const char *settings)
{
    Venue *venue = memory_zeroed(1, sizeof *venue);
    Error error = {""};
    venue->game = game_create(scene_with("arena", settings), 1);
    venue->server =
        server_create(venue->game->world, "tank", (ServerLog){write_log, venue}, &error);
    ck_assert_msg(venue->server, "%s", error.text);
    return venue;
}

static void close_venue(Venue *venue)
{
    server_destroy(venue->server);
    game_destroy(venue->game);
    for (int i = 0; i < venue->puppets.count; i++)
        puppet_destroy(venue->puppets.items[i]);
    free(venue);
}

static Puppet *add_still(Venue *venue, const char *name, bool plays)
{
    Puppet *puppet = puppet_create("tank", name, plays);
    venue->puppets.items[venue->puppets.count++] = puppet;
    return puppet;
}

static Puppet *add_lively(Venue *venue, const char *name, bool plays)
{
    Puppet *puppet = add_still(venue, name, plays);
    venue->lively.items[venue->lively.count++] = puppet;
    return puppet;
}

static void pass(Venue *venue, int ticks)
{
    while (ticks-- > 0) {
        venue->now += 1.0 / TICK_RATE;
        if (server_receive(venue->server, venue->now))
            run_for(venue->game, 1);
        server_send(venue->server, &venue->game->current, venue->now);
        for (int i = 0; i < venue->lively.count; i++) {
            puppet_hear(venue->lively.items[i], GULP);
            puppet_show_life(venue->lively.items[i]);
        }
    }
}

static void assert_sent_away(Puppet *puppet, const char *reason)
{
    for (int i = 0; i < 10; i++)
        puppet_hear(puppet, GULP);
    assert_contains(puppet->farewell.text, reason);
    ck_assert_int_eq(puppet->wire.state, CONNECTION_CLOSED);
}

START_TEST(a_seat_is_just_what_the_commands_foretell)
{
    Venue *venue = open_venue(QUICK "eel.count=1|eel.segments=2|fish.red.count=1|eel.bite=0");
    Puppet *ann = add_lively(venue, "ann", true);
    pass(venue, 2 * TICKS_PER_SNAPSHOT + 1);
    ck_assert_int_eq(ann->seat.tick, venue->game->current.tick);

    Head head = ann->seat.head;
    const Surroundings open_water = {.stage = venue->game->stage};
    Commands commands = {.tick = ann->seat.tick + 4, .count = 57};
    for (int i = -3; i < commands.count; i++) {
        const Intent intent = {sine(0.2f * (float)i), cosine(0.1f * (float)i) / 3, i == 50};
        if (i >= 0)
            commands.intents[i] = intent;
        head =
            head_step(head, i >= 0 ? protocol_quantize_intent(intent) : (Intent){0}, &open_water);
    }
    puppet_command(ann, &commands);
    pass(venue, 60);
    ck_assert_int_eq(ann->seat.lead, 59);
    ck_assert(head.lunge_cooldown > 0 && ann->seat.head.lunge_cooldown == head.lunge_cooldown);
    ck_assert(ann->seat.head.yaw == head.yaw && ann->seat.head.pitch == head.pitch);
    ck_assert(vec3_distance(ann->seat.head.position, head.position) == 0);
    close_venue(venue);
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
    Venue *venue = open_venue(QUICK "eel.count=1");
    for (int i = 0; i < COUNT_OF(names); i++)
        add_lively(venue, names[i][0], true);
    pass(venue, SETTLING);
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_str_eq(puppet_name_of(venue->lively.items[0], i), names[i][1]);
    close_venue(venue);
}
END_TEST

START_TEST(whoever_has_waited_longest_gets_the_next_place)
{
    Venue *venue = open_venue(QUICK "eel.count=1|arena.places=2|arena.round=1|arena.interval=1");
    const Puppet *ann = add_lively(venue, "ann", true);
    Puppet *bob = puppet_create("tank", "bob", true);
    pass(venue, 10);
    const Puppet *cat = add_lively(venue, "cat", false);
    const Puppet *dan = add_lively(venue, "dan", true);
    const Puppet *eve = add_lively(venue, "eve", true);
    pass(venue, SETTLING);
    ck_assert(dan->reels > 0 && dan->seat.eel == NOT_FOUND);
    puppet_destroy(bob);
    pass(venue, 2 * TICK_RATE);
    ck_assert(dan->seat.eel == 1 && cat->seat.eel == NOT_FOUND && eve->seat.eel == NOT_FOUND);
    ck_assert_str_eq(puppet_name_of(cat, 1), "dan");
    ck_assert_int_eq(ann->moment.match.level, 1);
    ck_assert_str_eq(venue->log, "ann joined\nbob joined\ncat joined, to watch\ndan joined\n"
                                 "eve joined\nbob left\n");
    close_venue(venue);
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

START_TEST(each_offence_has_its_farewell)
{
    Venue *venue = open_venue(QUICK "eel.count=1");
    Puppet *ann = add_lively(venue, "ann", true);
    Puppet *mute = add_still(venue, NULL, false);
    Puppet *foreign = add_still(venue, NULL, false);
    Puppet *newer = add_still(venue, NULL, false);
    Puppet *forward = add_still(venue, NULL, false);
    Puppet *huge = add_still(venue, "huge", true);
    Puppet *unsound = add_still(venue, "unsound", true);
    Puppet *chatty = add_lively(venue, "chatty", true);
    Puppet *bulky = add_lively(venue, "bulky", true);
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
        pass(venue, 1);
    }
    assert_sent_away(mute, "silent");
    assert_sent_away(foreign, "not eeltank");
    assert_sent_away(newer, "another version");
    assert_sent_away(forward, "garbled");
    assert_sent_away(huge, "garbled");
    assert_sent_away(unsound, "garbled");
    assert_sent_away(chatty, "too fast");
    assert_sent_away(bulky, "too fast");
    ck_assert_int_eq(ann->reels, venue->game->current.tick / TICKS_PER_SNAPSHOT);
    close_venue(venue);
}
END_TEST

START_TEST(a_slow_reader_skips_reels_and_one_that_reads_nothing_is_dropped)
{
    Venue *venue = open_venue(QUICK "eel.count=1|fish.fry.count=300");
    Puppet *deaf = add_still(venue, "deaf", false);
    Puppet *slow = add_still(venue, "slow", false);
    slow->may_skip = true;
    while (venue->now < 2 * SILENCE_LIMIT && !strstr(venue->log, "deaf left")) {
        puppet_show_life(deaf);
        puppet_show_life(slow);
        puppet_hear(slow, 200);
        pass(venue, 1);
    }
    assert_contains(venue->log, "deaf left: the connection is too slow");
    ck_assert_double_gt(venue->now, SILENCE_LIMIT);
    ck_assert_ptr_null(strstr(venue->log, "slow left"));
    venue->lively.items[venue->lively.count++] = slow;
    pass(venue, SETTLING);
    ck_assert_int_gt(slow->moment.tick, venue->game->current.tick - TICKS_PER_SNAPSHOT);
    ck_assert_int_lt(slow->reels, slow->moment.tick / TICKS_PER_SNAPSHOT);
    close_venue(venue);
}
END_TEST

START_TEST(a_bot_steers_for_a_silent_player_until_the_limit)
{
    Venue *venue = open_venue(QUICK "eel.count=1|eel.bite=3");
    Puppet *ann = add_still(venue, "ann", true);
    ann->may_skip = true;
    pass(venue, 35 * TICK_RATE);
    const int score = venue->game->current.eels.items->score;
    ck_assert_int_ge(score, 5);
    puppet_hear(ann, GULP);
    ck_assert_int_le(ann->moment.tick, (STALL_SECONDS + 1) * TICK_RATE);

    puppet_show_life(ann);
    pass(venue, 2 * TICKS_PER_SNAPSHOT);
    puppet_hear(ann, GULP);
    ck_assert_int_gt(ann->moment.tick, venue->game->current.tick - TICKS_PER_SNAPSHOT);
    ck_assert(ann->seat.eel == 0 && ann->moment.eels.items->score >= score);
    ck_assert_str_eq(venue->log, "ann joined\n");

    pass(venue, SILENCE_LIMIT * TICK_RATE);
    assert_sent_away(ann, "silent");
    close_venue(venue);
}
END_TEST

START_TEST(a_login_travels_beside_the_reels_and_leaves_with_its_owner)
{
    Venue *venue = open_venue(QUICK "eel.count=2");
    const Puppet *ann = add_lively(venue, "ann", true);
    Puppet *unnamed = puppet_create("tank", NULL, true);
    protocol_write_hello(&unnamed->wire.out, &(Hello){"jsmith", true, true});
    puppet_show_life(unnamed);
    pass(venue, SETTLING);
    const Puppet *late = add_lively(venue, "late", false);
    pass(venue, SETTLING);
    ck_assert_str_eq(puppet_name_of(ann, 1), "player B");
    ck_assert_str_eq(ann->logins.names[0], "");
    ck_assert_str_eq(ann->logins.names[1], "jsmith");
    ck_assert_str_eq(late->logins.names[1], "jsmith");
    puppet_destroy(unnamed);
    pass(venue, 2 * TICKS_PER_SNAPSHOT);
    ck_assert_str_eq(ann->logins.names[1], "");
    close_venue(venue);
}
END_TEST

START_TEST(a_big_stage_may_take_its_time_but_not_for_ever)
{
    Venue *venue = open_venue(BIG_STAGE);
    Puppet *slow = add_still(venue, "slow", true);
    add_still(venue, "stuck", true);
    while (slow->reels == 0 && venue->now < 200) {
        puppet_hear(slow, 400);
        if (venue->game->current.tick > 0)
            puppet_show_life(slow);
        pass(venue, 1);
    }
    ck_assert_msg(slow->reels > 0 && venue->now > 3 * HANDSHAKE_TIMEOUT, "%f s: %s", venue->now,
                  venue->log);
    assert_contains(venue->log, "stuck left");
    close_venue(venue);
}
END_TEST

START_TEST(those_that_never_say_hello_cannot_keep_others_out)
{
    Venue *venue = open_venue(QUICK "eel.count=1");
    Puppet *first = add_still(venue, NULL, false);
    for (int i = 1; i < MAX_PEERS; i++) {
        add_still(venue, NULL, false);
        pass(venue, 1);
    }
    ck_assert_int_eq(venue->game->current.tick, 0);
    const Puppet *ann = add_lively(venue, "ann", true);
    pass(venue, 5);
    ck_assert_int_gt(ann->reels, 0);
    assert_sent_away(first, "full");
    for (int i = 1; i < MAX_PEERS; i++) {
        add_still(venue, "fan", false);
        pass(venue, 1);
    }
    Puppet *extra = add_still(venue, "extra", true);
    pass(venue, 1);
    assert_sent_away(extra, "full");
    ck_assert_ptr_null(strstr(venue->log, "left"));
    close_venue(venue);
}
END_TEST

START_TEST(a_joiner_waits_while_there_are_no_descriptors)
{
    Venue *venue = open_venue(QUICK "eel.count=1");
    const Puppet *ann = add_lively(venue, "ann", true);
    pass(venue, 5);
    const Puppet *bob = add_lively(venue, "bob", true);
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){3, limit.rlim_max});
    pass(venue, SETTLING);
    setrlimit(RLIMIT_NOFILE, &limit);
    ck_assert(ann->reels > 10 && !bob->stage);
    pass(venue, SETTLING);
    ck_assert_int_gt(bob->reels, 0);
    close_venue(venue);
}
END_TEST

SUITE(net_server_server, a_seat_is_just_what_the_commands_foretell,
      names_are_cleaned_and_made_unique, whoever_has_waited_longest_gets_the_next_place,
      each_offence_has_its_farewell,
      a_slow_reader_skips_reels_and_one_that_reads_nothing_is_dropped,
      a_bot_steers_for_a_silent_player_until_the_limit,
      a_login_travels_beside_the_reels_and_leaves_with_its_owner,
      a_big_stage_may_take_its_time_but_not_for_ever,
      those_that_never_say_hello_cannot_keep_others_out,
      a_joiner_waits_while_there_are_no_descriptors)
