#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

/* Its answers come late, so that several are always on their way. */
static Pty *start_far_away(const FakeTerminal *terminal)
{
    Pty *pty = pty_start_as(terminal, "play");
    pty->delay = 0.08;
    pty_await(pty, "fish");
    if (terminal->key_flags)
        pty_await_kitty_keys(pty);
    pty_read_for(pty, 0.2);
    return pty;
}

static void assert_ends_by(Pty *pty, int signal_number)
{
    const int status = pty_await_status(pty);
    ck_assert_msg(was_killed(status) && WTERMSIG(status) == signal_number,
                  "status %#x for signal %d", status, signal_number);
    pty_assert_restored(pty);
    pty_close(pty);
}

START_TEST(quitting_leaves_no_answer_for_the_shell)
{
    pty_quit(start_far_away(&XTERM));
    pty_quit(start_far_away(&KITTY));
}
END_TEST

START_TEST(nor_does_quitting_before_the_first_answer_has_come)
{
    Pty *pty = pty_start_as(&KITTY, "play");
    pty->delay = 0.3;
    pty_await(pty, "fish");
    pty_quit(pty);
}
END_TEST

START_TEST(signals_and_crashes_end_it_with_the_terminal_restored)
{
    static const int signals[] = {SIGTERM, SIGQUIT, SIGHUP, SIGSEGV, SIGABRT, SIGFPE};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = start_far_away(i % 2 ? &KITTY : &XTERM);
        kill(pty->program, signals[i]);
        assert_ends_by(pty, signals[i]);
    }
}
END_TEST

START_TEST(control_c_works_as_a_signal_and_as_a_kitty_key)
{
    Pty *pty = start_far_away(&XTERM);
    pty_type(pty, "\003");
    assert_ends_by(pty, SIGINT);
    pty = start_far_away(&KITTY);
    pty_type(pty, "\033[99;5u");
    assert_ends_by(pty, SIGINT);
}
END_TEST

START_TEST(control_z_hands_the_terminal_back_and_fg_finds_the_game_paused)
{
    for (int kitty = 0; kitty < 2; kitty++) {
        Pty *pty = start_far_away(kitty ? &KITTY : &XTERM);
        for (int round = 0; round < 2; round++) {
            pty_type(pty, kitty ? "\033[122;5u" : "\032");
            ck_assert(was_stopped(pty_await_status(pty)));
            pty_assert_restored(pty);
            virtual_screen_reset(&pty->screen, 80, 24);
            kill(pty->program, SIGCONT);
            pty_await(pty, "Paused");
            ck_assert(pty->screen.modes[1049] && !pty->screen.modes[25] &&
                      pty->kitty_keys == kitty);
            pty_type(pty, "p");
            pty_await_gone(pty, "Paused");
        }
        pty_quit(pty);
    }
}
END_TEST

/* The shell of a Pty does not pass SIGHUP on, which is as if it were ignored. */
START_TEST(after_a_hang_up_it_is_gone_without_being_told)
{
    for (int paused = 0; paused < 2; paused++) {
        Pty *pty = start_far_away(&XTERM);
        pty_type(pty, paused ? "p" : "");
        pty_read_for(pty, 0.3);
        close(pty->master);
        pty->master = -1;
        pty->answered = pty->answers.count;
        const double since = clock_now();
        ck_assert_int_ge(exit_code_of(pty_await_status(pty)), 0);
        ck_assert_double_lt(clock_now() - since, 2);
        pty_close(pty);
    }
}
END_TEST

START_TEST(it_ends_when_told_even_if_the_terminal_has_stopped_reading)
{
    Pty *pty = pty_start("COLORTERM=truecolor play --display kitty");
    pty_await(pty, "fish");
    sleep(1);
    kill(pty->program, SIGTERM);
    const int status = pty_read_status(pty);
    ck_assert(was_killed(status) && WTERMSIG(status) == SIGTERM);
    pty_close(pty);
}
END_TEST

START_TEST(killed_while_suspended_it_leaves_the_shell_alone)
{
    Pty *pty = start_far_away(&KITTY);
    kill(pty->program, SIGTSTP);
    ck_assert(was_stopped(pty_await_status(pty)));
    const int written = pty->output.count;
    kill(pty->program, SIGTERM);
    kill(pty->program, SIGCONT);
    ck_assert(was_killed(pty_await_status(pty)));
    ck_assert_int_eq(pty->output.count, written);
    pty_close(pty);
}
END_TEST

START_TEST(suspended_in_the_middle_of_its_questions_it_asks_them_again)
{
    Pty *pty = pty_start_as(&KITTY, "play");
    pty->delay = 0.2;
    pty_await(pty, "fish");
    kill(pty->program, SIGTSTP);
    ck_assert(was_stopped(pty_await_status(pty)));
    kill(pty->program, SIGCONT);
    pty_await_kitty_keys(pty);
    pty_quit(pty);
}
END_TEST

/* As on a machine so busy that the answers lie unread for longer than any should take. */
START_TEST(held_up_with_answers_waiting_it_does_not_take_them_for_lost)
{
    Pty *pty = pty_start_as(&KITTY, "play");
    pty->delay = 0.3;
    pty_await_output(pty, "\033[?u");
    pty_read_for(pty, 0.15);
    kill(pty->program, SIGSTOP);
    ck_assert(was_stopped(pty_await_status(pty)));
    pty_read_for(pty, 2);
    kill(pty->program, SIGCONT);
    pty_read_for(pty, 0.1);
    pty_quit(pty);
}
END_TEST

SUITE(program_terminal_restored, quitting_leaves_no_answer_for_the_shell,
      nor_does_quitting_before_the_first_answer_has_come,
      signals_and_crashes_end_it_with_the_terminal_restored,
      control_c_works_as_a_signal_and_as_a_kitty_key,
      control_z_hands_the_terminal_back_and_fg_finds_the_game_paused,
      after_a_hang_up_it_is_gone_without_being_told,
      it_ends_when_told_even_if_the_terminal_has_stopped_reading,
      killed_while_suspended_it_leaves_the_shell_alone,
      suspended_in_the_middle_of_its_questions_it_asks_them_again,
      held_up_with_answers_waiting_it_does_not_take_them_for_lost)
