/* Tests that fish steer around obstacles and never end up inside one. */
#include "support/games.h"
#include "support/suite.h"

#define SHOAL "scene.mode=watch|" NO_FISH "|fish.a.length=1.5|fish.a.count=60|"

static float gap_to(Sphere sphere, Vec3 at)
{
    return vec3_distance(at, sphere.centre) - sphere.radius;
}

/* Returns how many fish are touching an obstacle. */
static int assert_outside_obstacles(const Game *game)
{
    const Zones *zones = &game->world->zones;
    int touching = 0;
    for (int i = 0; i < game->current.fish.count; i++) {
        const Vec3 at = game->current.fish.items[i].position;
        float gap = HUGE_VALF;
        for (int j = 0; j < zones->obstacle_count; j++)
            gap = float_min(gap, gap_to(zones->obstacles[j].sphere, at));
        for (int j = 0; j < game->stage->solids.count; j++)
            gap = float_min(gap, gap_to(game->stage->solids.items[j], at));
        if (!(gap > 0.59f))
            ck_abort_msg("fish %d is %g from an obstacle at tick %d", i, gap,
                         (int)game->current.tick);
        touching += gap < 0.62f;
    }
    assert_all_in_water(game);
    return touching;
}

START_TEST(obstacles_and_rocks_are_seen_ahead_and_seldom_touched)
{
    Game *game =
        classic_with(1, SHOAL "rock.count=6|obstacle.a.center=25 13 17|obstacle.a.radius=5|"
                              "bowl.around.radius=11|fish.a.bowl=around");
    ck_assert_int_gt(game->stage->solids.count, 0);
    int touching = 0;
    for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
        touching += assert_outside_obstacles(game);
        run_for(game, 1);
    }
    ck_assert_int_lt(touching, 60 * 30 * TICK_RATE / 100);
    game_destroy(game);
}
END_TEST

/* Overlapping obstacles jump about: onto the fish, into corners and into the sand. */
START_TEST(none_is_inside_an_obstacle_wherever_that_is_put)
{
    Game *game =
        classic_with(1, SHOAL "obstacle.a.radius=9|obstacle.b.radius=6|obstacle.c.radius=4");
    Rng rng = rng_seeded(1, 0);
    Zones zones = game->world->zones;
    for (int move = 0; move < 300; move++) {
        const Vec3 fish = game->current.fish.items[move % 60].position;
        const Vec3 aside = rng_in_box(&rng, vec3(-3, -3, -3), vec3(3, 3, 3));
        zones.obstacles[move % 3].sphere.centre = move % 4 ? vec3_add(fish, aside) : fish;
        world_set_zones(game->world, &zones);
        for (int tick = 0; tick < 5; tick++) {
            run_for(game, 1);
            assert_outside_obstacles(game);
        }
    }
    game_destroy(game);
}
END_TEST

START_TEST(an_obstacle_that_fills_the_tank_leaves_them_in_the_water)
{
    Game *game = classic_with(1, SHOAL "obstacle.a.radius=1");
    Zones zones = game->world->zones;
    zones.obstacles->sphere.radius = 100;
    world_set_zones(game->world, &zones);
    run_for(game, TICK_RATE);
    assert_all_in_water(game);
    game_destroy(game);
}
END_TEST

START_TEST(among_cliffs_and_rocks_none_is_hoisted_or_stuck)
{
    for (int seed = 1; seed <= 3; seed++) {
        Game *game = classic_with(
            seed, SHOAL "eel.count=0|tank.size=64 28 38|rim.height=19|rock.count=9|rock.size=8|"
                        "fish.a.alignment=0|fish.a.cohesion=0");
        int hindered = 0;
        int hindered_for[60] = {0};
        for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
            const Snapshot *snapshot = run_for(game, 1);
            for (int i = 0; i < 60; i++) {
                const FishPose *fish = &snapshot->fish.items[i];
                const Vec3 meant =
                    vec3_add_scaled(game->previous.fish.items[i].position, fish->velocity, TICK);
                const bool free = vec3_distance(meant, fish->position) < 1e-3f;
                hindered += !free;
                hindered_for[i] = free ? 0 : hindered_for[i] + 1;
                if (hindered_for[i] > 3 * TICK_RATE || fish->position.y - meant.y > 0.12f)
                    ck_abort_msg("seed %d, fish %d, tick %d, for %d", seed, i, tick,
                                 hindered_for[i]);
            }
        }
        ck_assert_int_lt(hindered, 60 * 60 * TICK_RATE / 200);
        game_destroy(game);
    }
}
END_TEST

/* The spheres leave a gap too narrow to pass, and the fish keeps steering into it. */
START_TEST(a_fish_that_is_wedged_turns_until_it_is_free)
{
    Game *game = classic_with(
        1, SHOAL
        "eel.count=0|fish.a.count=1|obstacle.a.center=25 14 12.6|obstacle.b.center=25 14 21.4");
    Fish *fish = &game->world->shoal->fish.items[0];
    fish->pose.position = vec3(22, 14, 17);
    fish->bearing = vec3(1, 0, 0);
    float farthest_back = 0;
    float farthest_in = 0;
    for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
        fish_apply_steering(fish, &(FishSteering){vec3(1, 0, 0), 2.8f, 0});
        fish_step(fish, &game->world->shoal->avoidance);
        farthest_in = float_max(farthest_in, fish->pose.position.x);
        farthest_back = float_max(farthest_back, farthest_in - fish->pose.position.x);
    }
    ck_assert_float_lt(farthest_in, 24);
    ck_assert_float_gt(farthest_back, 0.2f);
    game_destroy(game);
}
END_TEST

SUITE(world_fish_avoid, a_fish_that_is_wedged_turns_until_it_is_free,
      obstacles_and_rocks_are_seen_ahead_and_seldom_touched,
      none_is_inside_an_obstacle_wherever_that_is_put,
      an_obstacle_that_fills_the_tank_leaves_them_in_the_water,
      among_cliffs_and_rocks_none_is_hoisted_or_stuck)
