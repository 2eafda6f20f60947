#include "support/games.h"
#include "support/suite.h"

static int wins_in_two_minutes(const char *scene, const char *settings, int seeds)
{
    int wins = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Game *game = game_create(scene_with(scene, settings), seed);
        while (game->current.tick < 120L * TICK_RATE &&
               run_for(game, 1)->match.state == STATE_PLAYING)
            assert_all_in_water(game);
        wins += game->current.match.state == STATE_WON;
        game_destroy(game);
    }
    return wins;
}

START_TEST(the_autopilot_wins_on_every_seed)
{
    ck_assert_int_eq(wins_in_two_minutes("classic", "", 200), 200);
    ck_assert_int_eq(wins_in_two_minutes("original", "", 10), 10);
}
END_TEST

START_TEST(the_autopilot_nearly_always_wins_with_a_delay)
{
    ck_assert_int_ge(wins_in_two_minutes("classic", "pilot.delay=0.25", 200), 190);
}
END_TEST

START_TEST(a_delayed_autopilot_acts_on_what_it_saw_earlier)
{
    Game *game = classic_with(1, "pilot.delay=0.25|fish.red.count=1|fish.red.at=18 12 5");
    ck_assert_float_eq_tol(run_for(game, 15)->eels.items[0].heading.z, 0, 1e-6f);
    ck_assert_float_lt(run_for(game, 1)->eels.items[0].heading.z, -0.01f);
    game_destroy(game);
}
END_TEST

START_TEST(the_tank_lives_on_after_the_win_but_the_clock_stops)
{
    Game *game = classic_with(1, "");
    const int64_t played = run_for(game, 60 * TICK_RATE)->match.ticks_played;
    const Vec3 was = head_of(game);
    ck_assert_int_eq(run_for(game, TICK_RATE)->match.ticks_played, played);
    ck_assert(game->current.match.state == STATE_WON && vec3_distance(was, head_of(game)) > 2);
    game_destroy(game);
}
END_TEST

START_TEST(nothing_is_eaten_while_watching)
{
    Game *game = classic_with(1, "scene.mode=watch|eel.bite=20");
    ck_assert_int_eq(run_for(game, 10 * TICK_RATE)->fish.count, 5);
    game_destroy(game);
}
END_TEST

SUITE(world_eel_autopilot, the_autopilot_wins_on_every_seed,
      the_autopilot_nearly_always_wins_with_a_delay,
      a_delayed_autopilot_acts_on_what_it_saw_earlier,
      the_tank_lives_on_after_the_win_but_the_clock_stops, nothing_is_eaten_while_watching)
