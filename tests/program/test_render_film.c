/* Films, shots and compositing passes of eeltank render. A shell script stands in for ffmpeg. */
#include <dirent.h>
#include <png.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "format/wav.h"
#include "sound/mixer.h"
#include "support/png_pixels.h"
#include "support/program.h"
#include "support/suite.h"

#define RENDER "render --size 16x8 --samples 1 "
/* The eel eats the one fish at once. */
#define BITE "--set fish.red.count=1 --set fish.red.at=22,12,17 --set eel.bite=11 "

/* The mock lists its arguments in .arguments, copies any sound to .sound, and then runs `body` with
 * the destination in $out. */
static void mock_ffmpeg(const char *body)
{
    char text[8192];
    if (mkdir(".bin", 0700) == 0) {
        snprintf(text, sizeof text, ".bin:%s", getenv("PATH"));
        setenv("PATH", text, 1);
    }
    snprintf(text, sizeof text,
             "#!/bin/sh\nprintf '%%s\\n' \"$@\" >.arguments\n"
             "for word; do out=./${word#file:}; case $out in *.wav.*) cp \"$out\" .sound;; esac; "
             "done\n%s\n",
             body);
    write_text(".bin/ffmpeg", text);
    ck_assert_int_eq(chmod(".bin/ffmpeg", 0700), 0);
}

static int count_visible_files(void)
{
    DIR *folder = opendir(".");
    ck_assert_ptr_nonnull(folder);
    int count = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

static void run(const char *arguments)
{
    const Outcome outcome = run_program(arguments);
    ck_assert_msg(outcome.status == 0, "%s: %s", arguments, outcome.errors);
}

static void assert_file_contains(const char *path, const char *part)
{
    char *text = read_text(path, NULL);
    assert_contains(text, part);
    free(text);
}

/* Asserts that `part`, less a header and a trailer, is found at `offset` past the header of
 * `whole`. */
static void assert_file_within(const char *part, const char *whole, size_t offset, size_t header,
                               size_t trailer)
{
    size_t size = 0;
    size_t whole_size = 0;
    char *inner = read_text(part, &size);
    char *outer = read_text(whole, &whole_size);
    ck_assert_uint_le(offset + size, whole_size);
    ck_assert(memcmp(inner + header, outer + header + offset, size - header - trailer) == 0);
    free(inner);
    free(outer);
}

/* Returns the format that the file has, and converts its pixels to `format`. */
static uint32_t read_png(const char *path, uint32_t format, void *pixels)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, path));
    const uint32_t stored = image.format;
    image.format = format;
    ck_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    return stored;
}

START_TEST(ffmpeg_gets_the_pixels_of_the_png_frames_in_order_and_their_sound)
{
    enum { FRAME_SIZE = 16 * 8 * 3 };
    mock_ffmpeg("cat >\"$out\"");
    run(RENDER "--fps 29.97 --frames 6 --loop --threads 3 --audio -o a.mp4");
    ck_assert_int_eq(count_visible_files(), 1);
    assert_file_contains(".arguments", "\n-video_size\n16x8\n-framerate\n30000/1001\n");
    run(RENDER "--fps 30000/1001 --frames 6 --loop --audio a.wav -o f#.png");
    ck_assert_int_eq(file_size("a.wav"), WAV_HEADER_SIZE + 9609 * SAMPLE_SIZE + WAV_TRAILER_SIZE);
    assert_file_within("a.wav", ".sound", 0, 0, 0);
    size_t size = 0;
    char *raw = read_text("a.mp4", &size);
    ck_assert_uint_eq(size, 6 * (size_t)FRAME_SIZE);
    for (int frame = 0; frame < 6; frame++) {
        char path[32];
        uint8_t pixels[FRAME_SIZE];
        snprintf(path, sizeof path, "f%d.png", frame);
        read_png(path, PNG_FORMAT_RGB, pixels);
        ck_assert_mem_eq(raw + frame * FRAME_SIZE, pixels, FRAME_SIZE);
    }
    free(raw);
}
END_TEST

START_TEST(any_name_stays_a_name_and_only_force_replaces_a_film)
{
    mock_ffmpeg("cat >\"$out\"");
    run(RENDER "--frames 1 -o -x.mp4");
    assert_file_contains(".arguments", "\nfile:-x.mp4.");
    run(RENDER "--frames 1 -o a:$b;%d.GIF");
    ck_assert(exists("-x.mp4") && exists("a:$b;%d.GIF"));
    assert_refused(RENDER "-o -x.mp4", 1, "already exists; --force");
    assert_contains(run_program("render --size 7x5 --frames 1 --force -o -x.mp4").errors,
                    "rounded up");
    ck_assert_int_eq(file_size("-x.mp4"), 8 * 6 * 3);
}
END_TEST

