#include "support/suite.h"
#include "term/display/display.h"

enum { ROWS = 4, CELL_SIZE = ASCII_CELL_WIDTH * ASCII_CELL_HEIGHT };

/* Fits a column of plain cells: water, a plant that hides the water, sand, and the eel. */
static void fit_column(ColorDepth colors, WantedCell wanted[ROWS])
{
    static const Pixel rows[ROWS] = {0x000070, 0x10207030, 0x99966c, 0xffffd700};
    static Palette palette;
    Pixel pixels[ROWS * CELL_SIZE];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = rows[i / CELL_SIZE];
    const Framebuffer picture = {ASCII_CELL_WIDTH, ROWS * ASCII_CELL_HEIGHT, .pixels = pixels};
    ascii_fit_cells(&picture, picture.width / ASCII_CELL_WIDTH, colors, GLYPHS_BLOCKS, &palette,
                    wanted);
}

START_TEST(in_256_colours_water_and_sand_have_dim_backgrounds)
{
    WantedCell wanted[ROWS];
    fit_column(COLORS_256, wanted);
    const Pixel water = palette_color_of(wanted[0].cell.back);
    ck_assert_int_gt(pixel_blue(water), pixel_red(water));
    ck_assert_int_eq(wanted[1].cell.back, wanted[0].cell.back);
    ck_assert_int_ne(wanted[2].cell.back, wanted[0].cell.back);
    for (int row = 0; row < 3; row++) {
        ck_assert_uint_eq(wanted[row].cell.glyph, ' ');
        ck_assert_int_lt(palette_brightness(palette_color_of(wanted[row].cell.back)), 60);
    }
    ck_assert_uint_eq(wanted[3].cell.glyph, '#');
}
END_TEST

START_TEST(in_16_colours_the_background_is_black)
{
    WantedCell wanted[ROWS];
    fit_column(COLORS_16, wanted);
    for (int row = 0; row < ROWS; row++)
        ck_assert_int_eq(wanted[row].cell.back, ANSI_BLACK);
    ck_assert_int_eq(wanted[3].cell.fore, ANSI_BRIGHT + ANSI_YELLOW);
}
END_TEST

SUITE(term_display_ascii, in_256_colours_water_and_sand_have_dim_backgrounds,
      in_16_colours_the_background_is_black)
