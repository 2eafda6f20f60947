#include <sys/ioctl.h>

#include "app/session.h"
#include "app/throttle.h"
#include "base/clock.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

static void type(Session *session, const char *keys)
{
    for (; *keys; keys++)
        session_key(session, (Key){.code = (uint8_t)*keys, .phase = PHASE_TYPED});
}

static void begin(Session *session, Options *options, const Screen *first)
{
    char kiosk[] = "--kiosk";
    char sound[] = "--sound=auto";
    char seed[] = "--seed=1";
    Error error;
    ck_assert(options_parse(options, ~0U, "play", (char *[]){kiosk, sound, seed, NULL}, &error));
    options->bindings = bindings_of_layout(LAYOUT_QWERTY);
    ck_assert_int_eq(session_begin(session, options, first, &error), STATUS_DONE);
}

START_TEST(a_visitor_has_a_sanitized_name_no_audio_player_and_no_last_game)
{
    static const char *const names[][2] = {{"\r", "guest"},
                                           {" q\001\tx\177\xe9\177\xe5sa \r", "qåsa"},
                                           {"abcdefghijklmnop\r", "abcdefghijkl"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Session session;
        Options options;
        begin(&session, &options, &SCREEN_PLAY);
        type(&session, names[i][0]);
        ck_assert_ptr_eq(session.stack[0].screen, &SCREEN_PLAY);
        ck_assert_str_eq(options_player_name(session.options), names[i][1]);
        ck_assert_int_eq(session.options->sound, SOUND_BELL);
        session_update(&session, session.now + 2);
        session_end(&session);
        options_release(&options);
    }
    ck_assert(!exists(".local"));
}
END_TEST

START_TEST(an_idle_visitor_is_warned_and_then_disconnected)
{
    Session session;
    Options options;
    begin(&session, &options, &SCREEN_PLAY);
    type(&session, "\rp");
    session_update(&session, session.now + 290.5);
    ck_assert_int_eq(session.idle_countdown, 10);
    type(&session, "z");
    session_update(&session, session.now + 200);
    ck_assert_int_eq(session.idle_countdown, -1);
    session_update(&session, session.now + 101);
    ck_assert_int_eq(session.depth, 0);
    session_end(&session);
    options_release(&options);
}
END_TEST

START_TEST(a_visitor_can_neither_save_nor_suspend)
{
    Pty *pty = pty_start("watch --kiosk --scene classic --idle 2 --fps 5");
    pty_await_output(pty, "\033[?1049h");
    pty_type(pty, "\032");
    pty_type(pty, "v");
    pty_await(pty, "Not saved");
    pty_await(pty, "Still there?");
    pty_await_output(pty, "No key was pressed for 2 s.");
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
    ck_assert(!exists("tank-1.ini"));
}
END_TEST

START_TEST(a_score_goes_into_the_shared_table_under_the_visitors_name)
{
    Pty *pty = pty_start("--kiosk --scores all.txt");
    pty_await(pty, "What is your name?");
    pty_type(pty, "ada\r");
    pty_await(pty, "Join");
    pty_type(pty, "ww\r");
    pty_await(pty, "Scores");
    pty_await_gone(pty, "Replay");
    pty_quit(pty);

    Session session;
    Options options;
    begin(&session, &options, &SCREEN_PLAY);
    session.kiosk.options.scores = "all.txt";
    type(&session, "ada\r");
    session.playback.source.game->driver = (Driver){0};
    for (int second = 0; second < 200 && !exists("all.txt"); second++)
        session_update(&session, session.now + 1);
    session_end(&session);
    options_release(&options);
    assert_contains(run_program("scores --scores all.txt").out, "ada");
}
END_TEST

START_TEST(a_name_keeps_its_capitals)
{
    Pty *pty = pty_start("--kiosk");
    pty_await(pty, "What is your name?");
    pty_type(pty, "McEel");
    pty_await(pty, "McEel_");
    pty_type(pty, "\r");
    pty_await(pty, "Join");
    pty_quit(pty);
}
END_TEST

START_TEST(the_throttle_enforces_its_cpu_quota_and_allows_only_a_short_burst)
{
    Throttle throttle = {.cpu_fraction = 0.1};
    double now = 1000; /* after a long rest */
    double processor = 0;
    while (now < 1100) {
        processor += 0.02;
        now += 0.02;
        now = fmax(now, throttle_charge(&throttle, processor, now));
    }
    ck_assert_double_eq_tol(processor, 10, 0.1);
}
END_TEST

START_TEST(a_huge_window_costs_the_host_little)
{
    const double began = clock_now();
    Pty *pty = pty_start("watch --kiosk --scene classic --idle 2 --colors 256");
    ck_assert_int_eq(ioctl(pty->master, TIOCSWINSZ, &(struct winsize){1000, 2000, 0, 0}), 0);
    ck_assert_int_eq(pty_await_status(pty), 0);
    ck_assert(pty_has_written(pty, "\033[70;") || pty_has_written(pty, "\033[70d"));
    ck_assert(!pty_has_written(pty, "\033[71;") && !pty_has_written(pty, "\033[71d"));
    /* Starting up is not throttled, and takes long under a sanitizer. */
    ck_assert_double_lt(pty->processor_time, 0.15 * (clock_now() - began) + 0.7);
    pty_close(pty);
}
END_TEST

SUITE(program_kiosk, the_throttle_enforces_its_cpu_quota_and_allows_only_a_short_burst,
      a_huge_window_costs_the_host_little,
      a_visitor_has_a_sanitized_name_no_audio_player_and_no_last_game,
      an_idle_visitor_is_warned_and_then_disconnected, a_visitor_can_neither_save_nor_suspend,
      a_score_goes_into_the_shared_table_under_the_visitors_name, a_name_keeps_its_capitals)