START_TEST(a_failure_is_explained_and_leaves_the_old_film)
{
    write_text("a.webm", "old");
    assert_refused("PATH=.none " RENDER "--force --audio --record a.eel -o a.webm", 1,
                   "needs ffmpeg");
    mock_ffmpeg("echo half >\"$out\"; printf 'No encoder\\nat all\\n' >&2; exit 3");
    assert_refused(RENDER "--force --audio -o a.webm", 1,
                   "ffmpeg failed with status 3: No encoder; at all");
    mock_ffmpeg("yes | head -n 99999 >&2; cat >\"$out\"; exit 1");
    assert_refused(RENDER "--force --frames 2 -o a.webm", 1, "status 1: y; y");
    mock_ffmpeg("cat >/dev/null");
    assert_refused(RENDER "--force --frames 2 -o a.webm", 1, "before the film was complete");
    assert_refused(RENDER "--frames 2 --audio -o none/a.mp4", 1, "none/a.mp4: cannot write");
    assert_file_contains("a.webm", "old");
    ck_assert_int_eq(count_visible_files(), 1);
}
END_TEST

START_TEST(a_signal_ends_a_stalled_ffmpeg_and_leaves_no_file)
{
    mock_ffmpeg("echo half >\"$out\"; echo $$ >.new; mv .new .pid; exec sleep 60");
    const pid_t child = fork();
    if (child == 0)
        become_program(RENDER "--frames 300 --fps 240 --audio -o a.mp4");
    while (!exists(".pid"))
        poll(NULL, 0, 5);
    kill(child, SIGTERM);
    int status = 0;
    waitpid(child, &status, 0);
    ck_assert(was_killed(status));
    ck_assert_int_eq(count_visible_files(), 0);
    char *pid = read_text(".pid", NULL);
    ck_assert_int_eq(kill((pid_t)strtol(pid, NULL, 10), 0), -1);
    free(pid);
}
END_TEST

START_TEST(what_an_output_cannot_hold_is_refused)
{
    assert_refused(RENDER "-o a.mp4 --alpha", 2, "cannot hold --alpha");
    assert_refused(RENDER "-o a.mp4 --part 1/2", 2, "--part needs PNG frames");
    assert_refused(RENDER "-o a.mp4 --resume", 2, "--resume needs PNG frames");
    assert_refused(RENDER "-o a.mp4 --record a.mp4", 2, "--record");
    assert_refused(RENDER "-o a.gif --audio", 2, "a GIF has no sound");
    assert_refused(RENDER "-o a.gif --fps 60", 2, "at most 50");
    assert_refused(RENDER "-o a.png --audio", 2, "--audio needs a value");
    assert_refused(RENDER "-o f#.png --depth f%d.png", 2, "other names");
    assert_refused(RENDER "-o a.mp4 --depth d.png", 2, "to number 300 frames");
    assert_refused(RENDER "-o a.png --start 1:75", 2, "--start is");
    ck_assert_int_eq(count_visible_files(), 0);
}
END_TEST

START_TEST(slow_motion_has_the_same_bytes_in_any_range)
{
    write_text("s.txt", "0 iso speed=0.25\n4 yaw=60 speed=2\n10 cut chase speed=0.3\n12 speed=0\n");
    run(RENDER BITE "--shots s.txt --fps 1 --audio w.wav -o w#.png");
    ck_assert(exists("w11.png") && !exists("w12.png"));
    run(RENDER BITE "--shots s.txt --fps 1 --frames 1:3 --audio a.wav -o a#.png");
    run(RENDER BITE "--shots s.txt --fps 1 --frames 10:12 --audio b.wav -o b#.png");
    assert_file_within("a2.png", "w2.png", 0, 0, 0);
    assert_file_within("b11.png", "w11.png", 0, 0, 0);
    const size_t second = (size_t)SAMPLE_RATE * SAMPLE_SIZE;
    assert_file_within("a.wav", "w.wav", second, WAV_HEADER_SIZE, WAV_TRAILER_SIZE);
    assert_file_within("b.wav", "w.wav", 10 * second, WAV_HEADER_SIZE, WAV_TRAILER_SIZE);
}
END_TEST

