/* What a player has made outlasts signals, other games and commands that are run again. */
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/playback.h"
#include "format/recording/reader.h"
#include "support/games.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

#define DATA ".local/share/eeltank/"
#define WATCH "watch --scene t.ini --fps 10 "

static int count_matches(const char *pattern)
{
    glob_t found = {0};
    const int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void await_match(const char *pattern)
{
    for (int tries = 0; count_matches(pattern) == 0; tries++) {
        ck_assert_msg(tries < 60000, "nothing matches %s", pattern);
        poll(NULL, 0, 1);
    }
}

static int mode_of(const char *path)
{
    struct stat status;
    ck_assert_msg(stat(path, &status) == 0, "%s is missing", path);
    return (int)(status.st_mode & 0777);
}

/* The recording must be undamaged. */
static void assert_recording(const char *path, int32_t seed, int64_t least_ticks)
{
    Error error;
    Recording *recording = recording_open(path, &error);
    ck_assert_msg(recording, "%s", error.text);
    const Stage *stage = NULL;
    recording_snapshot_at(recording, 0, &stage);
    ck_assert_int_eq(stage->seed, seed);
    ck_assert_int_ge(recording_info(recording).ticks, least_ticks);
    ck_assert_ptr_null(recording_warning(recording));
    recording_close(recording);
}

static Pty *add_two_obstacles(const char *arguments)
{
    write_text("t.ini", "[eel]\ncount = 0\n");
    Pty *pty = pty_start_as(&XTERM, arguments);
    pty_await_output(pty, "\033[?1006h");
    pty_type(pty, "eoo");
    pty_await(pty, "float2");
    return pty;
}

START_TEST(unsaved_edits_outlast_each_signal_and_the_next_start_says_where_once)
{
    static const int signals[] = {SIGHUP, SIGTERM, SIGINT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, DATA "unsaved-%d.ini", i + 1);
        Pty *pty = add_two_obstacles(WATCH "--seed 6");
        kill(pty->program, signals[i]);
        ck_assert(was_killed(pty_await_status(pty)));
        pty_close(pty);
        const Scene *scene = scene_with(path, "");
        ck_assert(scene->obstacle_count == 2 && scene->seed.value == 6);
    }
    for (int start = 0; start < 2; start++) {
        Pty *pty = pty_start("--fps 10");
        pty_await(pty, "Enter go");
        pty_type(pty, "q");
        pty_await_status(pty);
        ck_assert_int_eq(pty_has_written(pty, DATA "unsaved-3.ini"), start == 0);
        pty_close(pty);
    }
    ck_assert_int_eq(count_matches(DATA "*"), 3);
}
END_TEST

START_TEST(edits_are_on_disk_before_any_exit_and_are_removed_once_saved_or_discarded)
{
    static const char *const endings[] = {"v", "q"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Pty *pty = add_two_obstacles(WATCH);
        ck_assert_int_ge(scene_with(DATA "unsaved-1.ini", "")->obstacle_count, 1);
        pty_type(pty, endings[i]);
        pty_quit(pty);
        ck_assert_int_eq(count_matches(DATA "*"), 0);
    }
}
END_TEST

START_TEST(an_idle_exit_with_no_data_folder_saves_edits_in_the_current_one_and_says_so)
{
    Pty *pty = add_two_obstacles("XDG_DATA_HOME=/dev/null " WATCH "--idle 2");
    ck_assert_int_eq(exit_code_of(pty_await_status(pty)), 0);
    ck_assert(pty_has_written(pty, "No key was pressed"));
    ck_assert(pty_has_written(pty, "Saved as tank-1.ini"));
    pty_close(pty);
    ck_assert_int_eq(scene_with("tank-1.ini", "")->obstacle_count, 2);
}
END_TEST

START_TEST(recording_again_keeps_each_earlier_recording_and_the_permissions)
{
    umask(022);
    run_program("trace --seed 1 --ticks 70 --every 99 --record a.eel");
    ck_assert(mode_of("a.eel") == 0644 && chmod("a.eel", 0600) == 0);
    assert_contains(run_program("trace --seed 2 --ticks 70 --every 99 --record a.eel").errors,
                    "the earlier recording is now a.eel.~1~");
    ck_assert(mode_of("a.eel") == 0600 && chmod("a.eel", 0664) == 0);
    ck_assert_int_eq(symlink("a.eel", "link"), 0);
    run_program("trace --seed 3 --ticks 70 --every 99 --record link");
    assert_recording("a.eel.~1~", 1, 70);
    assert_recording("a.eel.~2~", 2, 70);
    assert_recording("a.eel", 3, 70);
    ck_assert(mode_of("a.eel.~1~") == 0600 && mode_of("a.eel") == 0664);
    ck_assert_int_eq(count_matches("*"), 4);
}
END_TEST

START_TEST(a_start_does_not_report_the_edits_of_an_editor_that_is_still_open)
{
    Pty editor = *add_two_obstacles(WATCH); /* The next start reuses the original. */
    await_match(DATA "*.unreported");
    for (int start = 0; start < 2; start++) {
        Pty *pty = pty_start("--fps 10");
        pty_await(pty, "Enter go");
        pty_type(pty, "q");
        pty_await_status(pty);
        ck_assert_int_eq(pty_has_written(pty, "unsaved-1.ini"), start == 1);
        pty_close(pty);
        if (start == 0)
            kill(editor.program, SIGKILL);
        while (file_lock_state(DATA "unsaved-1.ini.unreported") == FILE_LOCKED)
            poll(NULL, 0, 1);
    }
    pty_close(&editor);
}
END_TEST

