#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/playback.h"
#include "format/recording/reader.h"
#include "support/games.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

#define LAST_GAME ".local/share/eeltank/last.eel"

static RecordingInfo info_of(const char *path, int32_t *seed)
{
    Error error;
    Recording *recording = recording_open(path, &error);
    ck_assert_msg(recording, "%s", error.text);
    const RecordingInfo facts = recording_info(recording);
    const Stage *stage = NULL;
    recording_snapshot_at(recording, 0, &stage);
    *seed = stage->seed;
    recording_close(recording);
    return facts;
}

static void play(Playback *playback, int32_t seed, double seconds, bool kept)
{
    playback_start_game(playback, scene_with("classic", ""), seed);
    if (kept)
        playback_keep_last_game(playback);
    playback_advance(playback, seconds);
}

START_TEST(all_games_are_recorded_but_only_one_that_was_played_becomes_the_last)
{
    Playback playback = {.workers = workers_create(1)};
    Error error;
    ck_assert(capture_begin(&playback.source.capture, "all.eel", &error));
    play(&playback, 1, 2, true);
    play(&playback, 2, 1.5, true);
    play(&playback, 3, 0.5, true);
    play(&playback, 4, 2, false);
    playback_clear(&playback);
    ck_assert(capture_end(&playback.source.capture, &error));
    workers_destroy(playback.workers);
    int32_t seed = 0;
    ck_assert_int_eq(info_of("all.eel", &seed).stages, 4);
    ck_assert_int_eq(info_of("all.eel", &seed).ticks, 6 * TICK_RATE + 3);
    ck_assert_int_eq(info_of(LAST_GAME, &seed).ticks, 90);
    ck_assert_int_eq(seed, 2);
}
END_TEST

START_TEST(a_killed_game_is_there_to_replay_from_the_menu)
{
    assert_refused("replay", 1, "no last game yet");
    Pty *pty = pty_start("play --seed 9 --fps 10 --record a.eel");
    pty_await_clock(pty, 2);
    pty_type(pty, "p");
    pty_await(pty, "Paused");
    kill(pty->program, SIGKILL);
    pty_await_status(pty);
    pty_close(pty);
    int32_t seed = 0;
    ck_assert_int_ge(info_of("a.eel", &seed).ticks, 2 * TICK_RATE - 1);
    ck_assert_int_ge(info_of(LAST_GAME, &seed).ticks, 2 * TICK_RATE - 1);
    ck_assert_int_eq(seed, 9);

    pty = pty_start("");
    pty_await(pty, "More");
    pty_type(pty, "ww\rsss\r");
    pty_await(pty, "seek");
    pty_type(pty, "\033");
    pty_await(pty, "Scores");
    pty_quit(pty);
}
END_TEST

START_TEST(a_replay_pauses_steps_seeks_and_changes_speed_and_eel)
{
    run_program("trace --ticks 720 --every 720 --set eel.count=2 --record a.eel");
    Pty *pty = pty_start("replay a.eel");
    pty_await(pty, "fish 0/5");
    pty_type(pty, " rddd");
    pty_await(pty, "0:00.05");
    pty_type(pty, "\033OCaaa");
    pty_await(pty, "0:05.00");
    pty_type(pty, "e\033OB\033OB");
    pty_await(pty, "0:12.00");
    pty_await(pty, "x1/4");
    pty_click(pty, 12, 23);
    pty_await(pty, "0:00.00");
    pty_type(pty, "\t");
    pty_await(pty, "Following");
    pty_type(pty, "\033OA\033OA\033OA\033OA\033OA\033OA ");
    pty_await(pty, "0:12.00");
    pty_quit(pty);
}
END_TEST

START_TEST(a_race_replays_with_its_hud_and_a_recording_needs_no_eel)
{
    run_program("trace --mode race --ticks 60 --every 60 --record race.eel");
    Pty *pty = pty_start("replay race.eel");
    pty_await(pty, "lap 1/");
    pty_type(pty, "ccc\t\t\t\t\t");
    pty_await(pty, "Following the leaders");
    pty_quit(pty);
    run_program("trace --set eel.count=0 --ticks 60 --every 60 --record none.eel");
    pty = pty_start("replay none.eel --display ascii --sound bell");
    pty_await(pty, "seek");
    pty_type(pty, "\tc");
    pty_await(pty, "Chase camera");
    pty_quit(pty);
}
END_TEST

START_TEST(damage_is_reported_on_screen_and_at_exit)
{
    size_t size = 0;
    run_program("trace --ticks 179 --every 999 --record a.eel");
    free(read_text("a.eel", &size));
    ck_assert_int_eq(truncate("a.eel", (off_t)size - 100), 0);
    Pty *pty = pty_start("replay a.eel");
    pty_await(pty, "a.eel: is cut off");
    pty_type(pty, "q");
    pty_await_output(pty, "eeltank: warning: a.eel: is cut off");
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_close(pty);
}
END_TEST

START_TEST(a_full_disk_stops_the_recording_and_not_the_game)
{
    if (!exists("/dev/full")) {
        report_skip("there is no /dev/full");
        return;
    }
    Pty *pty = pty_start("XDG_DATA_HOME=/dev/null play --fps 10 --record /dev/full");
    pty_await(pty, "Recording has stopped");
    pty_type(pty, "p");
    pty_await(pty, "Paused");
    pty_type(pty, "q");
    pty_await_output(pty, "eeltank: /dev/full: cannot write");
    const int status = pty_await_status(pty);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    pty_close(pty);
}
END_TEST

SUITE(program_replay, all_games_are_recorded_but_only_one_that_was_played_becomes_the_last,
      a_killed_game_is_there_to_replay_from_the_menu,
      a_replay_pauses_steps_seeks_and_changes_speed_and_eel,
      a_race_replays_with_its_hud_and_a_recording_needs_no_eel,
      damage_is_reported_on_screen_and_at_exit, a_full_disk_stops_the_recording_and_not_the_game)
