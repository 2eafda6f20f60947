/* Tests how one fish avoids the tank's walls and flees an eel. */
#include "support/games.h"
#include "support/suite.h"

START_TEST(they_turn_away_before_they_reach_glass_sand_or_surface)
{
    Game *game = classic_with(3, "eel.count=0|fish.red.count=40");
    const Stage *stage = game->stage;
    float nearest = HUGE_VALF;
    run_for(game, 2 * TICK_RATE);
    for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
        const Snapshot *snapshot = run_for(game, 1);
        for (int i = 0; i < snapshot->fish.count; i++) {
            const Vec3 at = snapshot->fish.items[i].position;
            nearest = float_min(nearest, float_min(float_min(at.x, stage->size.x - at.x),
                                                   float_min(at.z, stage->size.z - at.z)));
            nearest =
                float_min(nearest, float_min(stage->surface - at.y,
                                             at.y - terrain_height(&stage->terrain, at.x, at.z)));
        }
    }
    ck_assert_float_gt(nearest, 1.5f);
    game_destroy(game);
}
END_TEST

static float fish_speed(const Snapshot *snapshot)
{
    return vec3_length(snapshot->fish.items[0].velocity);
}

#define AMBUSH                                             \
    "tank.size=120 40 120|terrain.octaves=1|eel.at=40 20 " \
    "60|eel.bite=0|fish.red.count=1|fish.red.at=45 20 61"

START_TEST(a_wary_fish_bursts_away_then_tires_and_recovers)
{
    Game *game = classic_with(1, AMBUSH);
    drive_by(game, &(Intent){.turn = 0.2f});
    const Snapshot *snapshot = run_for(game, 35);
    ck_assert_float_gt(fish_speed(snapshot), game->stage->scene.eel.speed);
    ck_assert_float_gt(snapshot->fish.items[0].velocity.x, 4);
    ck_assert_float_lt(fish_speed(run_for(game, 100)), 2);
    ck_assert_float_eq_tol(fish_speed(run_for(game, 100)), 2.8f, 0.1f);
    game_destroy(game);
}
END_TEST

START_TEST(an_unwary_one_keeps_its_pace)
{
    Game *game = classic_with(1, AMBUSH "|fish.red.wary=no");
    ck_assert_float_eq_tol(fish_speed(run_for(game, 35)), 2.8f, 0.01f);
    game_destroy(game);
}
END_TEST

START_TEST(the_first_is_nearly_straight_ahead)
{
    for (int seed = 0; seed < 20; seed++) {
        Game *game = classic_with(seed, "");
        const Vec3 way =
            vec3_normalize(vec3_sub(game->current.fish.items[0].position, head_of(game)));
        ck_assert_float_gt(vec3_dot(way, game->current.eels.items[0].heading), cosine(10 * DEGREE));
        game_destroy(game);
    }
}
END_TEST

SUITE(world_fish_fish, they_turn_away_before_they_reach_glass_sand_or_surface,
      a_wary_fish_bursts_away_then_tires_and_recovers, an_unwary_one_keeps_its_pace,
      the_first_is_nearly_straight_ahead)
