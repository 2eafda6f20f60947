#include "support/suite.h"
#include "term/output/damage.h"

enum { CELLS = 100 };

/* One for each test, since each runs in a process of its own. */
static Damage ledger;
static WantedCell wanted[CELLS];

static void paint(int cell, Pixel color)
{
    const TermColor ink = (TermColor)(color & PIXEL_COLOR_MASK) | TERM_COLOR_RGB;
    wanted[cell] = (WantedCell){{.glyph = ' ', .fore = ink, .back = ink}, color, color, false};
}

static void begin(void)
{
    damage_reset(&ledger, CELLS);
    for (int i = 0; i < CELLS; i++)
        paint(i, 0x202020);
    damage_select(&ledger, wanted, CELLS, false);
    ck_assert_int_eq(ledger.selected.count, CELLS);
}

START_TEST(text_goes_first_and_then_what_is_important_coming_or_going)
{
    begin();
    for (int i = 0; i < CELLS; i++)
        paint(i, 0xf0f0f0);
    paint(70, 0xff404040);
    wanted[90].text = true;
    damage_select(&ledger, wanted, 1, false);
    ck_assert(ledger.selected.count == 2 && ledger.selected.items[0].cell == 70 &&
              ledger.selected.items[1].cell == 90);
    paint(70, 0x202020);
    damage_select(&ledger, wanted, 1, false);
    ck_assert_int_eq(ledger.selected.items[0].cell, 70);
}
END_TEST

START_TEST(a_faint_change_waits_but_not_for_ever)
{
    begin();
    paint(5, 0x242020);
    int frames = 0;
    for (ledger.selected.count = 0; ledger.selected.count == 0 && frames < 1000; frames++)
        damage_select(&ledger, wanted, CELLS, false);
    ck_assert(frames > 10 && frames < 60);
    paint(5, 0x252020);
    damage_select(&ledger, wanted, CELLS, true);
    ck_assert_int_eq(ledger.selected.count, 1);
}
END_TEST

SUITE(term_output_damage, text_goes_first_and_then_what_is_important_coming_or_going,
      a_faint_change_waits_but_not_for_ever)
