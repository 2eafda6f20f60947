#include <pwd.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/ui/panel.h"
#include "base/clock.h"
#include "format/recording/reader.h"
#include "net/client/client.h"
#include "net/socket.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

#define HERE "EELTANK_SOCKET=./tank.sock "

static pid_t serve(void)
{
    const pid_t server = fork();
    if (server == 0 && freopen("log", "w", stdout))
        become_program(HERE "serve --set plant.fern.count=0 --set eel.count=2 --record server.eel");
    Error error;
    int socket = -1;
    while ((socket = socket_connect("./tank.sock", NULL, &error)) < 0)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    close(socket);
    return server;
}

static void end_server(pid_t server, int signal)
{
    kill(server, signal);
    waitpid(server, NULL, 0);
}

static Intent circle(void *context, const Stage *stage, const Snapshot *snapshot, int eel)
{
    (void)context, (void)stage, (void)snapshot, (void)eel;
    return (Intent){.turn = 0.5f};
}

START_TEST(a_missing_server_is_reported)
{
    assert_refused(HERE "join", 1, "./tank.sock");
    Pty *pty = pty_start(HERE "join --kiosk");
    const int status = pty_await_status(pty);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    pty_await_output(pty, "no tank is being served there");
    ck_assert(!pty_has_written(pty, "name?"));
    pty_close(pty);
}
END_TEST

START_TEST(two_players_see_each_other_until_the_server_is_killed)
{
    const pid_t server = serve();
    Pty *pty = pty_start(HERE "join --name ann");
    pty_await(pty, ".ann: ");
    pty_await(pty, "YOU");
    Error error;
    Client *bob = client_create(socket_connect("./tank.sock", NULL, &error),
                                &(Hello){.name = "bob", .plays = true},
                                (ClientHooks){.steer = circle}, clock_now());
    ck_assert_msg(client_wait_for_snapshot(bob, &error), "%s", error.text);
    ck_assert_str_eq(bob->shown.eels.items[0].name, "ann");
    pty_await(pty, ".bob: ");
    pty_type(pty, "\033");
    pty_await(pty, "Q leaves");
    pty_type(pty, "?");
    pty_await(pty, "The round goes on");

    end_server(server, SIGKILL);
    const int status = pty_await_status(pty);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    pty_await_output(pty, "./tank.sock: the server is gone");
    pty_assert_restored(pty);
    pty_close(pty);
    client_destroy(bob);
}
END_TEST

START_TEST(a_recording_knows_whose_game_it_was)
{
    const pid_t server = serve();
    Error error;
    Client *bob = client_create(socket_connect("./tank.sock", NULL, &error),
                                &(Hello){.name = "bob", .plays = true},
                                (ClientHooks){.steer = circle}, clock_now());
    ck_assert_msg(client_wait_for_snapshot(bob, &error), "%s", error.text);
    Pty *pty = pty_start(HERE "join --name ann --record ann.eel");
    pty_await(pty, "YOU");
    pty_read_for(pty, 0.5);
    pty_quit(pty);
    client_destroy(bob);
    end_server(server, SIGTERM);

    Recording *recording = recording_open("ann.eel", &error);
    const Stage *stage = NULL;
    const Snapshot *snapshot = recording_snapshot_at(recording, 0, &stage);
    ck_assert_int_eq(snapshot->match.followed_eel, 1);
    ck_assert_str_eq(snapshot->eels.items[1].name, "ann");
    recording_close(recording);
}
END_TEST

static void assert_first_eel_is_unnamed(const char *path, const char *login)
{
    char command[TEXT_SIZE], field[TEXT_SIZE];
    snprintf(command, sizeof command, "trace %s --every 1", path);
    snprintf(field, sizeof field, "\"name\":\"%s\"", login);
    const char *trace = run_program(command).out;
    assert_contains(trace, "\"name\":\"player A\"");
    ck_assert_ptr_null(strstr(trace, field));
}

