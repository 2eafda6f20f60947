#include "support/suite.h"
#include "term/detect/choose.h"

static const Capabilities MODERN = {
    .colors = COLORS_TRUE, .utf8 = true, .ansi = true, .kitty_graphics = true, .cell_width = 8};

START_TEST(a_slowing_link_first_freezes_the_scenery_and_then_cuts_the_colours)
{
    DisplayChooser chooser =
        chooser_create(&MODERN, &(DisplayOptions){.display = DISPLAY_HALF}, COLORS_256);
    chooser_report_link(&chooser, 500, 1, true);
    ck_assert(!chooser_choice(&chooser).static_scenery);
    chooser_report_link(&chooser, 35, 2, false);
    ck_assert_msg(!chooser_choice(&chooser).static_scenery,
                  "a brief drop in the rate changed the picture");
    chooser_report_link(&chooser, 35, 3, false);
    ck_assert(chooser_choice(&chooser).static_scenery &&
              chooser_choice(&chooser).colors == COLORS_TRUE);
    chooser_report_link(&chooser, 10, 4, true);
    ck_assert(chooser_choice(&chooser).colors == COLORS_256 &&
              chooser_choice(&chooser).own_encoder);
}
END_TEST

START_TEST(auto_keeps_a_pixel_display_only_while_it_is_cheap_and_on_time)
{
    const DisplayOptions options = {0};
    DisplayChooser chooser = chooser_create(&MODERN, &options, COLORS_256);
    while (chooser_choice(&chooser).on_trial)
        chooser_report_trial(&chooser, 1.5);
    ck_assert_int_eq(chooser_choice(&chooser).display, DISPLAY_HALF);

    chooser = chooser_create(&MODERN, &options, COLORS_256);
    chooser_report_trial(&chooser, 0.5);
    for (int frame = 0; frame < 300; frame++)
        chooser_report_pixel_frame(&chooser, frame == 100 ? 2 : 0.0335, 1.0 / 30);
    ck_assert(chooser_choice(&chooser).display == DISPLAY_KITTY &&
              !chooser_choice(&chooser).on_trial);
    for (int frame = 0; frame < 30; frame++)
        chooser_report_pixel_frame(&chooser, 0.066, 1.0 / 30);
    ck_assert_int_eq(chooser_choice(&chooser).display, DISPLAY_HALF);
}
END_TEST

SUITE(term_detect_choose, a_slowing_link_first_freezes_the_scenery_and_then_cuts_the_colours,
      auto_keeps_a_pixel_display_only_while_it_is_cheap_and_on_time)
