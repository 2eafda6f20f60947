#include "support/run_levels.h"
#include "support/suite.h"

START_TEST(fish_keep_coming_from_above_and_the_eel_stops_growing)
{
    Game *game = classic_with(1, BARE "scene.mode=zen|eel.bite=6");
    int newest = 4;
    Vec3 was = {0};
    for (int tick = 0; tick < 150 * TICK_RATE; tick++) {
        const Snapshot *now = run_for(game, 1);
        const FishPose *fish = now->fish.count ? &now->fish.items[now->fish.count - 1] : NULL;
        if (!fish || fish->id < newest)
            continue;
        if (fish->id > newest && fish->position.y < game->stage->surface - 0.5f)
            ck_abort_msg("fish %d appeared in view", fish->id);
        if (fish->id == newest && newest > 4 && vec3_distance(was, fish->position) > 1)
            ck_abort_msg("fish %d leapt", fish->id);
        if (now->fish.count > 5)
            ck_abort_msg("there are too many fish");
        newest = fish->id;
        was = fish->position;
    }
    ck_assert_int_gt(game->current.eels.items[0].eaten, 50);
    ck_assert_int_eq(game->current.match.state, STATE_PLAYING);
    ck_assert_int_eq(game->levels_opened, 1);
    game->world->eels.items[0].pose.eaten = 1000000;
    const int length = run_for(game, 20 * TICK_RATE)->eels.items[0].sphere_count;
    ck_assert(length > 60 && length < 70);
    game_destroy(game);
}
END_TEST

SUITE(world_mode_zen, fish_keep_coming_from_above_and_the_eel_stops_growing)
