#include "support/pty.h"
#include "support/suite.h"

START_TEST(the_menu_leads_to_help_to_a_game_and_out)
{
    Pty *pty = pty_start("--seed 5");
    pty_await(pty, "Play");
    pty_type(pty, "ww\rw\r");
    pty_await(pty, "climb, dive");
    pty_type(pty, "\033");
    pty_await_gone(pty, "climb, dive");
    pty_type(pty, "\033");
    pty_await(pty, "Daily");
    pty_type(pty, "\033OB\033OB\r");
    pty_await(pty, "fish 0/5");
    pty_await(pty, "seed 5");
    pty_await(pty, "arrows swim");
    pty_quit(pty);
}
END_TEST

START_TEST(the_menu_leads_to_a_run_which_ends_on_a_page_of_its_own_and_to_zen)
{
    Pty *pty = pty_start("--seed 5 --set run.lives=1 --set run.hunger=1 --set eel.bite=0");
    pty_await(pty, "Play");
    pty_type(pty, "s");
    pty_await(pty, "twelve tanks");
    pty_type(pty, "\r");
    pty_await(pty, "Starved in tank 1");
    pty_await(pty, "0 tanks cleared in 0:0");
    pty_type(pty, "\033");
    pty_await(pty, "Daily");
    pty_type(pty, "sss\r\r?"); /* from Run, where it was left */
    pty_await(pty, "Nothing can hurt you");
    pty_quit(pty);
}
END_TEST

