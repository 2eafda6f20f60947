#include "support/games.h"
#include "support/suite.h"

enum { MAX_CREATURES = 256 };

static int list_creatures(const Snapshot *snapshot, Vec3 positions[MAX_CREATURES])
{
    int count = 0;
    for (int i = 0; i < snapshot->eels.count; i++)
        positions[count++] = snapshot_eel_spheres(snapshot, i)->centre;
    for (int i = 0; i < snapshot->crabs.count; i++)
        positions[count++] = snapshot->crabs.items[i].position;
    for (int i = 0; i < snapshot->fish.count; i++)
        positions[count++] = snapshot->fish.items[i].position;
    return count;
}

START_TEST(in_five_minutes_of_the_reef_no_creature_stays_put_and_nothing_piles_up)
{
    Game *game = game_create(scene_with("reef", ""), 6);
    for (int spell = 0; spell < 4; spell++) {
        Vec3 starts[MAX_CREATURES];
        Vec3 positions[MAX_CREATURES];
        float farthest[MAX_CREATURES] = {0};
        const int count = list_creatures(&game->current, starts);
        for (int second = 0; second < 75; second++) {
            if (second % 5 == 0)
                world_feed(game->world, vec3((float)second, 0, 20));
            list_creatures(run_for(game, TICK_RATE), positions);
            assert_all_in_water(game);
            for (int i = 0; i < count; i++)
                farthest[i] = float_max(farthest[i], vec3_distance(starts[i], positions[i]));
        }
        for (int i = 0; i < count; i++)
            ck_assert_msg(farthest[i] > 3, "creature %d is stuck", i);
        ck_assert(game->current.props.count < 200 && game->current.events.count < 10);
    }
    game_destroy(game);
}
END_TEST

START_TEST(an_eel_goes_round_an_obstacle)
{
    Game *game =
        classic_with(1, NO_FISH "|eel.at=8 12 17|obstacle.a.center=25 12 17|obstacle.a.radius=5");
    drive_by(game, &(Intent){0});
    for (int tick = 0; tick < 4 * TICK_RATE; tick++) {
        run_for(game, 1);
        ck_assert_float_gt(vec3_distance(head_of(game), vec3(25, 12, 17)), 5.9f);
    }
    ck_assert_float_gt(vec3_distance(head_of(game), vec3(19, 12, 17)), 8);
    game_destroy(game);
}
END_TEST

START_TEST(crabs_that_are_too_many_for_the_sand_still_get_about)
{
    Game *game = game_create(scene_with("reef", "crab.size=8|crab.count=30"), 1);
    Vec3 starts[30];
    float farthest[30] = {0};
    for (int second = 0; second < 40; second++) {
        const CrabPose *crabs = run_for(game, TICK_RATE)->crabs.items;
        for (int i = 0; i < 30; i++) {
            starts[i] = second <= 5 ? crabs[i].position : starts[i];
            farthest[i] = float_max(farthest[i], vec3_distance(starts[i], crabs[i].position));
        }
    }
    for (int i = 0; i < 30; i++)
        ck_assert_float_gt(farthest[i], 1);
    game_destroy(game);
}
END_TEST

SUITE(world_world, in_five_minutes_of_the_reef_no_creature_stays_put_and_nothing_piles_up,
      an_eel_goes_round_an_obstacle, crabs_that_are_too_many_for_the_sand_still_get_about)
