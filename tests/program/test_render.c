/* eeltank render: its frames, parts, loops, --resume and --force. */
#include <glob.h>
#include <png.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/games.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

static bool same_file(const char *first, const char *second)
{
    size_t sizes[2];
    char *files[] = {read_text(first, &sizes[0]), read_text(second, &sizes[1])};
    const bool same = sizes[0] == sizes[1] && memcmp(files[0], files[1], sizes[0]) == 0;
    free(files[0]);
    free(files[1]);
    return same;
}

START_TEST(a_frame_holds_exactly_the_renderers_picture_of_its_tick)
{
    ck_assert_int_eq(
        run_program("render --size 97x55 --samples 3 --fps 20 --frames 5:6 -o a.png").status, 0);
    static uint8_t bytes[55 * 97][3];
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, "a.png"));
    ck_assert(image.width == 97 && image.height == 55 && image.format == PNG_FORMAT_RGB);
    ck_assert(png_image_finish_read(&image, NULL, bytes, 0, NULL));

    Game *game = classic_with(1, "");
    const View view = plain_view(97, 55);
    run_for(game, 15);
    Framebuffer picture = picture_of(game, &view, 1, SIMD_SCALAR);
    for (int i = 0; i < COUNT_OF(bytes); i++)
        ck_assert_uint_eq(pixel_of(bytes[i][0], bytes[i][1], bytes[i][2]),
                          picture.pixels[i] & PIXEL_COLOR_MASK);
    framebuffer_release(&picture);
    game_destroy(game);
}
END_TEST

START_TEST(a_range_or_a_stream_has_the_bytes_of_the_whole_run)
{
    ck_assert_int_eq(run_program("render --size 64x36 --fps 25 --frames 6 -o all%02d.png").status,
                     0);
    ck_assert(exists("all00.png") && exists("all05.png") && !exists("all06.png"));
    ck_assert(!same_file("all03.png", "all04.png"));
    run_program(
        "EELTANK_SIMD=scalar render --size 64x36 --fps 25 --frames 4:6 --threads 3 -o part#.png");
    ck_assert(!exists("part3.png") && same_file("all04.png", "part4.png"));
    run_program("render --size 64x36 --fps 25 --frames 3:4 -o -");
    ck_assert(same_file("all03.png", ".out"));
}
END_TEST

START_TEST(existing_files_are_spared_unless_forced)
{
    write_text("f1.png", "precious");
    write_text("copy", "precious");
    assert_refused("render --size 32x18 --frames 3 -o f#.png", 1, "f1.png: already exists");
    ck_assert(!exists("f0.png") && same_file("f1.png", "copy"));
    ck_assert_int_eq(run_program("render --size 32x18 --frames 3 --force -o f#.png").status, 0);
    ck_assert(!same_file("f1.png", "copy"));
}
END_TEST

START_TEST(a_bad_output_or_size_is_refused)
{
    assert_refused("render", 2, "-o f%04d.png");
    assert_refused("render --frames 2 -o a.png", 2, "to number 2 frames");
    assert_refused("render -o --force", 2, "-o needs a value");
    assert_refused("render -o a.JPG", 2, "PNG");
    assert_refused("render --frames 5:5 -o a#.png", 2, "A:B");
    assert_refused("render --size 0x9 -o a.png", 2, "a size such as");
    assert_refused("render --size 8000x8000 --samples 3 -o a.png", 2, "limit");
    assert_refused("render --size 8x8 -o nowhere/a.png", 1, "nowhere/a.png: cannot write");
    assert_refused("render --size 8x8 -o .", 1, "cannot write");
}
END_TEST

START_TEST(odd_scenes_and_sizes_still_draw)
{
    static const char *const cases[] = {
        "--size 1x1",
        "--size 700x2",
        "--size 2x700",
        "--size 99x99 --set eel.count=0 --hud",
        "--size 99x99 --set eel.segments=0 --set fish.red.count=0 --set plant.fern.axiom= --hud",
        "--size 299x199 --scene original --set camera.yaw=170 --set camera.pitch=0",
        "--size 299x199 --set tank.size=10,10,10 --set eel.radius=3 --set eel.segments=300"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char arguments[256];
        snprintf(arguments, sizeof arguments, "render --frames 40:41 -o - %s", cases[i]);
        const Outcome outcome = run_program(arguments);
        ck_assert_msg(outcome.status == 0, "%s: %.500s", cases[i], outcome.errors);
        ck_assert_mem_eq(outcome.out, "\x89PNG", 4);
    }
}
END_TEST

START_TEST(a_link_is_written_through)
{
    write_text("target.png", "old");
    ck_assert_int_eq(symlink("target.png", "link.png"), 0);
    ck_assert_int_eq(run_program("render --size 8x8 --force -o link.png").status, 0);
    ck_assert(same_file("link.png", "target.png"));
}
END_TEST

