/* eeltank serve, as a real process on the real clock. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/server/peer.h"
#include "support/fake_client.h"
#include "support/program.h"
#include "support/suite.h"

#define SERVE "EELTANK_SOCKET=tank serve --set arena.countdown=0 "

enum { READ_SIZE = 1 << 18, TIMEOUT = 15 /* seconds */ };

static bool log_has(const char *line)
{
    char *log = read_text("log", NULL);
    const bool found = strstr(log, line) != NULL;
    free(log);
    return found;
}

static void poll_client(FakeClient *client)
{
    poll(NULL, 0, 20);
    if (client) {
        fake_client_receive(client, READ_SIZE);
        fake_client_keep_alive(client);
    }
}

static void await_log(FakeClient *client, const char *line)
{
    for (const double began = clock_now(); !log_has(line); poll_client(client))
        if (clock_now() > began + TIMEOUT)
            ck_abort_msg("the log lacks \"%s\"", line);
}

static void await_name(FakeClient *client, int eel, const char *name)
{
    for (const double began = clock_now(); strcmp(fake_client_name_of(client, eel), name) != 0;
         poll_client(client))
        if (clock_now() > began + TIMEOUT)
            ck_abort_msg("eel %d is \"%s\", not %s", eel, fake_client_name_of(client, eel), name);
}

static pid_t start_server(const char *arguments)
{
    write_text("log", "");
    const pid_t server = fork();
    if (server == 0) {
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        dup2(open("log", O_WRONLY | O_APPEND), STDOUT_FILENO);
        become_program(arguments);
    }
    await_log(NULL, "Serving a tank at tank");
    return server;
}

static int stop(pid_t process, int signal_number)
{
    int status = 0;
    kill(process, signal_number);
    waitpid(process, &status, 0);
    return status;
}

static pid_t start_player(const char *name)
{
    FakeClient *client = fake_client_create("tank", name, true);
    const pid_t player = fork();
    while (player == 0 && client->wire.state == CONNECTION_OPEN)
        poll_client(client);
    if (player == 0)
        _exit(0);
    fake_client_destroy(client);
    return player;
}

static void await_close(FakeClient *client)
{
    while (client->wire.state == CONNECTION_OPEN)
        poll_client(client);
}

/* A scripted client fails the test if it misses a single block of snapshots. */
START_TEST(one_client_plays_on_while_others_freeze_die_and_send_garbage)
{
    const pid_t server = start_server(SERVE);
    FakeClient *ann = fake_client_create("tank", "ann", true);
    await_name(ann, 0, "ann");
    const pid_t frozen = start_player("frozen");
    await_name(ann, 1, "frozen");
    const pid_t killed = start_player("killed");
    await_name(ann, 2, "killed");
    FakeClient *garbled = fake_client_create("tank", "garbled", true);
    await_name(ann, 3, "garbled");

    kill(frozen, SIGSTOP);
    const int blocks = ann->blocks;
    stop(killed, SIGKILL);
    protocol_write_commands(&garbled->wire.out, &(Commands){.count = 9});
    garbled->wire.out.items[garbled->wire.out.count - 1] ^= 2;
    await_close(garbled);
    assert_contains(garbled->farewell.text, "garbled");
    await_log(ann, "killed left\n");
    for (const int enough = blocks + 2 * STALL_SECONDS * TICK_RATE / TICKS_PER_SNAPSHOT;
         ann->blocks < enough;)
        poll_client(ann);
    ck_assert_str_eq(fake_client_name_of(ann, 1), "frozen");
    ck_assert_str_eq(fake_client_name_of(ann, 2), "bot C");
    ck_assert_str_eq(fake_client_name_of(ann, 3), "bot D");
    ck_assert(ann->seat.eel == 0 && ann->snapshot.match.level == 0 && !log_has("ann left"));

    stop(frozen, SIGKILL);
    await_name(ann, 1, "bot B");
    ck_assert_int_eq(stop(server, SIGTERM), 0);
    fake_client_destroy(garbled);
    fake_client_destroy(ann);
}
END_TEST

START_TEST(a_new_server_takes_over_from_one_that_was_killed)
{
    pid_t server = start_server(SERVE);
    FakeClient *ann = fake_client_create("tank", "ann", true);
    await_name(ann, 0, "ann");
    assert_refused(SERVE, 1, "tank: another server is listening there");
    stop(server, SIGKILL);
    await_close(ann);
    fake_client_destroy(ann);
    ck_assert(exists("tank"));

    server = start_server(SERVE);
    ann = fake_client_create("tank", "ann", true);
    await_name(ann, 0, "ann");
    ck_assert_int_eq(stop(server, SIGTERM), 0);
    fake_client_destroy(ann);
}
END_TEST

START_TEST(a_signal_shuts_the_server_down_cleanly)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        remove("game.eel");
        const pid_t server = start_server(SERVE "--record game.eel");
        FakeClient *ann = fake_client_create("tank", "ann", true);
        await_name(ann, 0, "ann");
        ck_assert_int_eq(stop(server, signals[i]), 0);
        await_close(ann);
        ck_assert_str_eq(ann->farewell.text, "the server has stopped");
        ck_assert(!exists("tank") && !log_has("No one joined"));
        assert_contains(run_program("trace game.eel --every 1").out, "\"name\":\"ann\"");
        fake_client_destroy(ann);
    }
}
END_TEST

START_TEST(a_server_that_no_one_joined_says_so_and_replaces_no_recording)
{
    run_program("trace --ticks 70 --every 99 --record game.eel");
    ck_assert_int_eq(stop(start_server(SERVE "--record game.eel"), SIGINT), 0);
    ck_assert(log_has("No one joined, so game.eel was not written"));
    assert_contains(run_program("check game.eel").out, "(70 ticks)");
}
END_TEST

START_TEST(what_cannot_be_served_leaves_no_socket)
{
    assert_refused(SERVE "--mode race", 2, "always in the mode arena");
    assert_refused(SERVE "--set fish.blue.count=25001", 1, "a shared one may have 25000");
    assert_refused(SERVE "--record no/such/folder", 1, "no/such/folder");
    ck_assert(!exists("tank"));
}
END_TEST

SUITE(program_serve, one_client_plays_on_while_others_freeze_die_and_send_garbage,
      a_new_server_takes_over_from_one_that_was_killed, a_signal_shuts_the_server_down_cleanly,
      a_server_that_no_one_joined_says_so_and_replaces_no_recording,
      what_cannot_be_served_leaves_no_socket)