START_TEST(speed_and_start_choose_the_time_in_the_game)
{
    write_text("slow.txt", "0 iso speed=0.5\n");
    write_text("plain.txt", "0 iso\n");
    run(RENDER "--shots slow.txt --start 0:01 --frames 60:61 -o slow.png");
    run(RENDER "--shots plain.txt --frames 60:61 -o plain.png");
    ck_assert(same_pixels("slow.png", "plain.png"));
}
END_TEST

START_TEST(a_recording_is_reframed_as_its_game_would_be)
{
    run(RENDER "--record a.eel -o -");
    run(RENDER "--set camera.yaw=90 --record b.eel -o -");
    run(RENDER "a.eel -o plain.png");
    run(RENDER "b.eel -o game.png");
    run(RENDER "a.eel --set camera.yaw=90 -o recorded.png");
    ck_assert(same_pixels("game.png", "recorded.png") && !same_pixels("game.png", "plain.png"));
    assert_refused(RENDER "a.eel --set eel.speed=9 -o a.png", 2, "only camera.KEY");
    assert_refused(RENDER "a.eel --set camera.zoom=0 -o a.png", 2, "zoom is");
    assert_refused(RENDER "a.eel --start 5 -o a.png", 2, "past the end");
}
END_TEST

START_TEST(a_texture_that_is_scaled_down_gets_a_warning)
{
    enum { SIDE = 2200, SMALLER_SIDE = 1600 };
    write_text("m.mtl", "newmtl a\nmap_Kd m.png\n");
    write_text("m.obj",
               "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    write_text("n.obj",
               "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    write_text("t.ini", "[model.m]\nfile = m.obj\n[model.n]\nfile = n.obj\n");
    png_image image = {.version = PNG_IMAGE_VERSION, .flags = PNG_IMAGE_FLAG_FAST};
    void *black = calloc(SIDE, SIDE);
    image.width = image.height = SIDE;
    ck_assert(png_image_write_to_file(&image, "m.png", 0, black, 0, NULL));
    assert_contains(run_program("check m.obj").errors,
                    "m.png: is 2200x2200, and is scaled down to 1100x1100");

    image.width = image.height = SMALLER_SIDE;
    ck_assert(png_image_write_to_file(&image, "m.png", 0, black, 0, NULL));
    free(black);
    ck_assert_str_eq(run_program("check m.obj").errors, "");
    assert_contains(run_program("check t.ini").errors,
                    "n.obj: its textures are scaled down to at most 1024 pixels a side");
}
END_TEST

START_TEST(alpha_and_depth_leave_out_all_around_the_tank_and_resume_needs_both)
{
    enum { SIDE = 32, CENTRE = SIDE * SIDE / 2 + SIDE / 2 };
#define PASSES "render --size 32x32 --set camera.zoom=0.5 --alpha --depth d.png -o c.png"
    run(PASSES);
    ck_assert_int_eq(unlink("d.png"), 0);
    run(PASSES " --resume");
    uint8_t rgba[SIDE * SIDE][4];
    uint16_t depth[SIDE * SIDE];
    ck_assert_int_eq(read_png("c.png", PNG_FORMAT_RGBA, rgba), PNG_FORMAT_RGBA);
    ck_assert_int_eq(read_png("d.png", PNG_FORMAT_LINEAR_Y, depth), PNG_FORMAT_LINEAR_Y);
    ck_assert(rgba[0][3] == 0 && rgba[CENTRE][3] == UINT8_MAX);
    ck_assert(depth[0] == UINT16_MAX && depth[CENTRE] < UINT16_MAX);
    assert_refused("render --depth d.png -o other.png", 1, "d.png: already exists");
}
END_TEST

SUITE(program_render_film, ffmpeg_gets_the_pixels_of_the_png_frames_in_order_and_their_sound,
      any_name_stays_a_name_and_only_force_replaces_a_film,
      a_failure_is_explained_and_leaves_the_old_film,
      a_signal_ends_a_stalled_ffmpeg_and_leaves_no_file, what_an_output_cannot_hold_is_refused,
      slow_motion_has_the_same_bytes_in_any_range, speed_and_start_choose_the_time_in_the_game,
      a_recording_is_reframed_as_its_game_would_be, a_texture_that_is_scaled_down_gets_a_warning,
      alpha_and_depth_leave_out_all_around_the_tank_and_resume_needs_both)
