#include "app/input/steering.h"
#include "support/games.h"
#include "support/suite.h"
#include "world/coil/lanes.h"

/* One for each test, since each runs in a process of its own. */
static Game *game;
static KeySteering steering;
static float turned; /* degrees to the left, in all */

static double now(void)
{
    return 100 + snapshot_seconds(&game->current);
}

static Intent steer(void *context, const Stage *stage, const Snapshot *snapshot)
{
    const Intent intent =
        steering_intent(context, stage, snapshot, 0, stage->scene.camera.yaw * DEGREE, now());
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
    game->driver = (Driver){steer, &steering};
    steering = (KeySteering){0};
    turned = 0;
}

static void wait_for(double seconds)
{
    run_for(game, (int)lrint(seconds * TICK_RATE));
}

static void tap(Action action)
{
    steering_key(&steering, action, PHASE_TYPED, now());
}

static void repeat_for(Action action, double seconds)
{
    for (const double end = now() + seconds; now() < end; wait_for(0.04))
        tap(action);
}

static float yaw_on_screen(void)
{
    return wrap_angle(vec3_yaw(game->current.eels.items[0].heading) -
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

START_TEST(two_quick_taps_both_count_but_twenty_make_only_half_a_turn)
{
    begin("");
    tap(ACTION_RIGHT);
    tap(ACTION_RIGHT);
    wait_for(1.5);
    ck_assert_float_eq_tol(turned, -60, 0.5f);
    for (int i = 0; i < 20; i++)
        tap(ACTION_RIGHT);
    wait_for(3);
    ck_assert_float_ge(turned, -60 - 180.5f);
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
    ck_assert(game->current.eels.items[0].heading.y > 0.7f && turned > 180);
    wait_for(0.7);
    ck_assert_float_lt(game->current.eels.items[0].heading.y, 0.02f);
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

START_TEST(aim_assist_turns_toward_prey_that_is_nearly_ahead)
{
    begin("fish.red.count=1|fish.red.wary=no|fish.red.speed=0.1|fish.red.at=75 63 63");
    tap(ACTION_LEFT);
    tap(ACTION_RIGHT);
    wait_for(2.5);
    ck_assert_int_eq(game->current.match.state, STATE_WON);
}
END_TEST

START_TEST(aim_assist_does_not_help_one_who_is_not_steering)
{
    begin("fish.red.count=1|fish.red.wary=no|fish.red.speed=0.1|fish.red.at=75 63 63");
    wait_for(2.5);
    ck_assert_float_eq(turned, 0);
    ck_assert_int_eq(game->current.match.state, STATE_PLAYING);
}
END_TEST

START_TEST(classic_is_hardly_ever_won_without_a_key)
{
    int wins = 0;
    for (int seed = 1; seed <= 20; seed++) {
        game = classic_with(seed, "");
        game->driver = (Driver){steer, &steering};
        wait_for(120);
        wins += game->current.match.state == STATE_WON;
        game_destroy(game);
    }
    game = NULL;
    ck_assert_int_le(wins, 1);
}
END_TEST

/* Returns what steering asks for, just after a key, in lanes with one fish nearly ahead. */
static Intent assist_in_lanes(int lanes_above, float balled)
{
    begin("tank.size=50 16 35|eel.at=20 9 17|fish.red.count=1|fish.red.at=25 9 19");
    Snapshot *snapshot = &game->current;
    snapshot->match.lanes = true;
    snapshot->eels.items->lane = 1;
    snapshot->fish.items->position.y = lane_height(game->stage, 1 + lanes_above);
    snapshot->fish.items->balled = balled;
    tap(ACTION_LUNGE);
    return steer(&steering, game->stage, snapshot);
}

START_TEST(in_lanes_aim_assist_ignores_what_cannot_be_bitten)
{
    ck_assert_float_lt(assist_in_lanes(0, 0).turn, -0.1f);
    ck_assert_float_eq(assist_in_lanes(0, 0).climb, 0);
    ck_assert_float_eq(assist_in_lanes(0, 1).turn, 0);
    ck_assert_float_eq(assist_in_lanes(1, 0).turn, 0);
}
END_TEST

START_TEST(in_lanes_a_tap_or_a_hold_moves_one_lane_and_two_bunched_taps_move_two)
{
    game = classic_with(1, "scene.mode=zen");
    game->driver = (Driver){steer, &steering};
    const int start = game->current.eels.items->lane;
    tap(ACTION_DIVE);
    wait_for(2);
    ck_assert_int_eq(game->current.eels.items->lane, start - 1);
    tap(ACTION_CLIMB);
    tap(ACTION_CLIMB);
    wait_for(2);
    ck_assert_int_eq(game->current.eels.items->lane, start + 1);
    tap(ACTION_DIVE);
    wait_for(0.5);
    repeat_for(ACTION_DIVE, 2);
    ck_assert_int_eq(game->current.eels.items->lane, start);
    ck_assert_float_eq_tol(head_of(game).y, lane_height(game->stage, start), 0.3f);
}
END_TEST

/* Swims three sides of a loop in that lane, meets the body, and then taps `last`. */
static void cross_own_body(int lane, double last_side, Action last)
{
    begin("scene.mode=zen|tank.size=120 16 120|eel.at=60 9 60|run.start=55");
    if (lane != game->current.eels.items->lane)
        tap(lane > game->current.eels.items->lane ? ACTION_CLIMB : ACTION_DIVE);
    const Action arrows[] = {ACTION_GO_RIGHT, ACTION_GO_UP, ACTION_GO_LEFT, ACTION_GO_DOWN, last};
    const double seconds[] = {4, 1.1, 1, last_side, 0.8};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        tap(arrows[i]);
        wait_for(seconds[i]);
    }
}

START_TEST(in_lanes_an_arrow_is_obeyed_while_the_head_crosses_the_body)
{
    static const Action arrows[] = {ACTION_GO_LEFT, ACTION_GO_DOWN, ACTION_GO_RIGHT};
    static const float courses[] = {-PI, -PI / 2, 0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        for (int i = 0; i < COUNT_OF(arrows); i++) {
            for (int tenths = 4; tenths <= 13; tenths++) {
                cross_own_body(lane, 0.1 * tenths, arrows[i]);
                const float error = wrap_angle(yaw_on_screen() * DEGREE - courses[i]) / DEGREE;
                ck_assert_float_eq_tol(error, 0, 3);
            }
        }
    }
}
END_TEST

START_TEST(keys_pressed_during_a_hit_stop_act_after_it)
{
    begin("");
    Snapshot *snapshot = &game->current;
    snapshot->match.lanes = true;
    snapshot->match.hit_stop = 1;
    tap(ACTION_LEFT);
    tap(ACTION_CLIMB);
    tap(ACTION_LUNGE);
    for (int i = 0; i < 30; i++, snapshot->tick++)
        ck_assert_float_eq(steer(&steering, game->stage, snapshot).climb, 0);
    snapshot->match.hit_stop = 0;
    const Intent intent = steer(&steering, game->stage, snapshot);
    ck_assert(intent.turn > 0.5f && intent.climb == 1 && intent.lunge);
}
END_TEST

START_TEST(two_keys_pressed_together_and_held_both_act)
{
    begin("");
    tap(ACTION_CLIMB);
    tap(ACTION_LEFT);
    wait_for(0.66);
    repeat_for(ACTION_LEFT, 1);
    ck_assert(game->current.eels.items[0].heading.y > 0.7f && turned > 180);
}
END_TEST

START_TEST(with_releases_a_tap_is_the_same_step_and_a_hold_needs_no_repeats)
{
    begin("");
    steering_key(&steering, ACTION_LEFT, PHASE_PRESSED, now());
    wait_for(0.1);
    steering_key(&steering, ACTION_LEFT, PHASE_RELEASED, now());
    wait_for(1.5);
    ck_assert_float_eq_tol(turned, 30, 0.5f);

    steering_key(&steering, ACTION_LEFT, PHASE_PRESSED, now());
    steering_key(&steering, ACTION_DIVE, PHASE_PRESSED, now());
    wait_for(1);
    ck_assert(turned > 220 && game->current.eels.items[0].heading.y < -0.7f);
    steering_key(&steering, ACTION_LEFT, PHASE_RELEASED, now());
    turned = 0;
    wait_for(0.5);
    ck_assert(turned == 0 && game->current.eels.items[0].heading.y < -0.7f);
}
END_TEST

START_TEST(a_climb_goes_on_through_a_held_arrow_or_a_lunge)
{
    begin("");
    repeat_for(ACTION_CLIMB, 0.5);
    tap(ACTION_GO_UP);
    wait_for(0.66);
    repeat_for(ACTION_GO_UP, 1);
    ck_assert_float_gt(game->current.eels.items[0].heading.y, 0.7f);
    begin("");
    repeat_for(ACTION_CLIMB, 0.5);
    tap(ACTION_LUNGE);
    wait_for(0.6);
    ck_assert_float_gt(game->current.eels.items[0].heading.y, 0.7f);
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
    wait_for(2);
    turned = 0;
    wait_for(1);
    ck_assert_float_lt(turned, 0.5f);
}
END_TEST

/* Returns the heading on the screen, and leaves the eel where the keys took it. */
static float after_taps(const Action *actions, int count, double gap)
{
    begin("tank.size=400 120 400|eel.at=200 60 200");
    for (int i = 0; i < count; i++, wait_for(gap))
        tap(actions[i]);
    wait_for(3);
    return yaw_on_screen();
}

START_TEST(taps_that_arrive_together_steer_as_they_do_apart)
{
    Rng rng = rng_seeded(5, 0);
    for (int trial = 0; trial < 12; trial++) {
        static const Action choices[] = {ACTION_LEFT, ACTION_RIGHT, ACTION_CLIMB, ACTION_DIVE};
        Action actions[5];
        for (int i = 0; i < COUNT_OF(actions); i++)
            actions[i] = trial == 0 ? ACTION_LEFT : choices[rng_next(&rng) % 4];
        actions[0] = trial % 3 == 2 ? ACTION_GO_UP : actions[0];
        const float yaw = after_taps(actions, COUNT_OF(actions), 1.2), height = head_of(game).y;
        const float bunched = after_taps(actions, COUNT_OF(actions), 0);
        ck_assert_float_eq_tol(wrap_angle((bunched - yaw) * DEGREE), 0, DEGREE);
        ck_assert_float_eq_tol(head_of(game).y, height, 0.6f);
    }
}
END_TEST

START_TEST(repeats_that_arrive_in_packets_turn_as_a_steady_hold_does)
{
    begin("");
    for (int packet = 0; packet < 15; packet++, wait_for(0.2)) {
        turned = packet == 10 ? 0 : turned;
        for (int i = 0; i < 5; i++)
            tap(ACTION_LEFT);
    }
    ck_assert_float_eq_tol(turned, 216, 25);
    turned = 0;
    wait_for(1);
    ck_assert_float_lt(turned, 45);
}
END_TEST

START_TEST(a_climb_that_the_surface_blocks_does_not_cancel_a_dive)
{
    begin("");
    repeat_for(ACTION_CLIMB, 12);
    wait_for(2);
    const float top = head_of(game).y;
    tap(ACTION_CLIMB);
    wait_for(0.6);
    tap(ACTION_DIVE);
    wait_for(1.5);
    ck_assert_float_lt(head_of(game).y, top - 2);
}
END_TEST

START_TEST(two_held_arrows_stay_a_diagonal_but_a_later_tap_straightens_it)
{
    begin("");
    tap(ACTION_GO_UP);
    tap(ACTION_GO_RIGHT);
    wait_for(0.66);
    for (int i = 0; i < 20; i++) {
        repeat_for(ACTION_GO_RIGHT, 0.01);
        ck_assert_float_eq_tol(yaw_on_screen(), 45, 0.1f);
    }
    wait_for(0.5);
    ck_assert_float_eq_tol(yaw_on_screen(), 45, 0.1f);

    tap(ACTION_GO_UP);
    tap(ACTION_GO_RIGHT);
    wait_for(0.5);
    tap(ACTION_GO_RIGHT);
    wait_for(0.5);
    ck_assert_float_eq_tol(yaw_on_screen(), 0, 0.1f);
}
END_TEST

SUITE(app_input_steering, in_lanes_a_tap_or_a_hold_moves_one_lane_and_two_bunched_taps_move_two,
      classic_is_hardly_ever_won_without_a_key, taps_that_arrive_together_steer_as_they_do_apart,
      repeats_that_arrive_in_packets_turn_as_a_steady_hold_does,
      a_climb_that_the_surface_blocks_does_not_cancel_a_dive,
      two_held_arrows_stay_a_diagonal_but_a_later_tap_straightens_it, a_tap_is_a_fixed_step,
      two_quick_taps_both_count_but_twenty_make_only_half_a_turn,
      a_hold_is_steady_and_ends_with_its_repeats,
      a_climb_goes_on_while_a_turn_has_taken_over_the_repeats,
      arrows_swim_toward_a_side_of_the_screen_and_two_make_a_diagonal,
      a_u_turn_goes_round_away_from_the_glass, aim_assist_turns_toward_prey_that_is_nearly_ahead,
      two_keys_pressed_together_and_held_both_act, aim_assist_does_not_help_one_who_is_not_steering,
      in_lanes_aim_assist_ignores_what_cannot_be_bitten,
      in_lanes_an_arrow_is_obeyed_while_the_head_crosses_the_body,
      keys_pressed_during_a_hit_stop_act_after_it,
      with_releases_a_tap_is_the_same_step_and_a_hold_needs_no_repeats,
      a_climb_goes_on_through_a_held_arrow_or_a_lunge,
      neither_later_taps_nor_a_burst_keep_a_released_key_down)