START_TEST(a_pause_leaves_the_advice_of_a_run_and_of_zen_to_be_read)
{
    static const char *const games[][2] = {{"play --mode run", "Swim into the fish"},
                                           {"play --mode zen", "Loop round a shoal"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = pty_start(games[i][0]);
        pty_await(pty, "length");
        pty_type(pty, "P");
        pty_await(pty, "Paused");
        pty_await_silence(pty);
        pty_await(pty, games[i][1]);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_pause_stops_the_clock_and_all_output)
{
    Pty *pty = pty_start("play");
    pty_await_clock(pty, 0);
    pty_type(pty, "P");
    pty_await(pty, "Paused");
    pty_await_silence(pty);
    ck_assert_int_eq(pty_read_for(pty, 1), 0);
    pty_type(pty, "p");
    pty_await_gone(pty, "Paused");
    pty_await_clock(pty, 1);
    pty_quit(pty);
}
END_TEST

/* The fish lies well to the left of the eel's path, and does not move. */
START_TEST(keys_steer_the_eel_to_a_win_and_restart_begins_again)
{
    Pty *pty =
        pty_start("play --set fish.red.count=1 --set fish.red.at=22,12,4 --set fish.red.speed=0.1 "
                  "--set fish.red.wary=no --set eel.bite=11 --set camera.yaw=0");
    pty_await(pty, "fish 0/1");
    pty_type(pty, "\033OA");
    pty_await(pty, "You win");
    pty_await(pty, "1 fish in 0:0");
    pty_type(pty, "r");
    pty_await(pty, "fish 0/1");
    pty_await_gone(pty, "You win");
    pty_await_gone(pty, "on to the run");
    pty_type(pty, "\033OA");
    pty_await(pty, "on to the run");
    pty_type(pty, "\rq");
    pty_await(pty, "Quit this run?");
    pty_quit(pty);
}
END_TEST

START_TEST(it_follows_resizes_and_pauses_when_too_small)
{
    Pty *pty = pty_start("play");
    pty_await(pty, "fish");
    pty_resize(pty, 39, 12);
    pty_await(pty, "too small");
    pty_resize(pty, 1, 1);
    pty_read_for(pty, 0.1);
    pty_resize(pty, 0, 0);
    pty_read_for(pty, 0.1);
    pty_resize(pty, 40, 12);
    pty_await(pty, "Paused  P resumes");
    pty_resize(pty, 150, 50);
    pty_await(pty, "Space lunge");
    pty_await_silence(pty);
    ck_assert_mem_eq(pty->screen.cells[49], " fish", 5);
    pty_quit(pty);
}
END_TEST

START_TEST(each_depth_of_colour_uses_its_own_sequences)
{
    if (!has_utf8_locale())
        return;
    static const char *const cases[][3] = {{"COLORTERM=truecolor play", "8;2;", "><"},
                                           {"play --colors 256", "▀", "8;2;"},
                                           {"play --colors 16", "><", "8;5;"},
                                           {"NO_COLOR=1 play", "><", "\033[91m"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = pty_start(cases[i][0]);
        pty_await(pty, "fish");
        pty_await_output(pty, cases[i][1]);
        ck_assert_msg(!pty_has_written(pty, cases[i][2]), "%s wrote %s", cases[i][0], cases[i][2]);
        pty_quit(pty);
    }
}
END_TEST

START_TEST(c_cycles_the_cameras_and_warns_on_a_slow_link)
{
    Pty *pty = pty_start("play --bandwidth 200 --set eel.bite=0");
    pty_await(pty, "fish");
    pty_type(pty, "c");
    pty_await(pty, "Chase camera");
    pty_await(pty, "a moving camera will smear");
    pty_type(pty, "cc");
    pty_await(pty, "Free camera");
    pty_quit(pty);
}
END_TEST

START_TEST(ncurses_never_scrolls_the_picture_as_text_comes_and_goes)
{
    if (!has_utf8_locale())
        return;
    Pty *pty =
        pty_start("play --mode run --colors true --seed 1 --set run.hunger=1 --set run.lives=1");
    pty_await(pty, "Starving");
    pty_type(pty, "p");
    pty_await(pty, "Paused");
    pty_type(pty, "q");
    pty_await(pty, "Quit this run?"); /* It asks even when it was paused already. */
    for (const char *at = (const char *)pty->output.items; (at = strstr(at, "\033[")); at++) {
        const char final = at[2 + strspn(at + 2, "0123456789;")]; /* 0 if it is yet to come */
        if ((final && strchr("LMST", final)) || (final == 'r' && strncmp(at, "\033[1;24r", 7) != 0))
            ck_abort_msg("it sent ESC%.8s", at + 1);
    }
    pty_quit(pty);
}
END_TEST

/* At a slow frame for each, these keys would take many minutes to reach the Q. */
START_TEST(keys_do_not_pile_up_behind_slow_frames)
{
    Pty *pty = pty_start("play --set fish.crowd.count=50000");
    pty_await(pty, "? help");
    for (int i = 0; i < 300; i++)
        pty_type(pty, "adadadadad");
    pty_quit(pty);
}
END_TEST

START_TEST(in_ascii_too_prey_that_is_out_of_sight_is_pointed_to)
{
    Pty *pty = pty_start("play --display ascii --camera chase --set eel.at=25,12,17 "
                         "--set eel.heading=0 --set fish.red.count=1 --set fish.red.at=4,12,3");
    pty_await(pty, " <<< ");
    pty_quit(pty);
}
END_TEST

SUITE(program_play, keys_do_not_pile_up_behind_slow_frames,
      in_ascii_too_prey_that_is_out_of_sight_is_pointed_to,
      the_menu_leads_to_help_to_a_game_and_out,
      the_menu_leads_to_a_run_which_ends_on_a_page_of_its_own_and_to_zen,
      a_pause_leaves_the_advice_of_a_run_and_of_zen_to_be_read,
      a_pause_stops_the_clock_and_all_output, keys_steer_the_eel_to_a_win_and_restart_begins_again,
      it_follows_resizes_and_pauses_when_too_small, each_depth_of_colour_uses_its_own_sequences,
      c_cycles_the_cameras_and_warns_on_a_slow_link,
      ncurses_never_scrolls_the_picture_as_text_comes_and_goes)
