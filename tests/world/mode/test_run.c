#include "support/run_levels.h"
#include "support/suite.h"
#include "world/coil/length.h"
#include "world/mode/run.h"
#include "world/mode/run_levels.h"
#include "world/prop/hazards.h"
#include "world/run/lesson.h"
#include "world/run/stock.h"

START_TEST(an_unfed_eel_loses_each_life_in_the_time_given_and_is_warned)
{
    Game *game = run_at(0, 1, RUN BARE "eel.bite=0|run.hunger=10|run.lives=2");
    Intent nothing = {0};
    drive_by(game, &nothing);
    const Vec3 start = head_of(game);
    ck_assert_int_eq(game->current.match.clock, 10L * TICK_RATE);
    run_until_event(game, EVENT_START, 4);
    ck_assert_int_eq(game->current.tick, RUN_COUNTDOWN_TICKS);
    ck_assert_float_eq(vec3_distance(head_of(game), start), 0);
    for (int lives = 1; lives >= 0; lives--) {
        const int64_t due = game->current.tick + game->current.match.clock;
        int warnings = 0;
        while (run_for(game, 1) && !event_now(game, EVENT_STARVED))
            warnings += event_now(game, EVENT_WARNING) != NULL;
        ck_assert_int_le(llabs(game->current.tick - due), 2);
        ck_assert_int_ge(warnings, RUN_HUNGRY_TICKS / TICK_RATE - 1);
        ck_assert_int_eq(game->current.match.lives, lives);
    }
    ck_assert_ptr_nonnull(event_now(game, EVENT_DEFEAT));
    ck_assert_int_eq(run_for(game, 900)->match.state, STATE_LOST);
    ck_assert_int_eq(game->current.match.lives, 0);
    game_destroy(game);
}
END_TEST

START_TEST(no_input_loses_within_a_minute_and_a_half)
{
    for (int seed = 1; seed <= 3; seed++) {
        Game *game = run_at(0, seed, RUN BARE);
        Intent nothing = {0};
        drive_by(game, &nothing);
        run_until_event(game, EVENT_DEFEAT, 90);
        game_destroy(game);
    }
}
END_TEST

START_TEST(an_eel_that_is_left_alone_eats_the_first_fish)
{
    for (int seed = 20261220; seed < 20261250; seed++) {
        Game *game = run_at(0, seed, RUN BARE);
        Intent nothing = {0};
        drive_by(game, &nothing);
        const int eaten = run_for(game, RUN_COUNTDOWN_TICKS + 2 * TICK_RATE)->eels.items[0].eaten;
        ck_assert_msg(eaten == 1, "seed %d: the eel ate %d", seed, eaten);
        game_destroy(game);
    }
}
END_TEST

START_TEST(the_lesson_is_a_fish_ahead_then_a_ghost_loop_then_another_lane)
{
    Game *game = run_at(0, 1, RUN BARE);
    const Snapshot *now = &game->current;
    Intent nothing = {0};
    drive_by(game, &nothing);
    ck_assert_int_eq(now->match.lesson, LESSON_BITE);
    ck_assert_int_eq(now->fish.count, 1);
    run_until_event(game, EVENT_BITE, 6);
    const float length = run_for(game, 1)->eels.items[0].length;
    ck_assert_int_eq(run_for(game, 5 * TICK_RATE)->match.lesson, LESSON_COIL);
    ck_assert_float_ge(now->eels.items[0].length, length);

    wrap_eel_round(game, first_prop(game, PROP_GHOST_LOOP)->sphere.centre);
    ck_assert_int_ge(run_until_event(game, EVENT_COIL, 1)->count, 4);
    ck_assert_int_eq(now->match.lesson, LESSON_LANES);
    ck_assert_int_eq(count_props(game, PROP_GHOST_LOOP), 0);
    ck_assert_int_ne(lane_at(game->stage, now->fish.items[now->fish.count - 1].position.y),
                     now->eels.items[0].lane);
    game_destroy(game);
}
END_TEST

START_TEST(a_quota_clears_a_level_and_score_length_and_pearl_pass_to_the_next)
{
    Game *game = run_at(0, 2, RUN BARE);
    const Snapshot *now = &game->current;
    ck_assert_int_eq(now->match.prey_left, run_level(0).quota);
    const int bonus = run_until_event(game, EVENT_VICTORY, 90)->points;
    ck_assert_int_eq(bonus, (int)now->eels.items[0].length);
    ck_assert_int_ge(now->eels.items[0].eaten, run_level(0).quota);
    const Perk perk = (Perk)run_until_event(game, EVENT_PERK, 20)->count;
    const EelPose before = now->eels.items[0];
    while (now->match.level == 0)
        run_for(game, 1);
    ck_assert_int_eq(now->match.countdown, RUN_COUNTDOWN_TICKS);
    ck_assert_int_eq(now->match.phase, RUN_HUNTING);
    ck_assert_int_eq(now->eels.items[0].score, before.score);
    ck_assert_float_eq(now->eels.items[0].length, before.length);
    ck_assert_uint_eq(now->eels.items[0].perks, 1U << perk);
    game_destroy(game);
}
END_TEST

