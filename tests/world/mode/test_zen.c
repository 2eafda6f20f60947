#include "support/games.h"
#include "support/suite.h"

START_TEST(shoals_keep_coming_from_above_and_the_eel_never_shrinks)
{
    Game *game = classic_with(1, "scene.mode=zen");
    int newest = game->current.fish.count - 1;
    int coils = 0;
    float length = 0;
    for (int tick = 0; tick < 90 * TICK_RATE; tick++) {
        const Snapshot *now = run_for(game, 1);
        const FishPose *fish = now->fish.count ? &now->fish.items[now->fish.count - 1] : NULL;
        if (fish && fish->id > newest && fish->position.y < game->stage->surface - 1.5f)
            ck_abort_msg("fish %d appeared in view", fish->id);
        if (now->fish.count > 17 || now->eels.items[0].length < length)
            ck_abort_msg("there are too many fish, or the eel has shrunk");
        newest = fish ? int_max(newest, fish->id) : newest;
        length = now->eels.items[0].length;
        for (int i = 0; i < now->events.count; i++)
            coils +=
                now->events.items[i].kind == EVENT_COIL && now->events.items[i].tick == now->tick;
    }
    assert_all_in_water(game);
    ck_assert_int_gt(coils, 5);
    ck_assert_int_gt(game->current.eels.items[0].eaten, 30);
    ck_assert_int_eq(game->current.match.state, STATE_PLAYING);
    ck_assert_int_eq(game->levels_opened, 1);
    ck_assert_int_eq(game->current.eels.items[0].sphere_count, 1 + game->scene.run.longest);
    game_destroy(game);
}
END_TEST

SUITE(world_mode_zen, shoals_keep_coming_from_above_and_the_eel_never_shrinks)
