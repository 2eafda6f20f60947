#include "support/suite.h"
#include "term/detect/choose.h"

static const Abilities MODERN = {
    .colors = COLORS_TRUE, .utf8 = true, .ansi = true, .kitty_graphics = true, .cell_width = 8};

START_TEST(a_thinning_link_costs_first_the_sway_and_then_the_colours)
{
    Planner planner = planner_create(&MODERN, &(Wishes){.display = DISPLAY_HALF}, COLORS_256);
    planner_watch_link(&planner, 500, 1, true);
    ck_assert(!planner_plan(&planner).calm);
    planner_watch_link(&planner, 35, 2, false);
    ck_assert_msg(!planner_plan(&planner).calm, "a moment's doubt changed the picture");
    planner_watch_link(&planner, 35, 3, false);
    ck_assert(planner_plan(&planner).calm && planner_plan(&planner).colors == COLORS_TRUE);
    planner_watch_link(&planner, 10, 4, true);
    ck_assert(planner_plan(&planner).colors == COLORS_256 && planner_plan(&planner).own_encoder);
}
END_TEST

START_TEST(auto_keeps_true_pixels_only_while_they_are_cheap_and_on_time)
{
    const Wishes wishes = {0};
    Planner planner = planner_create(&MODERN, &wishes, COLORS_256);
    while (planner_plan(&planner).on_trial)
        planner_watch_trial(&planner, 1.5);
    ck_assert_int_eq(planner_plan(&planner).display, DISPLAY_HALF);

    planner = planner_create(&MODERN, &wishes, COLORS_256);
    planner_watch_trial(&planner, 0.5);
    for (int frame = 0; frame < 300; frame++)
        planner_watch_pixels(&planner, frame == 100 ? 2 : 0.0335, 1.0 / 30);
    ck_assert(planner_plan(&planner).display == DISPLAY_KITTY && !planner_plan(&planner).on_trial);
    for (int frame = 0; frame < 30; frame++)
        planner_watch_pixels(&planner, 0.066, 1.0 / 30);
    ck_assert_int_eq(planner_plan(&planner).display, DISPLAY_HALF);
}
END_TEST

SUITE(term_detect_choose, a_thinning_link_costs_first_the_sway_and_then_the_colours,
      auto_keeps_true_pixels_only_while_they_are_cheap_and_on_time)
