#include "support/games.h"
#include "support/suite.h"

START_TEST(interpolation_lies_between_its_snapshots_even_when_a_fish_is_eaten)
{
    Game *game = classic_with(1, "");
    while (run_for(game, 1)->eels.items[0].eaten == 0)
        continue;
    const Snapshot *blend = game_step_to(game, (double)game->current.tick - 0.75);
    ck_assert_double_eq_tol(snapshot_seconds(blend),
                            snapshot_seconds(&game->previous) + 0.25 / TICK_RATE, 1e-9);
    ck_assert_int_eq(blend->fish.count, 5);
    const Vec3 head =
        vec3_mix(snapshot_eel_spheres(&game->previous, 0)->centre, head_of(game), 0.25f);
    ck_assert_float_lt(vec3_distance(snapshot_eel_spheres(blend, 0)->centre, head), 1e-5f);
    for (int i = 0; i < game->current.fish.count; i++) {
        const FishPose *next = &game->current.fish.items[i];
        const Vec3 expected =
            vec3_mix(game->previous.fish.items[next->id].position, next->position, 0.25f);
        ck_assert_float_lt(vec3_distance(blend->fish.items[next->id].position, expected), 1e-5f);
    }
    game_destroy(game);
}
END_TEST

SUITE(world_snapshot, interpolation_lies_between_its_snapshots_even_when_a_fish_is_eaten)
