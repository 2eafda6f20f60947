#include "support/run_levels.h"
#include "support/suite.h"
#include "world/mode/run.h"
#include "world/mode/run_levels.h"
#include "world/prop/hazard_types.h"

static void run_until(Game *game, EventKind kind)
{
    for (int i = 0; i < 90 * TICK_RATE; i++)
        if (run_for(game, 1) && event_now(game, kind))
            return;
    ck_abort_msg("no event of kind %d", kind);
}

START_TEST(no_input_loses_and_each_starving_is_warned_of)
{
    Game *game = run_at(0, 1, RUN BARE "eel.bite=0|run.hunger=10");
    Intent nothing = {0};
    drive_by(game, &nothing);
    const Vec3 start = head_of(game);
    run_until(game, EVENT_START);
    ck_assert_int_eq(game->current.tick, RUN_COUNTDOWN_TICKS);
    ck_assert_float_eq(vec3_distance(head_of(game), start), 0);
    for (int lives = 2; lives >= 0; lives--) {
        int warnings = 0;
        ck_assert_int_eq(game->current.match.clock, 10 * TICK_RATE);
        while (run_for(game, 1) && !event_now(game, EVENT_STARVED))
            warnings += event_now(game, EVENT_WARNING) != NULL;
        ck_assert_int_eq(warnings, RUN_HUNGRY_TICKS / TICK_RATE);
        ck_assert_int_eq(game->current.match.lives, lives);
    }
    ck_assert_ptr_nonnull(event_now(game, EVENT_DEFEAT));
    ck_assert_int_eq(run_for(game, 900)->match.state, STATE_LOST);
    ck_assert_int_eq(game->current.match.lives, 0);
    game_destroy(game);
}
END_TEST

START_TEST(quick_catches_multiply_and_score_and_length_pass_to_the_next_tank)
{
    Game *game = run_at(0, 2, RUN BARE);
    const int born = game->current.eels.items[0].sphere_count;
    int score = 0;
    int multiplier = 1;
    int best = 1;
    for (int64_t last = -RUN_STREAK_TICKS; game->current.match.prey_left > 0;
         last = game->current.tick) {
        run_until(game, EVENT_BITE);
        multiplier = game->current.tick - last < RUN_STREAK_TICKS ? multiplier + 1 : 1;
        best = int_max(best, multiplier);
        score += RUN_FISH_POINTS * multiplier;
        ck_assert_int_eq(game->current.match.multiplier, multiplier);
    }
    ck_assert_int_gt(best, 1);
    ck_assert_ptr_nonnull(event_now(game, EVENT_VICTORY));
    score += run_bonus(&game->current.match);
    const Snapshot *next = run_for(game, RUN_CLEARED_TICKS);
    ck_assert_int_eq(next->match.level, 1);
    ck_assert_int_eq(next->match.countdown, RUN_COUNTDOWN_TICKS);
    ck_assert_int_eq(next->eels.items[0].score, score);
    ck_assert_int_gt(next->eels.items[0].sphere_count, born + 5);
    game_destroy(game);
}
END_TEST

START_TEST(each_level_announces_its_feature_and_late_levels_cannot_be_survived)
{
    for (int level = 0; level < 40; level++) {
        ck_assert_uint_le(strlen(run_level_announcement(level, true)), 38);
        ck_assert_uint_le(strlen(run_level_announcement(level, false)), 76);
        Scene before = *scene_with("classic", "");
        Scene after = before;
        run_level_configure(&before, level - 1);
        run_level_configure(&after, level);
        bool new_hazard = false;
        for (const HazardType *type = HAZARD_TYPES; type < HAZARD_TYPES + PROP_KIND_COUNT; type++)
            new_hazard |= level_schedule_count(&type->schedule, level) >
                          level_schedule_count(&type->schedule, level - 1);
        ck_assert_str_ne(run_level_announcement(level, true), "");
        const bool harder =
            after.run.meal < 0.97f * before.run.meal || after.eel.count > before.eel.count ||
            after.rock.count > before.rock.count || after.species->count > before.species->count ||
            after.species->burst > before.species->burst;
        ck_assert(harder || new_hazard || level == 0);
    }
    Scene scene = *scene_with("classic", "");
    run_level_configure(&scene, 3000);
    ck_assert_float_eq(scene.run.hunger, 1);
    ck_assert_float_lt(scene.run.meal, TICK);
}
END_TEST

