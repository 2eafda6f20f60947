#include "support/games.h"
#include "support/suite.h"

/* Returns the deepest overlap of two spheres of different eels, as a fraction of their radii. */
static float deepest_overlap(const Snapshot *snapshot)
{
    float deepest = -1;
    for (int eel = 1; eel < snapshot->eels.count; eel++) {
        const EelPose *pose = &snapshot->eels.items[eel];
        for (int i = pose->first_sphere; i < pose->first_sphere + pose->sphere_count; i++) {
            const Sphere *a = &snapshot->spheres.items[i];
            for (const Sphere *b = snapshot->spheres.items; b < snapshot_eel_spheres(snapshot, eel);
                 b++)
                deepest = float_max(deepest, 1 - vec3_distance(a->centre, b->centre) /
                                                     (a->radius + b->radius));
        }
    }
    return deepest;
}

START_TEST(in_the_pit_they_touch_and_ride_over_each_other_but_never_sink_in)
{
    Game *game = game_create(scene_with("pit", ""), 2);
    ck_assert(game->current.eels.count == 10 && game->current.spheres.count == 2010);
    ck_assert_float_lt(snapshot_eel_spheres(&game->current, 9)->radius,
                       0.6f * snapshot_eel_spheres(&game->current, 0)->radius);
    for (int second = 0; second < 12; second++) {
        const Snapshot *snapshot = run_for(game, TICK_RATE);
        const float deepest = deepest_overlap(snapshot);
        ck_assert(deepest > 0 && deepest < 0.3f);
        assert_all_in_water(game);
        int on_sand = 0;
        for (const Sphere *at = snapshot->spheres.items; at < snapshot->spheres.items + 2010; at++)
            on_sand +=
                at->centre.y < stage_floor_height(game->stage, at->centre, at->radius) + 0.3f;
        ck_assert(on_sand > 600 && on_sand < 1900);
    }
    game_destroy(game);
}
END_TEST

START_TEST(an_eel_that_lunges_at_another_does_not_pass_through)
{
    for (int seed = 0; seed < 8; seed++) {
        Game *game = classic_with(seed, NO_FISH "|eel.count=2|eel.segments=40");
        Eel *eels = game->world->eels.items;
        eel_place(&eels[0], game->stage, vec3(16 + (float)seed, 12, 17), 0);
        eel_place(&eels[1], game->stage, vec3(28, 12, 15), PI / 2 * (float)(seed % 2 + 1));
        drive_by(game, &(Intent){.lunge = true});
        for (int tick = 0; tick < 3 * TICK_RATE; tick++)
            if (deepest_overlap(run_for(game, 1)) > 0.3f)
                ck_abort_msg("seed %d, tick %d", seed, tick);
        game_destroy(game);
    }
}
END_TEST

START_TEST(the_smallest_tank_can_be_filled_with_rock_and_eels)
{
    for (int seed = 0; seed < 4; seed++) {
        Game *game = game_create(scene_with("reef", "tank.size=10 10 10|eel.count=3"), seed);
        run_for(game, 20);
        assert_all_in_water(game);
        game_destroy(game);
    }
}
END_TEST

START_TEST(eels_do_not_overlap_at_the_start)
{
    for (int seed = 70; seed <= 90; seed += 4) {
        Game *game = game_create(scene_with("pit", ""), seed);
        ck_assert_float_lt(deepest_overlap(&game->current), 0.2f);
        game_destroy(game);
    }
}
END_TEST

SUITE(world_eel_collision, in_the_pit_they_touch_and_ride_over_each_other_but_never_sink_in,
      an_eel_that_lunges_at_another_does_not_pass_through,
      the_smallest_tank_can_be_filled_with_rock_and_eels, eels_do_not_overlap_at_the_start)
