#include <png.h>
#include <unistd.h>

#include "support/command.h"
#include "support/suite.h"
#include "support/tanks.h"

static bool same_file(const char *first, const char *second)
{
    size_t sizes[2];
    char *files[] = {read_text(first, &sizes[0]), read_text(second, &sizes[1])};
    const bool same = sizes[0] == sizes[1] && memcmp(files[0], files[1], sizes[0]) == 0;
    free(files[0]);
    free(files[1]);
    return same;
}

START_TEST(a_frame_holds_exactly_the_painters_picture_of_its_tick)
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

SUITE(app_render, a_frame_holds_exactly_the_painters_picture_of_its_tick,
      a_range_or_a_stream_has_the_bytes_of_the_whole_run, existing_files_are_spared_unless_forced,
      a_bad_output_or_size_is_refused, odd_scenes_and_sizes_still_draw, a_link_is_written_through)