#define SMALL_FILM "render --size 64x36 --mode watch --frames 3:24 "

START_TEST(parts_of_a_loop_add_up_to_the_whole_on_any_threads)
{
    ck_assert_int_eq(run_program(SMALL_FILM "--loop --threads 1 -o a#.png").status, 0);
    for (int part = 4; part > 0; part--) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, SMALL_FILM "--loop --threads 3 --part %d/4 -o b#.png",
                 part);
        ck_assert_int_eq(run_program(arguments).status, 0);
    }
    const Outcome streamed = run_program(SMALL_FILM "--loop --threads 5 -o -");
    size_t at = 0;
    for (int frame = 3; frame < 24; frame++) {
        char names[2][16];
        size_t size = 0;
        snprintf(names[0], sizeof names[0], "a%d.png", frame);
        snprintf(names[1], sizeof names[1], "b%d.png", frame);
        char *whole = read_text(names[0], &size);
        ck_assert(same_file(names[0], names[1]) && at + size <= streamed.out_size);
        ck_assert_int_eq(memcmp(streamed.out + at, whole, size), 0);
        at += size;
        free(whole);
    }
    ck_assert(at == streamed.out_size && !exists("b2.png") && !exists("b24.png"));
}
END_TEST

static long step_between(int first, int second)
{
    uint8_t frames[2][64 * 36 * 3];
    for (int i = 0; i < 2; i++) {
        char name[16];
        snprintf(name, sizeof name, "f%d.png", i ? second : first);
        png_image image = {.version = PNG_IMAGE_VERSION};
        ck_assert(png_image_begin_read_from_file(&image, name) &&
                  png_image_finish_read(&image, NULL, frames[i], 0, NULL));
    }
    long step = 0;
    for (int i = 0; i < COUNT_OF(frames[0]); i++)
        step += abs(frames[0][i] - frames[1][i]);
    return step;
}

START_TEST(a_loop_closes_with_a_step_no_larger_than_its_others)
{
    for (int looped = 0; looped < 2; looped++) {
        run_program(looped ? SMALL_FILM "--loop --force -o f#.png" : SMALL_FILM "-o f#.png");
        long largest = 0;
        for (int frame = 3; frame < 23; frame++)
            largest =
                step_between(frame, frame + 1) > largest ? step_between(frame, frame + 1) : largest;
        ck_assert_int_eq(step_between(23, 3) <= largest, looped);
    }
}
END_TEST

#define TINY "render --size 32x18 -o f#.png "

static void assert_silent_success(const char *arguments)
{
    const Outcome outcome = run_program(arguments);
    ck_assert_str_eq(outcome.errors, "");
    ck_assert_int_eq(outcome.status, 0);
}

static ino_t inode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

START_TEST(resume_refuses_another_film_before_it_writes_anything)
{
    assert_silent_success(TINY "--frames 2:4 --record a.eel");
    const ino_t recording = inode_of("a.eel");
    assert_refused(TINY "--frames 6 --resume --seed 2 --audio a.wav --record a.eel", 1,
                   "f2.png: belongs to a film with other options");
    assert_refused(TINY "--frames 6 --resume --seed 2 --part 1/6", 1,
                   "--force in place of --resume");
    assert_refused(TINY "--frames 6 --resume --seed 2 --part 6/6", 1, "f2.png: belongs");
    ck_assert(!exists("f0.png") && !exists("f5.png") && !exists("a.wav"));
    ck_assert(inode_of("a.eel") == recording);

    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = 1, .height = 1, .format = PNG_FORMAT_RGB};
    ck_assert(png_image_write_to_file(&image, "f1.png", 0, "rgb", 0, NULL));
    assert_refused(TINY "--frames 6 --resume", 1, "f1.png: has no fingerprint");
    write_text("f1.png", "mine");
    assert_refused(TINY "--frames 6 --resume", 1, "f1.png: has no fingerprint");
    ck_assert(!exists("f0.png"));
}
END_TEST

START_TEST(a_range_may_adjoin_only_frames_of_its_own_film)
{
    assert_silent_success(TINY "--frames 2:4");
    assert_refused(TINY "--frames 2 --seed 2", 1, "f2.png: belongs");
    assert_refused(TINY "--frames 4:6 --seed 2", 1, "ffmpeg would join it");
    ck_assert(!exists("f0.png") && !exists("f4.png"));
    assert_silent_success(TINY "--frames 2");
    assert_silent_success(TINY "--frames 4:6");
    assert_silent_success(TINY "--frames 7:8 --seed 2");
}
END_TEST