START_TEST(each_level_is_announced_and_holds_what_its_row_says)
{
    bool met[PREY_KIND_COUNT] = {false};
    Game *game = run_at(0, 1, RUN BARE);
    for (int level = 1; level <= 2 * RUN_LEVEL_COUNT; level++) {
        game->world->level_done = true;
        run_for(game, 1);
        const RunLevel row = run_level(level);
        ck_assert_uint_le(strlen(row.brief), 38);
        ck_assert_uint_le(strlen(row.full), 76);
        ck_assert_str_ne(row.brief, run_level(level - 1).brief);
        ck_assert_int_eq(count_props(game, PROP_HUNTER),
                         level % RUN_LEVELS_PER_PLACE == RUN_LEVELS_PER_PLACE - 1);
        ck_assert_int_eq(game->current.eels.count, 1 + row.rivals);
        int hazards = row.extra_jellyfish;
        for (PropKind kind = 0; kind < PROP_KIND_COUNT; kind++)
            hazards += HAZARD_TYPES[kind].counts[level % RUN_LEVEL_COUNT];
        ck_assert_int_le(hazards + perks_modifiers(~0U).extra_jellyfish, MAX_HAZARDS);
        for (PreyKind kind = PREY_SHOAL; kind < PREY_KIND_COUNT; kind++) {
            met[kind] |= row.groups[kind] > 0;
            if (kind != PREY_GOLD)
                ck_assert_int_eq(stock_count(game->world, kind),
                                 (long)row.groups[kind] * stock_group_size(game->world, kind));
        }
    }
    for (PreyKind kind = PREY_SHOAL; kind < PREY_KIND_COUNT; kind++)
        ck_assert(met[kind]);
    ck_assert_int_gt(HAZARD_TYPES[PROP_JELLYFISH].counts[1], 0);
    game_destroy(game);
}
END_TEST

START_TEST(an_emptied_tank_is_restocked_and_a_short_eel_gets_more_to_bite)
{
    Game *game = run_at(2, 1, RUN BARE "eel.bite=0|run.hunger=1000");
    game_hold(game);
    prey_clear(game->world);
    length_reset(game->world, 0, 15);
    Stock stock = {0};
    for (int i = 0; i < 20 * TICK_RATE; i++)
        stock_step(&stock, game->world);
    ck_assert_int_eq(stock_count(game->world, PREY_SHOAL),
                     (long)run_level(2).groups[PREY_SHOAL] * SHOAL_SIZE);
    ck_assert_int_eq(stock_count(game->world, PREY_GOLD), 1);
    ck_assert_int_gt(stock_count(game->world, PREY_STRAY), run_level(2).groups[PREY_STRAY]);
    game_destroy(game);
}
END_TEST

START_TEST(a_scene_without_prey_or_room_still_makes_a_run)
{
    Game *game = run_at(8, 1, RUN BARE NO_FISH "|tank.size=10 10 10|eel.count=0");
    ck_assert_int_gt(game->current.match.prey_left, 0);
    run_until_event(game, EVENT_BITE, 90);
    game_destroy(game);
}
END_TEST

START_TEST(the_first_tank_of_every_built_in_scene_can_be_cleared)
{
    static const char *const names[] = {"reef", "pit", "race", "arena", "original"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Game *game = game_create(scene_with(names[i], "scene.mode=run"), 1);
        run_until_event(game, EVENT_VICTORY, 120);
        game_destroy(game);
    }
}
END_TEST

START_TEST(the_last_hunter_wins_the_run_and_a_later_death_does_not_undo_it)
{
    Game *game = run_at(RUN_LEVEL_COUNT - 1, 1, RUN BARE "run.hunger=1000|run.lives=9");
    const MatchState *match = &game->current.match;
    run_until_event(game, EVENT_HUNTER_BEATEN, 600);
    ck_assert_int_eq(match->state, STATE_WON);
    ck_assert_int_eq(match->phase, RUN_ENDING);
    const int64_t won_at = match->ticks_played;
    while (match->level < RUN_LEVEL_COUNT)
        run_for(game, 1);
    run_for(game, RUN_COUNTDOWN_TICKS + TICK_RATE);
    ck_assert(!run_is_over(match));
    ck_assert_int_gt(match->ticks_played, won_at);

    game->world->match.lives = 1;
    length_shed(game->world, 0, 1000, EVENT_STARVED);
    run_until_event(game, EVENT_DEFEAT, 1);
    ck_assert(run_is_over(match));
    ck_assert_int_eq(match->state, STATE_WON);
    game_destroy(game);
}
END_TEST

SUITE(world_mode_run, an_unfed_eel_loses_each_life_in_the_time_given_and_is_warned,
      no_input_loses_within_a_minute_and_a_half, an_eel_that_is_left_alone_eats_the_first_fish,
      the_lesson_is_a_fish_ahead_then_a_ghost_loop_then_another_lane,
      a_quota_clears_a_level_and_score_length_and_pearl_pass_to_the_next,
      each_level_is_announced_and_holds_what_its_row_says,
      an_emptied_tank_is_restocked_and_a_short_eel_gets_more_to_bite,
      a_scene_without_prey_or_room_still_makes_a_run,
      the_first_tank_of_every_built_in_scene_can_be_cleared,
      the_last_hunter_wins_the_run_and_a_later_death_does_not_undo_it)