START_TEST(a_recording_cannot_have_the_name_of_a_frame_or_of_the_sound)
{
    assert_refused("render --frames 3 --record f2.png -o f%d.png", 2, "no frame or sound file");
    assert_refused("render --record a.wav --audio a.wav -o f.png", 2, "no frame or sound file");
    ck_assert_int_eq(count_matches("*"), 0);
}
END_TEST

START_TEST(frames_that_would_outlast_a_shortened_sound_are_named)
{
    ck_assert_str_eq(run_program("render --size 16x16 --frames 4 --audio a.wav -o f%d.png").errors,
                     "");
    assert_contains(
        run_program("render --size 16x16 --frames 2 --resume --audio a.wav -o f%d.png").errors,
        "f2.png to f3.png");
}
END_TEST

START_TEST(a_game_releases_the_stage_of_a_tank_that_it_has_left)
{
    Game *game = classic_with(1, "scene.mode=run");
    const Stage *first = stage_retain(game->stage);
    while (game->levels_opened == 1 && game->current.tick < 300 * TICK_RATE)
        game_step_to(game, (double)game->current.tick + 1);
    ck_assert_int_eq(game->levels_opened, 2);
    ck_assert_int_eq(first->extra_references, 0);
    game_destroy(game);
    stage_destroy(first);
}
END_TEST

START_TEST(a_recorder_with_nothing_to_write_has_no_file)
{
    Error error;
    Recorder *recorder = recorder_create("a.eel", &error);
    ck_assert_int_eq(count_matches("*"), 0);
    ck_assert(recorder_finish(recorder, &error));
    ck_assert_int_eq(count_matches("*"), 0);
}
END_TEST

START_TEST(an_interrupted_render_leaves_no_temporary_file)
{
    const pid_t child = fork();
    if (child == 0)
        become_program("render --frames 90000 --size 64x48 --audio a.wav -o f%05d.png");
    await_match("*.part");
    kill(child, SIGTERM);
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && was_killed(status));
    ck_assert_int_eq(count_matches("*.part"), 0);
}
END_TEST

static void start_game(Playback *playback, int32_t seed)
{
    *playback = (Playback){.workers = workers_create(1)};
    playback_start_game(playback, scene_with("classic", ""), seed);
    playback_keep_last_game(playback);
    playback_advance(playback, 2);
}

static void end_game(Playback *playback)
{
    playback_clear(playback);
    workers_destroy(playback->workers);
    ck_assert_str_eq(playback->last_game.last_game_error.text, "");
}

START_TEST(of_two_games_the_last_is_the_one_that_ended_last)
{
    Playback first;
    start_game(&first, 1);
    Pty *second = pty_start("play --mode zen --seed 2 --fps 10");
    struct stat before;
    struct stat now;
    ck_assert_int_eq(stat(DATA "last.eel", &before), 0);
    for (int tries = 0; stat(DATA "last.eel", &now) == 0 && now.st_ino == before.st_ino; tries++) {
        ck_assert_int_lt(tries, 600);
        pty_read_for(second, 0.1);
    }
    playback_advance(&first, 2);
    assert_recording(DATA "last.eel", 2, 1);
    end_game(&first);
    assert_recording(DATA "last.eel", 1, 4 * TICK_RATE);
    pty_quit(second);
    assert_recording(DATA "last.eel", 2, TICK_RATE - 1);
    ck_assert_int_eq(count_matches(DATA "*"), 1);
}
END_TEST

START_TEST(a_game_that_outlives_another_is_on_disk_again_before_it_ends)
{
    Playback first;
    Playback second;
    start_game(&first, 1);
    start_game(&second, 2);
    end_game(&second);
    assert_recording(DATA "last.eel", 2, 2 * TICK_RATE);
    playback_advance(&first, 2);
    assert_recording(DATA "last.eel", 1, 3 * TICK_RATE);
    end_game(&first);
}
END_TEST

START_TEST(a_last_game_that_cannot_be_written_is_reported_in_play_and_afterwards)
{
    Pty *pty = pty_start("XDG_DATA_HOME=/dev/null play --fps 10");
    pty_await(pty, "This game is not being kept: /dev/null");
    pty_type(pty, "q");
    ck_assert_int_eq(exit_code_of(pty_await_status(pty)), 0);
    ck_assert(pty_has_written(pty, "warning: the last game was not kept: /dev/null"));
    pty_close(pty);
}
END_TEST

SUITE(program_data_loss, unsaved_edits_outlast_each_signal_and_the_next_start_says_where_once,
      edits_are_on_disk_before_any_exit_and_are_removed_once_saved_or_discarded,
      an_idle_exit_with_no_data_folder_saves_edits_in_the_current_one_and_says_so,
      recording_again_keeps_each_earlier_recording_and_the_permissions,
      a_start_does_not_report_the_edits_of_an_editor_that_is_still_open,
      a_recording_cannot_have_the_name_of_a_frame_or_of_the_sound,
      frames_that_would_outlast_a_shortened_sound_are_named,
      a_game_releases_the_stage_of_a_tank_that_it_has_left,
      a_recorder_with_nothing_to_write_has_no_file, an_interrupted_render_leaves_no_temporary_file,
      of_two_games_the_last_is_the_one_that_ended_last,
      a_game_that_outlives_another_is_on_disk_again_before_it_ends,
      a_last_game_that_cannot_be_written_is_reported_in_play_and_afterwards)
