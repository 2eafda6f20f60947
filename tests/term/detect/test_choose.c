#include "support/suite.h"
#include "term/detect/choose.h"

static const Capabilities MODERN = {
    .colors = COLORS_TRUE, .utf8 = true, .ansi = true, .kitty_graphics = true, .cell_width = 8};

START_TEST(a_thinning_link_costs_first_the_sway_and_then_the_colours)
{
    DisplayChooser planner =
        chooser_create(&MODERN, &(DisplayOptions){.display = DISPLAY_HALF}, COLORS_256);
    chooser_report_link(&planner, 500, 1, true);
    ck_assert(!chooser_choice(&planner).static_scenery);
    chooser_report_link(&planner, 35, 2, false);
    ck_assert_msg(!chooser_choice(&planner).static_scenery, "a moment's doubt changed the picture");
    chooser_report_link(&planner, 35, 3, false);
    ck_assert(chooser_choice(&planner).static_scenery &&
              chooser_choice(&planner).colors == COLORS_TRUE);
    chooser_report_link(&planner, 10, 4, true);
    ck_assert(chooser_choice(&planner).colors == COLORS_256 &&
              chooser_choice(&planner).own_encoder);
}
END_TEST

START_TEST(auto_keeps_true_pixels_only_while_they_are_cheap_and_on_time)
{
    const DisplayOptions wishes = {0};
    DisplayChooser planner = chooser_create(&MODERN, &wishes, COLORS_256);
    while (chooser_choice(&planner).on_trial)
        chooser_report_trial(&planner, 1.5);
    ck_assert_int_eq(chooser_choice(&planner).display, DISPLAY_HALF);

    planner = chooser_create(&MODERN, &wishes, COLORS_256);
    chooser_report_trial(&planner, 0.5);
    for (int frame = 0; frame < 300; frame++)
        chooser_report_pixel_frame(&planner, frame == 100 ? 2 : 0.0335, 1.0 / 30);
    ck_assert(chooser_choice(&planner).display == DISPLAY_KITTY &&
              !chooser_choice(&planner).on_trial);
    for (int frame = 0; frame < 30; frame++)
        chooser_report_pixel_frame(&planner, 0.066, 1.0 / 30);
    ck_assert_int_eq(chooser_choice(&planner).display, DISPLAY_HALF);
}
END_TEST

SUITE(term_detect_choose, a_thinning_link_costs_first_the_sway_and_then_the_colours,
      auto_keeps_true_pixels_only_while_they_are_cheap_and_on_time)
