#include "base/rng.h"
#include "support/suite.h"
#include "term/display/blocks.h"
#include "term/output/ansi.h"
#include "term/output/damage.h"

enum { CELLS = 100 };

/* Each test runs in its own process, and so has its own copy of these. */
static Damage damage;
static WantedCell wanted[CELLS];

static void paint(int cell, Pixel color)
{
    const TermColor term_color = (TermColor)(color & PIXEL_COLOR_MASK) | TERM_COLOR_RGB;
    wanted[cell] = (WantedCell){
        {.glyph = ' ', .fore = term_color, .back = term_color}, color, color, .text = false};
}

static void select_cells(int count, bool exact)
{
    damage_select(&damage, wanted, (DamageBudget){100 * count, 100, exact});
}

static void begin(void)
{
    damage_reset(&damage, CELLS, 1);
    for (int i = 0; i < CELLS; i++)
        paint(i, 0x202020);
    select_cells(CELLS, false);
    ck_assert_int_eq(damage.selected.count, CELLS);
}

START_TEST(text_goes_first_and_then_cells_that_are_or_were_important)
{
    begin();
    for (int i = 0; i < CELLS; i++)
        paint(i, 0xf0f0f0);
    paint(70, 0xff404040);
    wanted[90].text = true;
    select_cells(1, false);
    ck_assert(damage.selected.count == 2 && damage.selected.items[0] == 70 &&
              damage.selected.items[1] == 90);
    paint(70, 0x202020);
    select_cells(1, false);
    ck_assert_int_eq(damage.selected.items[0], 70);
}
END_TEST

START_TEST(a_faint_change_waits_but_not_for_ever)
{
    begin();
    paint(5, 0x242020);
    int frames = 0;
    for (damage.selected.count = 0; damage.selected.count == 0 && frames < 1000; frames++)
        select_cells(CELLS, false);
    ck_assert(frames > 10 && frames < 60);
    paint(5, 0x252020);
    select_cells(CELLS, true);
    ck_assert_int_eq(damage.selected.count, 1);
}
END_TEST

/* Wants a block of `color`, in which each pixel has a random amount of blue up to `noise`. */
static void paint_block(int cell, Pixel color, uint32_t noise, Rng *rng)
{
    Pixel pixels[CELL_PIXELS];
    for (int i = 0; i < CELL_PIXELS; i++)
        pixels[i] = color + rng_next(rng) % (noise + 1);
    blocks_read_cell(&(Framebuffer){BLOCK_CELL_WIDTH, BLOCK_CELL_HEIGHT, .pixels = pixels},
                     BLOCK_CELL_WIDTH, 0, 0, &wanted[cell].pixels);
    blocks_fit_cell(&wanted[cell], GLYPHS_WEDGES);
}

/* Returns the bytes that the encoder takes for the selected cells. */
static int send_blocks(int budget, bool exact)
{
    damage_select(&damage, wanted, (DamageBudget){budget, 0, exact});
    Bytes out = {0};
    AnsiEncoder encoder = ansi_begin(&out, CELLS);
    const int before = out.count;
    for (int i = 0; i < damage.selected.count; i++) {
        const int at = damage.selected.items[i];
        ansi_paint_cell(&encoder, at, 0, &damage.cells.items[at].cell);
    }
    free(out.items);
    return out.count - before;
}

START_TEST(blocks_cover_the_screen_coarsely_within_budget_and_end_up_exact)
{
    Rng rng = rng_seeded(1, 0);
    damage_reset(&damage, CELLS, 1);
    for (int i = 0; i < CELLS; i++)
        paint_block(i, pixel_of(i, 60, 0), 60, &rng);
    ck_assert_int_le(send_blocks(400, false), 400 + 56);
    ck_assert(damage_known_fraction(&damage) == 1 && damage.over_budget);
    for (int frame = 0; frame < 20; frame++)
        ck_assert_int_le(send_blocks(400, true), 400 + 56);
    ck_assert(damage.selected.count == 0 && !damage.over_budget);
    for (int i = 0; i < CELLS; i++)
        ck_assert(damage.cells.items[i].upper == wanted[i].upper &&
                  damage.cells.items[i].lower == wanted[i].lower);
}
END_TEST

START_TEST(a_trail_is_erased_although_the_rest_of_the_picture_wants_every_byte)
{
    Rng rng = rng_seeded(2, 0);
    damage_reset(&damage, CELLS, 1);
    for (int frame = 0; frame < 6; frame++) {
        for (int i = 0; i < CELLS; i++)
            paint_block(i, rng_next(&rng) & 0x7f7f00, 0, &rng);
        paint_block(90, frame == 0 ? 0xff802000 : 0x202000, 0, &rng);
        send_blocks(frame == 0 ? 100000 : 100, false);
    }
    ck_assert_int_le(color_error(damage.cells.items[90].lower, 0x202000), 20);
}
END_TEST

START_TEST(a_block_that_fits_only_a_little_better_does_not_replace_the_one_shown)
{
    Rng rng = rng_seeded(3, 0);
    damage_reset(&damage, CELLS, 1);
    for (int frame = 0; frame < 2; frame++) {
        for (int i = 0; i < CELLS; i++)
            paint_block(i, 0x204000, 255, &rng);
        send_blocks(100000, false);
    }
    for (int i = 0; i < CELLS; i++) {
        wanted[i].pixels.channels[2][i % CELL_PIXELS] ^= 128;
        blocks_fit_cell(&wanted[i], GLYPHS_WEDGES);
    }
    send_blocks(100000, false);
    ck_assert_int_lt(damage.selected.count, CELLS / 5);
}
END_TEST

SUITE(term_output_damage, blocks_cover_the_screen_coarsely_within_budget_and_end_up_exact,
      a_trail_is_erased_although_the_rest_of_the_picture_wants_every_byte,
      a_block_that_fits_only_a_little_better_does_not_replace_the_one_shown,
      text_goes_first_and_then_cells_that_are_or_were_important,
      a_faint_change_waits_but_not_for_ever)
