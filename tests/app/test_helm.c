#include "app/helm.h"
#include "support/suite.h"
#include "support/tanks.h"

/* One for each test, since each runs in a process of its own. */
static Game *game;
static Helm helm;
static float turned; /* degrees to the left, in all */

static double now(void)
{
    return 100 + moment_seconds(&game->now);
}

static Intent steer(void *context, const Stage *stage, const Moment *moment)
{
    const Intent intent =
        helm_steer(context, stage, moment, 0, stage->scene.camera.yaw * DEGREE, now());
    turned += intent.turn * stage->scene.eel.turn * TICK;
    return intent;
}

static void begin(const char *settings)
{
    char all[256];
    snprintf(all, sizeof all,
             NO_FISH "|tank.size=120 120 120|terrain.octaves=1|eel.segments=3|eel.at=60 60 60|%s",
             settings);
    if (game)
        game_destroy(game);
    game = classic_with(1, all);
    game->driver = (Driver){steer, &helm};
    helm = (Helm){0};
    turned = 0;
}

static void wait_for(double seconds)
{
    run_for(game, (int)lrint(seconds * TICK_RATE));
}

static void tap(Action action)
{
    helm_key(&helm, action, STROKE_TYPED, now());
}

static void repeat_for(Action action, double seconds)
{
    for (const double end = now() + seconds; now() < end; wait_for(0.04))
        tap(action);
}

static float yaw_on_screen(void)
{
    return wrap_angle(vec3_yaw(game->now.eels.items[0].heading) -
                      game->stage->scene.camera.yaw * DEGREE) /
           DEGREE;
}

START_TEST(a_tap_is_a_fixed_step)
{
    begin("");
    for (int i = 1; i <= 3; i++) {
        tap(ACTION_LEFT);
        tap(ACTION_CLIMB);
        wait_for(1.6);
        ck_assert_float_eq_tol(turned, 30 * (float)i, 0.5f);
        ck_assert_float_eq_tol(head_of(game).y, 60 + 2.5f * (float)i, 0.2f);
    }
}
END_TEST

START_TEST(two_quick_taps_both_count_but_twenty_do_not_steer_on)
{
    begin("");
    tap(ACTION_RIGHT);
    tap(ACTION_RIGHT);
    wait_for(1.5);
    ck_assert_float_eq_tol(turned, -60, 0.5f);
    for (int i = 0; i < 20; i++)
        tap(ACTION_RIGHT);
    wait_for(0.5);
    const float so_far = turned;
    wait_for(1);
    ck_assert(so_far > -130 && turned > so_far - 3);
}
END_TEST

START_TEST(a_hold_is_steady_and_ends_with_its_repeats)
{
    begin("");
    tap(ACTION_LEFT);
    wait_for(0.66);
    repeat_for(ACTION_LEFT, 0.5);
    turned = 0;
    repeat_for(ACTION_LEFT, 1);
    ck_assert_float_eq_tol(turned, 216, 10);
    turned = 0;
    wait_for(1);
    ck_assert_float_lt(turned, 15);
}
END_TEST

START_TEST(a_climb_goes_on_while_a_turn_has_taken_over_the_repeats)
{
    begin("");
    repeat_for(ACTION_CLIMB, 0.5);
    tap(ACTION_LEFT);
    wait_for(0.66);
    repeat_for(ACTION_LEFT, 1);
    ck_assert(game->now.eels.items[0].heading.y > 0.7f && turned > 180);
    wait_for(0.7);
    ck_assert_float_lt(game->now.eels.items[0].heading.y, 0.02f);
}
END_TEST

START_TEST(arrows_swim_toward_a_side_of_the_screen_and_two_make_a_diagonal)
{
    begin("");
    tap(ACTION_GO_UP);
    wait_for(1);
    ck_assert_float_eq_tol(yaw_on_screen(), 90, 0.1f);
    tap(ACTION_GO_DOWN);
    wait_for(0.05);
    tap(ACTION_GO_LEFT);
    wait_for(1);
    ck_assert_float_eq_tol(yaw_on_screen(), -135, 0.1f);
}
END_TEST