START_TEST(force_names_the_old_frames_that_ffmpeg_would_take)
{
    assert_silent_success(TINY "--frames 6");
    assert_silent_success(TINY "--frames 4:6 --force");
    const Outcome outcome = run_program(TINY "--frames 1:3 --seed 2 --force");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.errors, "begin with the old frame f0.png;");
    assert_contains(outcome.errors, "append the 3 old frames f3.png to f5.png;");
    ck_assert(exists("f0.png") && exists("f5.png"));
    assert_silent_success(TINY "--frames 6 --seed 3 --force --part 1/2");
}
END_TEST

static size_t count_matches(const char *pattern)
{
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        return 0;
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

START_TEST(an_interrupted_render_dies_of_its_signal_and_leaves_no_partial_file)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    static const struct {
        const char *arguments, *awaited;
    } cases[] = {
        {TINY "--force --frames 600000 --audio a.wav", "a.wav*.part"},
        {"render --size 8x8 --frames 600000 --fps 240 --threads 4 --record a.eel -o g#.png",
         "g1.png"}};
    for (int i = 0; i < COUNT_OF(signals) * COUNT_OF(cases); i++) {
        const int number = signals[i / COUNT_OF(cases)];
        char folder[16];
        snprintf(folder, sizeof folder, "%d", i);
        ck_assert(mkdir(folder, 0700) == 0 && chdir(folder) == 0);
        const pid_t child = fork();
        if (child == 0) {
            signal(number, SIG_DFL);
            become_program(cases[i % COUNT_OF(cases)].arguments);
        }
        int status = 0;
        while (count_matches(cases[i % COUNT_OF(cases)].awaited) == 0) {
            if (waitpid(child, &status, WNOHANG) != 0)
                ck_abort_msg("the render ended before it was interrupted");
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        }
        kill(child, number);
        ck_assert_int_eq(waitpid(child, &status, 0), child);
        ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
        ck_assert(count_matches("*.part") == 0 && !exists("a.wav"));
        ck_assert_int_eq(chdir(".."), 0);
    }
}
END_TEST

START_TEST(resume_draws_what_is_missing_or_damaged_and_touches_nothing_else)
{
    assert_silent_success(TINY "--frames 5 -o whole#.png");
    assert_silent_success(TINY "--frames 4");
    const ino_t intact = inode_of("f0.png");
    ck_assert(truncate("f1.png", 0) == 0 && truncate("f2.png", 200) == 0);
    FILE *file = fopen("f3.png", "r+b");
    ck_assert(fseek(file, 200, SEEK_SET) == 0 && fputs("corrupt", file) >= 0 && fclose(file) == 0);
    assert_silent_success(TINY "--frames 5 --resume");
    ck_assert(inode_of("f0.png") == intact);
    ck_assert(same_file("f1.png", "whole1.png") && same_file("f2.png", "whole2.png") &&
              same_file("f3.png", "whole3.png") && same_file("f4.png", "whole4.png"));
    assert_refused("render --resume --force -o f.png", 2, "give one");
    assert_refused("render --part 3/2 -o f.png", 2, "K/N");
    assert_refused("render --loop -o f.png", 2, "--loop needs");
}
END_TEST

START_TEST(a_write_that_fails_part_way_leaves_no_file_behind)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = 20000;
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_refused("render --size 320x180 --frames 4 -o f#.png", 1, "cannot write");
    ck_assert_uint_eq(count_matches("f*"), 0);
}
END_TEST

START_TEST(only_an_odd_size_and_progress_on_a_terminal_are_reported)
{
    ck_assert_str_eq(run_program("render --size 64x36 --frames 3 -o a#.png").errors, "");
    const Outcome odd = run_program("render --size 63x36 -o b.png");
    ck_assert_int_eq(odd.status, 0);
    assert_contains(odd.errors, "H.264 needs an even size");
    Pty *pty = pty_start("render --size 64x36 --frames 3 -o c#.png");
    pty_await(pty, "3 of 3 frames");
    pty_await(pty, "0:00 left");
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_close(pty);
}
END_TEST

SUITE(program_render, a_frame_holds_exactly_the_renderers_picture_of_its_tick,
      a_range_or_a_stream_has_the_bytes_of_the_whole_run, existing_files_are_spared_unless_forced,
      a_bad_output_or_size_is_refused, odd_scenes_and_sizes_still_draw, a_link_is_written_through,
      parts_of_a_loop_add_up_to_the_whole_on_any_threads,
      a_loop_closes_with_a_step_no_larger_than_its_others,
      resume_refuses_another_film_before_it_writes_anything,
      a_range_may_adjoin_only_frames_of_its_own_film,
      force_names_the_old_frames_that_ffmpeg_would_take,
      an_interrupted_render_dies_of_its_signal_and_leaves_no_partial_file,
      resume_draws_what_is_missing_or_damaged_and_touches_nothing_else,
      a_write_that_fails_part_way_leaves_no_file_behind,
      only_an_odd_size_and_progress_on_a_terminal_are_reported)
