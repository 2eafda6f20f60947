#include "support/suite.h"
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

SUITE(term_output_damage, text_goes_first_and_then_cells_that_are_or_were_important,
      a_faint_change_waits_but_not_for_ever)