START_TEST(a_u_turn_goes_round_away_from_the_glass)
{
    begin("camera.yaw=0|eel.at=60 60 3");
    tap(ACTION_GO_LEFT);
    wait_for(1);
    ck_assert_float_eq_tol(turned, -180, 0.5f);
    begin("camera.yaw=0|eel.at=60 60 117");
    tap(ACTION_GO_LEFT);
    wait_for(1);
    ck_assert_float_eq_tol(turned, 180, 0.5f);
}
END_TEST

START_TEST(the_eel_leans_toward_prey_that_is_nearly_ahead)
{
    begin("fish.red.count=1|fish.red.wary=no|fish.red.speed=0.1|fish.red.at=75 63 63");
    wait_for(2.5);
    ck_assert_int_eq(game->now.tally.state, STATE_WON);
}
END_TEST

START_TEST(two_keys_pressed_together_and_held_both_act)
{
    begin("");
    tap(ACTION_CLIMB);
    tap(ACTION_LEFT);
    wait_for(0.66);
    repeat_for(ACTION_LEFT, 1);
    ck_assert(game->now.eels.items[0].heading.y > 0.7f && turned > 180);
}
END_TEST

START_TEST(with_releases_a_tap_is_the_same_step_and_a_hold_needs_no_repeats)
{
    begin("");
    helm_key(&helm, ACTION_LEFT, STROKE_PRESSED, now());
    wait_for(0.1);
    helm_key(&helm, ACTION_LEFT, STROKE_RELEASED, now());
    wait_for(1.5);
    ck_assert_float_eq_tol(turned, 30, 0.5f);

    helm_key(&helm, ACTION_LEFT, STROKE_PRESSED, now());
    helm_key(&helm, ACTION_DIVE, STROKE_PRESSED, now());
    wait_for(1);
    ck_assert(turned > 220 && game->now.eels.items[0].heading.y < -0.7f);
    helm_key(&helm, ACTION_LEFT, STROKE_RELEASED, now());
    turned = 0;
    wait_for(0.5);
    ck_assert(turned == 0 && game->now.eels.items[0].heading.y < -0.7f);
}
END_TEST

START_TEST(a_climb_goes_on_through_a_held_arrow_or_a_lunge)
{
    begin("");
    repeat_for(ACTION_CLIMB, 0.5);
    tap(ACTION_GO_UP);
    wait_for(0.66);
    repeat_for(ACTION_GO_UP, 1);
    ck_assert_float_gt(game->now.eels.items[0].heading.y, 0.7f);
    begin("");
    repeat_for(ACTION_CLIMB, 0.5);
    tap(ACTION_LUNGE);
    wait_for(0.6);
    ck_assert_float_gt(game->now.eels.items[0].heading.y, 0.7f);
}
END_TEST

START_TEST(neither_later_taps_nor_a_burst_keep_a_released_key_down)
{
    begin("");
    repeat_for(ACTION_LEFT, 0.5);
    for (int i = 0; i < 6; i++, wait_for(0.5)) {
        turned = 0;
        tap(ACTION_CLIMB);
    }
    ck_assert_float_eq(turned, 0);
    begin("");
    for (int i = 0; i < 20; i++)
        tap(i < 19 ? ACTION_LEFT : ACTION_CLIMB);
    wait_for(1.5);
    ck_assert_float_lt(turned, 70);
}
END_TEST

SUITE(app_helm, a_tap_is_a_fixed_step, two_quick_taps_both_count_but_twenty_do_not_steer_on,
      a_hold_is_steady_and_ends_with_its_repeats,
      a_climb_goes_on_while_a_turn_has_taken_over_the_repeats,
      arrows_swim_toward_a_side_of_the_screen_and_two_make_a_diagonal,
      a_u_turn_goes_round_away_from_the_glass, the_eel_leans_toward_prey_that_is_nearly_ahead,
      two_keys_pressed_together_and_held_both_act,
      with_releases_a_tap_is_the_same_step_and_a_hold_needs_no_repeats,
      a_climb_goes_on_through_a_held_arrow_or_a_lunge,
      neither_later_taps_nor_a_burst_keep_a_released_key_down)
