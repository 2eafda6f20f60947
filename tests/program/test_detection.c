#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"
#include "term/shared_memory.h"

/* As over SSH, there is no locale. The report is the text that probe leaves behind. */
static const char *probed(const FakeTerminal *terminal, const char *settings, const char *awaited)
{
    char arguments[256];
    snprintf(arguments, sizeof arguments, "LANG= %s probe", settings);
    Pty *pty = pty_start_as(terminal, arguments);
    pty_await(pty, awaited);
    pty_read_for(pty, 0.15);
    pty_quit(pty);
    const char *output = (const char *)pty->output.items;
    while (strstr(output + 1, "terminal:  "))
        output = strstr(output + 1, "terminal:  ");
    return output;
}

START_TEST(each_terminal_is_known_by_its_answers_and_is_asked_nothing_it_would_print)
{
    if (!has_utf8_locale())
        return;
    static const struct {
        const FakeTerminal *terminal;
        const char *settings, *findings[3];
    } cases[] = {
        {&XTERM, "", {"--colors true", "sixel yes, kitty no", "holds are inferred"}},
        {&KITTY, "", {"kitty yes, synchronized output yes", "with releases", "24-bit"}},
        {&ZELLIJ, "", {"kitty protocol, presses only", "24-bit", "UTF-8:     yes"}},
        {&PUTTY, "TERM=xterm", {"--display half --colors true", "PuTTY", "UTF-8:     yes"}},
        {&PUTTY_IN_LATIN_1, "LANG=C.UTF-8", {"UTF-8:     no", "--display ascii", "24-bit"}},
        {&TERMINAL_APP, "", {"--display half --colors 256", "Terminal.app", "sixel no"}},
        {&LINUX_CONSOLE, "TERM=linux", {"UTF-8:     yes", "--display ascii --colors 16", "local"}},
        {&GNU_SCREEN, "COLORTERM=truecolor", {"GNU screen", "--colors 256", "UTF-8:     yes"}},
        {&TMUX,
         "TMUX=1 SSH_TTY=1",
         {"hidden by a multiplexer, 160 kbit/s", "--colors 256", "calm"}},
        {&MUTE,
         "SSH_TTY=1 LC_CTYPE=C",
         {"no answers, 160 kbit/s", "UTF-8:     no", "--display ascii"}},
        {&XTERM, "NO_COLOR=1", {"24-bit, but NO_COLOR", "--display ascii --colors none", "yes"}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *report = probed(cases[i].terminal, cases[i].settings, cases[i].findings[0]);
        for (int finding = 0; finding < 3; finding++)
            assert_contains(report, cases[i].findings[finding]);
    }
}
END_TEST

static void assert_all_ascii(const Pty *pty)
{
    for (int i = 0; i < pty->output.count; i++)
        if (pty->output.items[i] > 0x7f)
            ck_abort_msg("byte %d is %#x", i, pty->output.items[i]);
}

START_TEST(it_plays_on_every_type_of_terminal_known_or_not)
{
    static const struct {
        const FakeTerminal *terminal;
        const char *arguments;
        bool ascii;
    } cases[] = {{&VT100, "TERM=vt100 play", true},
                 {&LINUX_CONSOLE, "TERM=linux play", false},
                 {&GNU_SCREEN, "TERM=screen play", false},
                 {&XTERM, "TERM=xterm play", false},
                 {&XTERM, "TERM=no-such-type play", false},
                 {&MUTE, "TERM= play", false},
                 {&KITTY, "LC_ALL=C COLORTERM=truecolor play", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = pty_start_as(cases[i].terminal, cases[i].arguments);
        pty_await(pty, "fish 0/5");
        pty_type(pty, "?");
        pty_await(pty, "climb, dive");
        pty_quit(pty);
        if (cases[i].ascii)
            assert_all_ascii(pty);
    }
}
END_TEST

START_TEST(a_terminal_that_cannot_move_its_cursor_is_refused)
{
    Pty *pty = pty_start("TERM=dumb play");
    ck_assert_int_eq(exit_code_of(pty_await_status(pty)), 1);
    pty_await(pty, "cannot move its cursor");
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_terminal_that_falls_silent_is_sent_no_frames_and_finds_the_game_paused)
{
    Pty *pty = pty_start_as(&XTERM, "play");
    pty_await(pty, "fish");
    pty_read_for(pty, 0.3);
    pty->terminal = &MUTE;
    pty_await_silence(pty);
    /* Only its questions come now, and the first of those goes unanswered too. */
    ck_assert_int_lt(pty_read_for(pty, 2), 20);
    pty->terminal = &XTERM;
    pty_await(pty, "Paused");
    pty_type(pty, "p");
    pty_await_gone(pty, "Paused");
    pty_quit(pty);
}
END_TEST

START_TEST(a_given_bandwidth_is_kept_to)
{
    Pty *pty = pty_start_as(&XTERM, "play --bandwidth 100");
    pty_await_clock(pty, 1);
    const int before = pty->output.count;
    pty_await_clock(pty, 3);
    ck_assert_int_lt(pty->output.count - before, 2 * 100 * 125 * 13 / 10);
    pty_await(pty, "Slow link");
    pty_quit(pty);
}
END_TEST

START_TEST(true_pixels_are_sent_when_asked_for_and_stop_in_a_pause)
{
    static const char *const cases[][2] = {{"play --display sixel", "\033P0;1;0q"},
                                           {"play --display kitty", "\033_Ga=T,"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = pty_start_as(i == 0 ? &XTERM : &KITTY, cases[i][0]);
        pty_resize(pty, 40, 12);
        pty_await_output(pty, cases[i][1]);
        const int before = pty->output.count;
        pty_type(pty, "p");
        pty_await(pty, "Paused");
        pty_await_silence(pty);
        /* Over one of its pictures, kitty would show the gold of that bar as green. */
        ck_assert((strstr((const char *)pty->output.items + before, "48;5;221m") != NULL) ==
                  (i == 0));
        pty_quit(pty);
    }
}
END_TEST

START_TEST(a_forced_display_that_the_terminal_lacks_gives_way_to_cells_and_says_so)
{
    static const struct {
        const FakeTerminal *terminal;
        const char *arguments, *warning;
    } cases[] = {{&KITTY, "play --display sixel", "--display sixel needs graphics"},
                 {&XTERM, "play --display kitty", "--display kitty needs graphics"},
                 {&KONSOLE_22, "play --display kitty", "--display kitty needs graphics"},
                 {&PUTTY, "play --display kitty", "--display kitty needs graphics"},
                 {&PUTTY_IN_LATIN_1, "play --display half", "needs UTF-8; ascii was used"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = pty_start_as(cases[i].terminal, cases[i].arguments);
        pty_await(pty, "fish 0/5");
        pty_read_for(pty, 0.3);
        pty_type(pty, "q");
        ck_assert_int_eq(exit_code_of(pty_await_status(pty)), 0);
        pty_await_output(pty, cases[i].warning);
        ck_assert(!pty_has_written(pty, "\033P0;1;0q") && !pty_has_written(pty, "\033_Ga=T,"));
        pty_close(pty);
    }
}
END_TEST

/* At so low a frame rate any machine can afford images. */
START_TEST(true_pixels_are_the_default_except_in_a_kiosk_or_a_saver)
{
    Pty *pty = pty_start_as(&FOOT, "play --fps 5");
    pty_await_output(pty, "\033P0;1;0q");
    pty_quit(pty);
    static const char *const frugal[] = {"--kiosk --fps 5", "watch --saver --fps 5"};
    for (int i = 0; i < COUNT_OF(frugal); i++) {
        pty = pty_start_as(&LOCAL_KITTY, frugal[i]);
        pty_await_kitty_keys(pty);
        pty_read_for(pty, 1);
        ck_assert(!pty_has_written(pty, "\033_Ga=T,"));
        kill(pty->program, SIGTERM);
        pty_await_status(pty);
        pty_close(pty);
    }
}
END_TEST

#ifndef NO_SHM_OPEN
static int shared_objects_of(pid_t program)
{
    int count = 0;
    for (int i = 0; i < 2 * SHARED_MEMORY_OBJECTS; i++) {
        char name[32];
        snprintf(name, sizeof name, "/eeltank-%ld-%d", (long)program, i);
        const int descriptor = shm_open(name, O_RDONLY, 0);
        count += descriptor >= 0 && close(descriptor) == 0;
    }
    return count;
}
#endif

START_TEST(shared_memory_that_the_terminal_leaves_is_bounded_and_is_removed_at_any_exit)
{
#ifndef NO_SHM_OPEN
    if (!shared_memory_create("", 1))
        return;
    shared_memory_remove_all();
    static const int endings[] = {SIGTERM, SIGHUP, SIGABRT};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Pty *pty = pty_start_as(&LOCAL_KITTY, "play --display kitty");
        pty_await_output(pty, "z=-1,t=s,");
        while (shared_objects_of(pty->program) < SHARED_MEMORY_OBJECTS)
            pty_read_for(pty, 0.05);
        pty_await_output(pty, "z=-1,m=1;");
        ck_assert_int_eq(shared_objects_of(pty->program), SHARED_MEMORY_OBJECTS);
        kill(pty->program, endings[i]);
        pty_await_status(pty);
        ck_assert_int_eq(shared_objects_of(pty->program), 0);
        pty_close(pty);
    }
#endif
}
END_TEST

SUITE(program_detection, a_forced_display_that_the_terminal_lacks_gives_way_to_cells_and_says_so,
      true_pixels_are_the_default_except_in_a_kiosk_or_a_saver,
      shared_memory_that_the_terminal_leaves_is_bounded_and_is_removed_at_any_exit,
      each_terminal_is_known_by_its_answers_and_is_asked_nothing_it_would_print,
      it_plays_on_every_type_of_terminal_known_or_not,
      a_terminal_that_cannot_move_its_cursor_is_refused,
      a_terminal_that_falls_silent_is_sent_no_frames_and_finds_the_game_paused,
      a_given_bandwidth_is_kept_to, true_pixels_are_sent_when_asked_for_and_stop_in_a_pause)
