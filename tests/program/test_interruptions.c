/* Links that fail, terminals that are not read, lost focus and pastes, with the real program. */
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

/* Its frames are so large that they fill the system's buffer at once. */
#define FLOOD "--colors true --display sixel"

static void sleep_for(double seconds)
{
    poll(NULL, 0, (int)(1000 * seconds));
}

static bool shows(const Pty *pty, const char *text)
{
    return strstr(virtual_screen_text(&pty->screen), text);
}

START_TEST(a_dead_link_pauses_a_game_even_with_a_given_bandwidth)
{
    Pty *pty = pty_start_as(&XTERM, "play --bandwidth 2000");
    pty_await_clock(pty, 1);
    pty->terminal = &MUTE;
    pty_await(pty, "Paused");
    pty_type(pty, " "); /* a lunge, typed before the player knew */
    pty_read_for(pty, 0.3);
    ck_assert(shows(pty, "Paused"));
    pty->terminal = &XTERM;
    pty_quit(pty);
}
END_TEST

START_TEST(a_long_round_trip_does_not_pause_a_game_with_a_given_bandwidth)
{
    Pty *pty = pty_start_as(&XTERM, "play --bandwidth 2000");
    pty->delay = 1.5;
    pty_await_clock(pty, 6);
    ck_assert(!shows(pty, "Paused"));
    kill(pty->program, SIGKILL);
    pty_await_status(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_terminal_that_is_not_read_pauses_a_game_until_a_key_is_pressed)
{
    Pty *pty = pty_start("play " FLOOD);
    pty_await_output(pty, "\033P0;1;0q");
    sleep_for(2);
    pty_await(pty, "Paused");
    pty_await_silence(pty);
    /* The image covers the banner without erasing it, so the clock shows that the game goes on. */
    const char *clock = strstr(virtual_screen_row(&pty->screen, pty->screen.rows - 1), " 0:");
    ck_assert_ptr_nonnull(clock);
    const int seconds = (int)strtol(clock + 3, NULL, 10);
    pty_type(pty, "p");
    pty_await_clock(pty, seconds + 1);
    pty_quit(pty);
}
END_TEST

START_TEST(a_signal_saves_the_score_and_restores_a_terminal_that_is_not_read)
{
    Pty *pty = pty_start("play --mode run --seed 1 --name ada " FLOOD);
    pty_await(pty, "15 left");
    sleep_for(0.5);
    kill(pty->program, SIGTERM);
    const int status = pty_read_status(pty);
    ck_assert(was_killed(status) && WTERMSIG(status) == SIGTERM);
    pty_await_silence(pty);
    pty_assert_restored(pty);
    pty_close(pty);
    ck_assert(exists(".local/share/eeltank/last.eel"));
    assert_contains(run_program("scores").out, " ada ");
}
END_TEST

START_TEST(an_idle_kiosk_ends_although_its_terminal_is_not_read)
{
    Pty *pty = pty_start("watch --kiosk --idle 2 " FLOOD);
    ck_assert_int_eq(pty_read_status(pty), 0);
    pty_await_output(pty, "No key was pressed");
    pty_close(pty);
}
END_TEST

START_TEST(in_the_background_it_obeys_sigterm_and_leaves_the_terminal_alone)
{
    Pty *pty = pty_start_in_background("watch");
    ck_assert(was_stopped(pty_await_status(pty)));
    kill(pty->program, SIGCONT);
    ck_assert(was_stopped(pty_await_status(pty)));
    kill(pty->program, SIGTERM);
    kill(pty->program, SIGCONT);
    const int status = pty_await_status(pty);
    ck_assert(was_killed(status) && WTERMSIG(status) == SIGTERM);
    ck_assert_str_eq((const char *)pty->output.items, "");
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(what_was_saved_is_reported_when_a_signal_ends_the_program)
{
    Pty *pty = pty_start("watch --scene classic");
    pty_await_output(pty, "\033[?1049h");
    pty_type(pty, "v");
    pty_await(pty, "tank-1.ini");
    kill(pty->program, SIGTERM);
    ck_assert(was_killed(pty_await_status(pty)));
    assert_contains(strstr((const char *)pty->output.items, "\033[?1049l"), "tank-1.ini");
    pty_close(pty);
}
END_TEST

START_TEST(losing_focus_pauses_a_game_but_does_not_wake_a_saver)
{
    Pty *pty = pty_start("play");
    pty_await(pty, "fish");
    ck_assert(pty->screen.modes[1004]);
    pty_type(pty, "\033[O");
    pty_await(pty, "Paused");
    pty_quit(pty);

    pty = pty_start("watch --scene classic --saver");
    pty_await_output(pty, "\033[?1004h");
    pty_type(pty, "\033[O\033[I\033[O");
    pty_read_for(pty, 1);
    ck_assert(pty->screen.modes[1049]);
    for (const int before = pty->output.count; pty->output.count == before;)
        pty_read_for(pty, 0.05);
    pty_quit(pty);
}
END_TEST

START_TEST(a_paste_gives_no_keys_and_is_read_to_its_end_however_the_game_ends)
{
    static const int signals[] = {SIGTERM, SIGSEGV};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = pty_start_as(i ? &MUTE : &XTERM, "play");
        pty_await(pty, "fish");
        ck_assert(pty->screen.modes[2004]);
        pty_type(pty, "\033[200~quit \033OM\033[201~?\033[200~first");
        pty_await(pty, "climb, dive");
        kill(pty->program, signals[i]);
        for (int line = 0; line < 8; line++) {
            pty_type(pty, "echo pasted ?1c\r");
            pty_read_for(pty, 0.05);
        }
        pty_type(pty, "\033[201~");
        const int status = pty_await_status(pty);
        ck_assert(was_killed(status) && WTERMSIG(status) == signals[i]);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_hundred_kilobytes_of_keys_take_little_processor_time)
{
    char keys[1001] = "";
    memset(keys, 'a', sizeof keys - 1);
    Pty *pty = pty_start("play --set fish.crowd.count=2000 --fps 5");
    pty_await(pty, "fish");
    for (int i = 0; i < 100; i++) {
        pty_type(pty, keys);
        pty_read_for(pty, 0.001);
    }
    pty_type(pty, "q");
    ck_assert_int_eq(pty_await_status(pty), 0);
    ck_assert_double_lt(pty->processor_time, 5);
    pty_close(pty);
}
END_TEST

START_TEST(control_c_works_where_kittys_keys_have_no_releases)
{
    Pty *pty = pty_start_as(&ZELLIJ, "play");
    pty_await_kitty_keys(pty);
    pty_type(pty, "\033[99;5u");
    const int status = pty_await_status(pty);
    ck_assert(was_killed(status) && WTERMSIG(status) == SIGINT);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(the_keypad_types_although_ncurses_has_its_own_codes_for_it)
{
    Pty *pty = pty_start("--kiosk");
    pty_await(pty, "What is your name?");
    pty_type(pty, "\033Ow\033Ou\033Ok");
    pty_await(pty, "75+_");
    pty_type(pty, "\033OM");
    pty_await(pty, "Join");
    pty_quit(pty);
}
END_TEST

SUITE(program_interruptions, a_dead_link_pauses_a_game_even_with_a_given_bandwidth,
      a_long_round_trip_does_not_pause_a_game_with_a_given_bandwidth,
      a_terminal_that_is_not_read_pauses_a_game_until_a_key_is_pressed,
      a_signal_saves_the_score_and_restores_a_terminal_that_is_not_read,
      an_idle_kiosk_ends_although_its_terminal_is_not_read,
      in_the_background_it_obeys_sigterm_and_leaves_the_terminal_alone,
      what_was_saved_is_reported_when_a_signal_ends_the_program,
      losing_focus_pauses_a_game_but_does_not_wake_a_saver,
      a_paste_gives_no_keys_and_is_read_to_its_end_however_the_game_ends,
      a_hundred_kilobytes_of_keys_take_little_processor_time,
      control_c_works_where_kittys_keys_have_no_releases,
      the_keypad_types_although_ncurses_has_its_own_codes_for_it)
