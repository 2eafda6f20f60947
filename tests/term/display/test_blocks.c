#include "support/suite.h"
#include "term/display/blocks.h"
#include "term/display/display.h"

static const Pixel GOLD = 0xf0c020, NAVY = 0x102060;

/* Fits a cell whose rows are given as hexadecimal digits. A set bit is a gold pixel. */
static WantedCell fit(uint32_t rows, GlyphSet glyphs)
{
    Pixel pixels[CELL_PIXELS];
    for (int i = 0; i < CELL_PIXELS; i++)
        pixels[i] = rows >> (CELL_PIXELS - 1 - i) & 1 ? GOLD : NAVY;
    const Framebuffer picture = {BLOCK_CELL_WIDTH, BLOCK_CELL_HEIGHT, .pixels = pixels};
    WantedCell wanted = {0};
    blocks_read_cell(&picture, BLOCK_CELL_WIDTH, 0, 0, &wanted.pixels);
    blocks_fit_cell(&wanted, glyphs);
    return wanted;
}

START_TEST(a_cell_in_the_shape_of_a_block_gets_that_glyph_and_its_colours)
{
    static const uint32_t cases[][2] = {{0xffff0000, L'▀'}, {0x000000ff, L'▂'}, {0x0fffffff, L'▇'},
                                        {0x88888888, L'▎'}, {0xcccc0000, L'▘'}, {0x00003333, L'▗'},
                                        {0xcccc3333, L'▚'}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const WantedCell wanted = fit(cases[i][0], GLYPHS_WEDGES);
        ck_assert_uint_eq(wanted.cell.glyph, cases[i][1]);
        ck_assert(wanted.upper == GOLD && wanted.lower == NAVY);
    }
    ck_assert(fit(0, GLYPHS_WEDGES).cell.glyph == ' ' && fit(0, GLYPHS_WEDGES).lower == NAVY);
}
END_TEST

START_TEST(sextants_and_wedges_are_used_only_where_the_terminal_has_them)
{
    const uint32_t middle_right = 0x00033000;
    const uint32_t lower_left_slope = 0x00088cef;
    ck_assert_uint_eq(fit(middle_right, GLYPHS_SEXTANTS).cell.glyph, 0x1fb07);
    ck_assert_uint_eq(fit(lower_left_slope, GLYPHS_WEDGES).cell.glyph, 0x1fb3f);
    ck_assert_uint_lt(fit(lower_left_slope, GLYPHS_SEXTANTS).cell.glyph, 0x1fb3c);
    ck_assert_uint_le(fit(middle_right, GLYPHS_BLOCKS).cell.glyph, 0x259f);
}
END_TEST

START_TEST(seamless_glyphs_never_ink_most_of_the_bottom_edge)
{
    static const uint32_t cases[] = {0x0000ffff, 0x000000ff, 0x0fffffff, 0xeeeeeeee, 0x3333ffff};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const WantedCell wanted = fit(cases[i], GLYPHS_SEAMLESS);
        ck_assert(!shapes_glyph_covers(wanted.cell.glyph, 0.45f, 0.99f) ||
                  !shapes_glyph_covers(wanted.cell.glyph, 0.55f, 0.99f));
        ck_assert(wanted.shape->area > 0 && wanted.shape->inverse == 0);
    }
}
END_TEST

START_TEST(a_large_window_is_fitted_from_a_quarter_of_the_pixels)
{
    const Capabilities terminal = {.cell_width = 8, .cell_height = 16};
    const FrameFormat format =
        display_of(DISPLAY_BLOCKS)->frame_format(&(Viewport){&terminal, 200, .rows = 60});
    ck_assert(format.width == 400 && format.height == 240 && format.footprint_pixels == 2);

    /* These are 2 by 2 cells. Only the top left quadrant of the last one is gold. */
    Pixel pixels[4 * 8];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = i == 4 * 4 + 2 || i == 5 * 4 + 2 ? GOLD : NAVY;
    WantedCell wanted[4];
    blocks_fit_cells(&(Framebuffer){4, 8, .pixels = pixels}, 2, COLORS_TRUE, GLYPHS_WEDGES, NULL,
                     wanted);
    for (int i = 0; i < COUNT_OF(wanted); i++)
        ck_assert_uint_eq(wanted[i].cell.glyph, i == 3 ? L'▘' : L' ');
    ck_assert(wanted[3].upper == GOLD && wanted[3].lower == NAVY);
}
END_TEST

SUITE(term_display_blocks, seamless_glyphs_never_ink_most_of_the_bottom_edge,
      a_large_window_is_fitted_from_a_quarter_of_the_pixels,
      a_cell_in_the_shape_of_a_block_gets_that_glyph_and_its_colours,
      sextants_and_wedges_are_used_only_where_the_terminal_has_them)
