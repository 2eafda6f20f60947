#include "support/suite.h"
#include "term/detect/choose.h"

static const Capabilities MODERN = {
    .colors = COLORS_TRUE, .utf8 = true, .ansi = true, .kitty_graphics = true, .cell_width = 8};

START_TEST(a_slowing_link_first_freezes_the_scenery_and_then_cuts_the_colours)
{
    DisplayChooser chooser =
        chooser_create(&MODERN, &(DisplayOptions){.display = DISPLAY_HALF}, COLORS_256);
    chooser_report_link(&chooser, 500, 1, true);
    ck_assert(!chooser_choice(&chooser, (ImageOffer){0}).static_scenery);
    chooser_report_link(&chooser, 35, 2, false);
    ck_assert_msg(!chooser_choice(&chooser, (ImageOffer){0}).static_scenery,
                  "a brief drop in the rate changed the picture");
    chooser_report_link(&chooser, 35, 3, false);
    ck_assert(chooser_choice(&chooser, (ImageOffer){0}).static_scenery &&
              chooser_choice(&chooser, (ImageOffer){0}).colors == COLORS_TRUE);
    chooser_report_link(&chooser, 10, 4, true);
    ck_assert(chooser_choice(&chooser, (ImageOffer){0}).colors == COLORS_256 &&
              chooser_choice(&chooser, (ImageOffer){0}).own_encoder);
}
END_TEST

SUITE(term_detect_choose, a_slowing_link_first_freezes_the_scenery_and_then_cuts_the_colours)
