/* The fingerprint in a rendered frame depends on exactly the inputs that decide its pixels. */
#include "app/render/fingerprint.h"
#include "support/png_pixels.h"
#include "support/program.h"
#include "support/suite.h"

static void render(const char *arguments)
{
    char line[512];
    snprintf(line, sizeof line, "render --size 8x8 --force -o f#.png %s", arguments);
    const Outcome outcome = run_program(line);
    ck_assert_msg(outcome.status == 0, "%s: %s", arguments, outcome.errors);
}

/* The tEXt chunk follows the signature and the IHDR chunk. */
static uint64_t fingerprint_of(const char *arguments)
{
    static const char start[] = "tEXteeltank fingerprint";
    enum { OFFSET = 8 + 25 + 4 };
    char line[256];
    snprintf(line, sizeof line, "%s -o -", arguments);
    render(line);
    char *png = read_text(".out", NULL);
    ck_assert_mem_eq(png + OFFSET, start, sizeof start);
    png[OFFSET + sizeof start + FINGERPRINT_DIGITS] = '\0';
    const uint64_t hash = strtoull(png + OFFSET + sizeof start, NULL, 16);
    free(png);
    return hash;
}

static const char *const OTHER_FILMS[] = {"--seed 2",
                                          "--scene original",
                                          "--set eel.speed=9",
                                          "--mode zen",
                                          "--keys none.txt",
                                          "--keys climb.txt",
                                          "--keys dive.txt",
                                          "--keys later.txt",
                                          "--size 9x8",
                                          "--size 8x9",
                                          "--samples 1",
                                          "--fps 60",
                                          "--camera chase",
                                          "--style toon",
                                          "--palette colorblind",
                                          "--hud",
                                          "--loop --frames 3",
                                          "--loop --frames 4",
                                          "--loop --frames 1:4",
                                          "--daily",
                                          "--alpha",
                                          "--detail high",
                                          "--start 1",
                                          "--fps 29.97",
                                          "--shots near.txt",
                                          "--shots far.txt"};

static const char *const SAME_FILM[] = {
    "--frames 2:4",     "--frames 4 --part 2/2", "--threads 3",
    "--audio a.wav",    "--record a.eel",        "--seed 1 --samples 3 --style smooth",
    "--scene copy.ini", "--depth d.png",         "--fps 60/2"};

START_TEST(every_input_that_decides_the_pixels_changes_the_fingerprint)
{
    write_text("near.txt", "0 zoom=3\n");
    write_text("far.txt", "0 zoom=2\n");
    write_text("none.txt", "");
    write_text("climb.txt", "1 +climb\n");
    write_text("dive.txt", "1 +dive\n");
    write_text("later.txt", "2 +dive\n");
    uint64_t seen[COUNT_OF(OTHER_FILMS) + 1] = {fingerprint_of("")};
    for (int i = 0; i < COUNT_OF(OTHER_FILMS); i++) {
        seen[i + 1] = fingerprint_of(OTHER_FILMS[i]);
        for (int j = 0; j <= i; j++)
            ck_assert_msg(seen[j] != seen[i + 1], "%s is not hashed", OTHER_FILMS[i]);
    }
}
END_TEST

START_TEST(nothing_else_changes_the_fingerprint)
{
    write_text("copy.ini", "# A comment.\n[scene]\nextends = classic\n");
    const uint64_t plain = fingerprint_of("");
    for (int i = 0; i < COUNT_OF(SAME_FILM); i++)
        ck_assert_msg(fingerprint_of(SAME_FILM[i]) == plain, "%s is hashed", SAME_FILM[i]);
}
END_TEST

START_TEST(every_option_of_render_is_tried_above)
{
    Bytes tried = {0};
    bytes_append_text(&tried, "--output --force --resume --help");
    for (int i = 0; i < COUNT_OF(OTHER_FILMS); i++)
        bytes_append_text(&tried, OTHER_FILMS[i]);
    for (int i = 0; i < COUNT_OF(SAME_FILM); i++)
        bytes_append_text(&tried, SAME_FILM[i]);
    LIST_APPEND(tried, '\0');
    const char *help = run_program("render --help").out;
    assert_contains(help, "\n  --fps");
    for (const char *line = strstr(help, "\n  --"); line; line = strstr(line + 1, "\n  --")) {
        char option[32];
        ck_assert_int_eq(sscanf(line, "%31s", option), 1);
        assert_contains((const char *)tried.items, option);
    }
    free(tried.items);
}
END_TEST

START_TEST(models_and_recordings_count_by_their_contents_and_not_their_names)
{
    write_text("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write_text("b.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const uint64_t modelled = fingerprint_of("--set model.m.file=a.obj");
    ck_assert_uint_eq(fingerprint_of("--set model.m.file=b.obj"), modelled);
    write_text("a.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    ck_assert_uint_ne(fingerprint_of("--set model.m.file=a.obj"), modelled);

    write_text("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_contains(run_program("render --size 8x8 --set model.m.file=a.obj -o -").errors, "a.mtl");
    write_text("a.mtl", "newmtl m\nKd 1 0 0\n");
    const uint64_t opaque = fingerprint_of("--set model.m.file=a.obj");
    write_text("a.mtl", "newmtl m\nKd 1 0 0\nd 0.5\n");
    ck_assert_uint_ne(fingerprint_of("--set model.m.file=a.obj"), opaque);

    run_program("trace --ticks 5 --record a.eel");
    const uint64_t recorded = fingerprint_of("a.eel");
    ck_assert_uint_ne(fingerprint_of("a.eel --style toon"), recorded);
    ck_assert_uint_ne(fingerprint_of("a.eel --set camera.yaw=90"), recorded);
    ck_assert_int_eq(rename("a.eel", "b.eel"), 0);
    ck_assert_uint_eq(fingerprint_of("b.eel"), recorded);
    run_program("trace --ticks 5 --seed 2 --record a.eel");
    ck_assert_uint_ne(fingerprint_of("a.eel"), recorded);
}
END_TEST

/* Append a hash, and raise PICTURE_VERSION, whenever the pictures change. */
static const uint64_t PICTURES_BY_VERSION[] = {UINT64_C(0x2229a4cf98783c19),
                                               UINT64_C(0x1ec6a349dff8505e)};
_Static_assert(COUNT_OF(PICTURES_BY_VERSION) == PICTURE_VERSION, "each version needs its hash");

START_TEST(the_pictures_change_only_with_the_picture_version)
{
    static const char *const films[] = {"--hud", "--scene reef --size 320x180 --samples 1",
                                        "--scene pit --camera chase --style toon",
                                        "--scene race --camera eye --style retro"};
    Fingerprint all = fingerprint_begin();
    for (int i = 0; i < COUNT_OF(films); i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "--size 96x54 --frames 20:21 %s", films[i]);
        render(arguments);
        fingerprint_add_int(&all, (int64_t)hash_of_pixels("f20.png"));
    }
    const FingerprintText text = fingerprint_text(all);
    ck_assert_msg(all.hash == PICTURES_BY_VERSION[PICTURE_VERSION - 1],
                  "the pictures changed; raise PICTURE_VERSION and append 0x%s", text.digits);
}
END_TEST

SUITE(program_render_fingerprint, every_input_that_decides_the_pixels_changes_the_fingerprint,
      nothing_else_changes_the_fingerprint, every_option_of_render_is_tried_above,
      models_and_recordings_count_by_their_contents_and_not_their_names,
      the_pictures_change_only_with_the_picture_version)