START_TEST(a_scene_without_prey_or_room_still_makes_a_run)
{
    Game *game = run_at(8, 1, RUN BARE NO_FISH "|tank.size=10 10 10|eel.count=0");
    ck_assert_int_gt(game->current.match.prey_left, 0);
    run_until(game, EVENT_BITE);
    game_destroy(game);
}
END_TEST

START_TEST(when_a_rival_takes_the_last_fish_there_is_another)
{
    Game *game = run_at(6, 3, RUN BARE "fish.red.count=1|run.hunger=1000|run.lives=9");
    Intent skulk = {.turn = 1, .climb = 1};
    drive_by(game, &skulk);
    while (game->current.match.prey_left > 0)
        run_until(game, EVENT_BITE);
    ck_assert_int_eq(event_now(game, EVENT_BITE)->eel, 1);
    ck_assert_int_eq(run_for(game, 2 * TICK_RATE)->match.level, 6);
    ck_assert_int_eq(game->current.match.prey_left, 1);
    game_destroy(game);
}
END_TEST

/* Counts how often a fish that swims at a long, motionless eel gets past it. */
static int crossings(const char *settings)
{
    int crossed = 0;
    for (int i = 0; i < 8; i++) {
        Game *game = classic_with(i, settings);
        World *world = game->world;
        Eel *eel = &world->eels.items[0];
        for (int j = 0; j < eel->body.count; j++)
            eel->body.items[j] = (Sphere){vec3(48 - 1.1f * (float)j, 14, 17), 1};
        eel->head.position = eel->body.items[0].centre;
        const Vec3 from = vec3(20, 11.5f + 0.7f * (float)i, 22);
        shoal_add(world->shoal, 0, from, PI / 2, rng_seeded(i, 0));
        Fish *fish = &world->shoal->fish.items[world->shoal->fish.count - 1];
        fish->flee_state = FISH_BURSTING;
        fish->flee_ticks = TICK_RATE;
        for (int tick = 0; tick < 100; tick++)
            shoal_step(world->shoal, eel, 1, &world->props->food);
        crossed += fish->pose.position.z < 17;
        game_destroy(game);
    }
    return crossed;
}

START_TEST(prey_will_not_cross_the_body)
{
    ck_assert_int_gt(crossings(BARE "eel.segments=40|fish.red.count=1"), 0);
    ck_assert_int_eq(crossings(BARE "scene.mode=zen|eel.segments=40|fish.red.count=1"), 0);
}
END_TEST

START_TEST(a_delayed_autopilot_lasts_for_minutes_and_then_loses)
{
    Game *game = run_at(0, 1, RUN BARE "pilot.delay=0.25");
    while (game->current.match.state == STATE_PLAYING && game->current.tick < 600L * TICK_RATE)
        run_for(game, TICK_RATE);
    ck_assert_int_eq(game->current.match.state, STATE_LOST);
    ck_assert_int_gt(game->current.tick, 180L * TICK_RATE);
    ck_assert_int_gt(game->current.match.level, 6);
    game_destroy(game);
}
END_TEST

SUITE(world_mode_run, no_input_loses_and_each_starving_is_warned_of,
      quick_catches_multiply_and_score_and_length_pass_to_the_next_tank,
      each_level_announces_its_feature_and_late_levels_cannot_be_survived,
      a_scene_without_prey_or_room_still_makes_a_run,
      when_a_rival_takes_the_last_fish_there_is_another, prey_will_not_cross_the_body,
      a_delayed_autopilot_lasts_for_minutes_and_then_loses)
