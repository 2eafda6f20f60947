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

START_TEST(blocks_are_the_default_where_fonts_have_them_and_keep_their_colours)
{
    Capabilities capabilities = MODERN;
    capabilities.glyphs = GLYPHS_SEXTANTS;
    DisplayOptions options = {0};
    DisplayChooser chooser = chooser_create(&capabilities, &options, COLORS_256);
    chooser_report_link(&chooser, 4, 1, true);
    const DisplayChoice choice = chooser_choice(&chooser, (ImageOffer){0});
    ck_assert(choice.display == DISPLAY_BLOCKS && choice.colors == COLORS_TRUE &&
              choice.glyphs == GLYPHS_SEXTANTS);
    capabilities.glyphs = GLYPHS_HALVES;
    ck_assert_int_eq(chooser_choice(&chooser, (ImageOffer){0}).display, DISPLAY_HALF);
    options = (DisplayOptions){.display = DISPLAY_BLOCKS, .colors = COLORS_16};
    ck_assert_int_eq(chooser_choice(&chooser, (ImageOffer){0}).display, DISPLAY_HALF);
}
END_TEST

SUITE(term_detect_choose, blocks_are_the_default_where_fonts_have_them_and_keep_their_colours,
      a_slowing_link_first_freezes_the_scenery_and_then_cuts_the_colours)
