#include "base/rng.h"
#include "support/suite.h"
#include "term/display/shades.h"

static Palette palette;

static Cell flat_cell(Pixel color)
{
    return shades_quantize(&palette, ' ', color, color, 0);
}

/* Returns the colour of a space or a shade, as seen from a distance. */
static Pixel look_of(Cell cell)
{
    const int ink = cell.glyph == MEDIUM_SHADE ? 2 : cell.glyph == LIGHT_SHADE;
    ck_assert(ink > 0 || cell.glyph == ' ');
    const Pixel fore = palette_color_of(cell.fore);
    const Pixel back = palette_color_of(cell.back);
    return pixel_of((ink * pixel_red(fore) + (4 - ink) * pixel_red(back)) / 4,
                    (ink * pixel_green(fore) + (4 - ink) * pixel_green(back)) / 4,
                    (ink * pixel_blue(fore) + (4 - ink) * pixel_blue(back)) / 4);
}

START_TEST(oklab_matches_the_published_values)
{
    ck_assert_float_lt(vec3_distance(palette_oklab(0xffffff), vec3(1, 0, 0)), 1e-3f);
    ck_assert_float_lt(vec3_distance(palette_oklab(0xff0000), vec3(0.628f, 0.225f, 0.126f)), 1e-3f);
    ck_assert_float_lt(vec3_distance(palette_oklab(0x0000ff), vec3(0.452f, -0.032f, -0.312f)),
                       1e-3f);
}
END_TEST

START_TEST(sand_is_warm_at_every_brightness)
{
    for (int level = 110; level <= 230; level += 4) {
        const Pixel sand = look_of(flat_cell(pixel_of(level, level * 88 / 100, level * 62 / 100)));
        ck_assert_msg(pixel_red(sand) >= pixel_green(sand) &&
                          pixel_green(sand) > pixel_blue(sand) + 10,
                      "sand of %d is %06x", level, (unsigned)sand);
    }
}
END_TEST

START_TEST(water_darkens_in_small_steps)
{
    Pixel last = 0;
    int tones = 0;
    float error = 0;
    float unmixed_error = 0;
    for (int step = 0; step <= 64; step++) {
        const Pixel water = pixel_of(4, 13 + step * 43 / 64, 61 + step);
        const Pixel look = look_of(flat_cell(water));
        ck_assert_int_gt(pixel_blue(look), pixel_green(look) + 15);
        const Pixel nearest = palette_color_of(palette_256(&palette, water));
        error += vec3_distance(palette_oklab(look), palette_oklab(water));
        unmixed_error += vec3_distance(palette_oklab(nearest), palette_oklab(water));
        tones += look != last;
        last = look;
    }
    ck_assert_int_ge(tones, 4);
    ck_assert_float_lt(error, 0.6f * unmixed_error);
}
END_TEST

static bool is_red(TermColor entry)
{
    const Pixel color = palette_color_of(entry);
    return pixel_red(color) > 60 + int_max(pixel_green(color), pixel_blue(color)) &&
           abs(pixel_green(color) - pixel_blue(color)) < 30;
}

START_TEST(only_a_red_colour_gets_a_red_entry)
{
    Rng rng = rng_seeded(1, 0);
    for (int i = 0; i < 2000; i++) {
        const Pixel color = rng_next(&rng) & PIXEL_COLOR_MASK;
        const bool brown =
            pixel_green(color) - pixel_blue(color) > pixel_red(color) - pixel_green(color) + 16;
        if (!brown && pixel_red(color) > pixel_green(color))
            continue;
        const Cell cell = flat_cell(color);
        ck_assert_msg(!is_red(cell.fore) && !is_red(cell.back), "%06x", (unsigned)color);
    }
    ck_assert(is_red(flat_cell(0xf04038).back));
}
END_TEST

START_TEST(an_edge_keeps_its_glyph_and_a_faint_one_becomes_a_shade)
{
    const Cell edge = shades_quantize(&palette, UPPER_HALF, 0xffd700, 0x00005f, 0.5f);
    ck_assert_uint_eq(edge.glyph, UPPER_HALF);
    ck_assert_int_lt(color_error(palette_color_of(edge.fore), 0xffd700), 41);
    ck_assert_int_eq(edge.back, 17);
    const Cell faint = shades_quantize(&palette, UPPER_HALF, 0x043476, 0x042c6e, 0.5f);
    ck_assert(faint.glyph == LIGHT_SHADE || faint.glyph == MEDIUM_SHADE);
}
END_TEST

START_TEST(a_cell_does_not_depend_on_earlier_ones)
{
    static Palette backward;
    Cell cells[256];
    for (int i = 0; i < COUNT_OF(cells); i++)
        cells[i] = flat_cell(pixel_of(i / 2, i, 90));
    for (int i = COUNT_OF(cells) - 1; i >= 0; i--) {
        const Cell cell =
            shades_quantize(&backward, ' ', pixel_of(i / 2, i, 90), pixel_of(i / 2, i, 90), 0);
        ck_assert(cell_equal(&cell, &cells[i]));
    }
}
END_TEST

START_TEST(in_16_colours_only_the_game_is_red_or_bright)
{
    Rng rng = rng_seeded(2, 0);
    for (int i = 0; i < 2000; i++) {
        const Pixel color = rng_next(&rng) & PIXEL_COLOR_MASK;
        const Cell plant = shades_16_colors(color | 16U << 24, color | 16U << 24);
        const Cell fish = shades_16_colors(color | 96U << 24, color | 96U << 24);
        ck_assert(plant.glyph == ' ' || plant.glyph == LIGHT_SHADE || plant.glyph == MEDIUM_SHADE);
        ck_assert(plant.fore != ANSI_RED && plant.fore != ANSI_MAGENTA && plant.fore < ANSI_BRIGHT);
        ck_assert(fish.fore != ANSI_RED && fish.fore < ANSI_BRIGHT);
    }
    const Cell prey = shades_16_colors(0x6000c0c0, 0xfff04038);
    ck_assert(cell_equal(&prey, &(Cell){LOWER_HALF, ANSI_BRIGHT + ANSI_RED, .back = ANSI_CYAN}));
}
END_TEST

SUITE(term_display_shades, oklab_matches_the_published_values, sand_is_warm_at_every_brightness,
      water_darkens_in_small_steps, only_a_red_colour_gets_a_red_entry,
      an_edge_keeps_its_glyph_and_a_faint_one_becomes_a_shade,
      a_cell_does_not_depend_on_earlier_ones, in_16_colours_only_the_game_is_red_or_bright)
