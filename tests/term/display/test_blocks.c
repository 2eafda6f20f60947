#include "support/suite.h"
#include "term/display/blocks.h"

static const Pixel GOLD = 0xf0c020, NAVY = 0x102060;

/* Fits a cell whose rows are given as hexadecimal digits. A set bit is a gold pixel. */
static WantedCell fit(uint32_t rows, GlyphSet glyphs)
{
    Pixel pixels[CELL_PIXELS];
    for (int i = 0; i < CELL_PIXELS; i++)
        pixels[i] = rows >> (CELL_PIXELS - 1 - i) & 1 ? GOLD : NAVY;
    const Framebuffer picture = {BLOCK_CELL_WIDTH, BLOCK_CELL_HEIGHT, .pixels = pixels};
    WantedCell wanted = {0};
    blocks_read_cell(&picture, 0, 0, &wanted.pixels);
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

SUITE(term_display_blocks, a_cell_in_the_shape_of_a_block_gets_that_glyph_and_its_colours,
      sextants_and_wedges_are_used_only_where_the_terminal_has_them)