START_TEST(a_login_is_shown_live_and_is_in_no_recording)
{
    const struct passwd *user = getpwuid(getuid());
    if (!user) {
        report_skip("this user has no login");
        return;
    }
    char login[NAME_SIZE], entry[TEXT_SIZE], notice[TEXT_SIZE];
    snprintf(login, sizeof login, "%s", user->pw_name);
    snprintf(entry, sizeof entry, ".%.8s: ", login);
    snprintf(notice, sizeof notice, "Joined %s's server", login);
    const pid_t server = serve();
    Pty *pty = pty_start(HERE "join --record own.eel");
    pty_await(pty, notice);
    pty_await(pty, entry);
    pty_read_for(pty, 0.5);
    pty_quit(pty);
    end_server(server, SIGTERM);
    assert_first_eel_is_unnamed("own.eel", login);
    assert_first_eel_is_unnamed("server.eel", login);
}
END_TEST

START_TEST(a_stall_and_a_suspension_are_explained_and_outlived)
{
    const pid_t server = serve();
    Pty *pty = pty_start(HERE "join --name ann");
    pty_await(pty, "YOU");
    kill(server, SIGSTOP);
    pty_await(pty, "Waiting for the server");
    pty_await(pty, "A bot steers; your score is kept");
    kill(server, SIGCONT);
    pty_await_gone(pty, "Waiting for the server");

    kill(pty->program, SIGTSTP);
    ck_assert(WIFSTOPPED(pty_await_status(pty)));
    kill(pty->program, SIGCONT);
    pty_await(pty, "A bot steers until you press a key");
    pty_type(pty, "a");
    pty_await_gone(pty, "A bot steers");
    pty_quit(pty);
    end_server(server, SIGTERM);
}
END_TEST

START_TEST(a_spectator_follows_one_eel_after_another)
{
    const pid_t server = serve();
    Pty *pty = pty_start(HERE "join --spectate");
    pty_await(pty, "watching bot A");
    pty_type(pty, "\t");
    pty_await(pty, "watching bot B");
    pty_quit(pty);
    end_server(server, SIGTERM);
}
END_TEST

START_TEST(without_a_server_the_menu_starts_a_match_against_bots)
{
    Pty *pty = pty_start(HERE "--set arena.round=2 --set arena.countdown=0");
    pty_await(pty, "Join");
    pty_type(pty, "sss\r");
    pty_await(pty, "you play against bots");
    pty_await(pty, " score 0 ");
    pty_await(pty, " Space lunge ");
    pty_type(pty, "p");
    pty_await(pty, "Paused");
    pty_await(pty, ".bot B: ");
    pty_read_for(pty, 2.2);
    ck_assert_ptr_null(strstr(virtual_screen_text(&pty->screen), " over "));
    pty_type(pty, "p");
    pty_await(pty, "R again");
    pty_await(pty, " points  fish ");
    pty_type(pty, "\033");
    pty_await(pty, "Join");
    pty_quit(pty);
    ck_assert_int_ne(access("tank.sock", F_OK), 0);

    pty = pty_start(HERE "replay");
    pty_await(pty, ".bot B: ");
    pty_quit(pty);
}
END_TEST

START_TEST(a_join_from_the_menu_returns_to_the_menu)
{
    const pid_t server = serve();
    Pty *pty = pty_start(HERE "--name ann");
    pty_await(pty, "Join");
    pty_type(pty, "\x1bOB\x1bOB\x1bOB\r");
    pty_await(pty, ".ann: ");
    end_server(server, SIGTERM);
    pty_await(pty, "the server said");
    pty_await(pty, "Join");
    pty_quit(pty);
}
END_TEST

SUITE(program_join, a_missing_server_is_reported,
      without_a_server_the_menu_starts_a_match_against_bots,
      two_players_see_each_other_until_the_server_is_killed, a_recording_knows_whose_game_it_was,
      a_login_is_shown_live_and_is_in_no_recording,
      a_stall_and_a_suspension_are_explained_and_outlived,
      a_spectator_follows_one_eel_after_another, a_join_from_the_menu_returns_to_the_menu)
