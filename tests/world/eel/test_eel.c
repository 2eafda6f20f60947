#include "support/games.h"
#include "support/suite.h"

#define OPEN_WATER NO_FISH "|tank.size=90 90 90|terrain.octaves=1|eel.at=30 45 45"

START_TEST(it_swims_straight_at_its_speed_when_left_alone)
{
    Game *game = classic_with(1, OPEN_WATER);
    drive_by(game, &(Intent){0});
    run_for(game, 2 * TICK_RATE);
    ck_assert_float_lt(vec3_distance(head_of(game), vec3(46, 45, 45)), 0.01f);
    game_destroy(game);
}
END_TEST

START_TEST(it_turns_horizontally_at_its_rate)
{
    Game *game = classic_with(1, OPEN_WATER);
    drive_by(game, &(Intent){.turn = 1});
    const Snapshot *snapshot = run_for(game, TICK_RATE / 3);
    ck_assert_float_lt(vec3_distance(snapshot->eels.items[0].heading, vec3(0, 0, -1)), 1e-3f);
    ck_assert_float_eq(head_of(game).y, 45);
    game_destroy(game);
}
END_TEST

START_TEST(it_climbs_without_ever_looping_and_levels_on_release)
{
    Game *game = classic_with(1, OPEN_WATER);
    Intent intent = {.climb = 1};
    drive_by(game, &intent);
    const Vec3 heading = run_for(game, 4 * TICK_RATE)->eels.items[0].heading;
    ck_assert(heading.x > 0.5f && heading.y > 0.7f && head_of(game).y > 65);
    intent.climb = 0;
    ck_assert_float_lt(run_for(game, TICK_RATE / 2)->eels.items[0].heading.y, 0.02f);
    game_destroy(game);
}
END_TEST

START_TEST(a_lunge_doubles_its_speed_and_then_it_must_rest)
{
    Game *game = classic_with(1, OPEN_WATER);
    drive_by(game, &(Intent){.lunge = true});
    run_for(game, LUNGE_TICKS);
    ck_assert_float_eq_tol(head_of(game).x, 30 + 16 * 0.4f, 0.01f);
    run_for(game, LUNGE_REST_TICKS);
    ck_assert_float_eq_tol(head_of(game).x, 30 + 16 * 0.4f + 8 * 1.5f, 0.01f);
    game_destroy(game);
}
END_TEST

/* The least gap between the head and the body, as a share of their radii. Just behind the neck
 * the body comes up to the head by itself in a hairpin bend, so that part is left out. */
static float least_gap(const Snapshot *snapshot)
{
    const Sphere *body = snapshot_eel_spheres(snapshot, 0);
    float least = HUGE_VALF;
    for (int i = NECK_SPHERES + 2; i < snapshot->eels.items[0].sphere_count; i++)
        least = float_min(least, vec3_distance(body->centre, body[i].centre) /
                                     (body->radius + body[i].radius));
    return least;
}

static void assert_swims_on_for_a_second(Game *game, float least_allowed_gap)
{
    const float stride = game->stage->scene.eel.speed * TICK;
    const Vec3 start = head_of(game);
    float farthest = 0;
    for (int tick = 0; tick < TICK_RATE; tick++) {
        const Vec3 was = head_of(game);
        const float gap = least_gap(run_for(game, 1));
        const float moved = vec3_distance(was, head_of(game));
        assert_all_in_water(game);
        if (gap < least_allowed_gap || moved > 3 * stride)
            ck_abort_msg("tick %d: gap %g, moved %g", (int)game->current.tick, gap, moved);
        farthest = float_max(farthest, vec3_distance(start, head_of(game)));
    }
    ck_assert_msg(farthest > 1.2f, "stuck at tick %d of seed %d", (int)game->current.tick,
                  (int)game->stage->seed);
}

START_TEST(held_keys_never_trap_it_on_glass_sand_surface_or_itself)
{
    for (int held = 0; held < 9 * 4; held++) {
        char settings[96];
        snprintf(settings, sizeof settings, NO_FISH "|eel.segments=60|eel.heading=%d",
                 held / 9 * 45);
        Game *game = classic_with(held, settings);
        const int climb = held / 3 % 3 - 1;
        drive_by(game, &(Intent){.turn = (float)(held % 3 - 1), .climb = (float)climb});
        for (int second = 0; second < 15; second++)
            assert_swims_on_for_a_second(game, 0.85f);
        game_destroy(game);
    }
}
END_TEST

START_TEST(random_keys_never_trap_a_long_eel_in_a_small_tank)
{
    Rng rng = rng_seeded(5, 0);
    for (int seed = 0; seed < 12; seed++) {
        Game *game = classic_with(seed, NO_FISH "|eel.segments=120|tank.size=24 18 20");
        Intent intent;
        drive_by(game, &intent);
        for (int second = 0; second < 40; second++) {
            const Vec3 drawn = rng_in_box(&rng, vec3(-1, -1, 0), vec3(1, 1, 1));
            intent = (Intent){roundf(drawn.x), roundf(drawn.y), drawn.z > 0.7f};
            assert_swims_on_for_a_second(game, 0.6f);
        }
        game_destroy(game);
    }
}
END_TEST

START_TEST(a_sphere_that_overlaps_the_head_does_not_push_it)
{
    Stage *stage = stage_generate(scene_with("classic", NO_FISH), 1, NULL);
    const Head head = {.stats = {1, 8, 5}, .position = {20, 12, 17}};
    const Sphere behind = {{19.5f, 12, 17.5f}, 1};
    const Head free = head_step(head, (Intent){0}, &(Surroundings){.stage = stage});
    const Head touched = head_step(head, (Intent){0}, &(Surroundings){stage, NULL, &behind, 1});
    ck_assert_float_eq(vec3_distance(free.position, touched.position), 0);
    stage_destroy(stage);
}
END_TEST

START_TEST(each_fish_makes_it_longer)
{
    Game *game = classic_with(1, "eel.segments=10|eel.growth=6");
    const Snapshot *snapshot = run_for(game, 60 * TICK_RATE);
    ck_assert_int_eq(snapshot->eels.items[0].eaten, 5);
    ck_assert_int_eq(snapshot->eels.items[0].sphere_count, 1 + 10 + 5 * 6);
    const Sphere *body = snapshot_eel_spheres(snapshot, 0);
    for (int i = 1; i < snapshot->eels.items[0].sphere_count; i++)
        ck_assert_float_eq_tol(vec3_distance(body[i - 1].centre, body[i].centre),
                               0.87f * body->radius, 0.1f);
    game_destroy(game);
}
END_TEST

START_TEST(a_held_turn_rides_over_the_tail_but_does_not_spiral_away)
{
    Game *game = classic_with(1, OPEN_WATER "|eel.segments=28");
    Intent intent = {.turn = 1};
    drive_by(game, &intent);
    for (int tick = 0; tick < 20 * TICK_RATE; tick += 10) {
        run_for(game, 10);
        ck_assert_float_eq_tol(head_of(game).y, 45, 4.5f);
    }
    intent.turn = 0;
    run_for(game, 3 * TICK_RATE);
    ck_assert_float_eq_tol(head_of(game).y, 45, 0.3f);
    game_destroy(game);
}
END_TEST

START_TEST(it_is_never_inside_a_boulder_nor_thrown_up_a_cliff_nor_stuck_at_one)
{
    for (int seed = 0; seed < 6; seed++) {
        Game *game =
            classic_with(seed, NO_FISH "|rim.height=20|rim.front=1|rock.count=12|rock.size=9");
        const Stage *stage = game->stage;
        Rng rng = rng_seeded(seed, 0);
        Intent intent = {0};
        drive_by(game, &intent);
        run_for(game, TICK_RATE);
        for (int second = 0; second < 40; second += 2) {
            intent.turn = rng_between(&rng, -0.15f, 0.15f);
            intent.climb = rng_between(&rng, -1, 0.3f);
            float swum = 0;
            for (int tick = 0; tick < 2 * TICK_RATE; tick++) {
                const Vec3 was = head_of(game);
                run_for(game, 1);
                const float stride = vec3_distance(was, head_of(game));
                swum += stride;
                if (stride > 0.4f)
                    ck_abort_msg("seed %d: it leapt %g", seed, stride);
                for (int i = 0; i < stage->solids.count; i++)
                    if (vec3_distance(head_of(game), stage->solids.items[i].centre) <
                        stage->solids.items[i].radius)
                        ck_abort_msg("seed %d: it is in boulder %d", seed, i);
            }
            ck_assert_float_gt(swum, 8);
        }
        game_destroy(game);
    }
}
END_TEST

/* The first sphere from `from` on that is farther to the right than both its neighbours. */
static int crest_behind(const Snapshot *snapshot, int from)
{
    const Sphere *body = snapshot_eel_spheres(snapshot, 0);
    while (body[from].centre.z < body[from - 1].centre.z ||
           body[from].centre.z < body[from + 1].centre.z)
        from++;
    return from;
}

START_TEST(a_wave_runs_down_its_body_faster_than_it_swims_and_the_head_holds_its_line)
{
    Game *game = classic_with(1, OPEN_WATER "|eel.segments=44|eel.at=5 45 45");
    drive_by(game, &(Intent){0});
    const Snapshot *snapshot = run_for(game, 7 * TICK_RATE);
    const int crest = crest_behind(snapshot, 12);
    const Vec3 was = snapshot_eel_spheres(snapshot, 0)[crest].centre;
    ck_assert_float_eq_tol(was.z, 45.5f, 0.15f);
    ck_assert_float_eq_tol(snapshot_eel_spheres(snapshot, 0)[2].centre.z, 45, 0.05f);
    snapshot = run_for(game, TICK_RATE);
    ck_assert_float_lt(
        snapshot_eel_spheres(snapshot, 0)[crest_behind(snapshot, crest + 4)].centre.x,
        was.x - 1.5f);
    ck_assert_float_eq(head_of(game).z, 45);
    game_destroy(game);
}
END_TEST

START_TEST(in_lanes_a_long_eel_starts_with_its_path_clear)
{
    Game *game = classic_with(1, "scene.mode=run|run.start=60");
    const Sphere *body = snapshot_eel_spheres(&game->current, 0);
    const Vec3 ahead = vec3_add_scaled(body->centre, game->current.eels.items->heading, 4);
    for (int i = 12; i < game->current.eels.items->sphere_count; i++)
        ck_assert_float_gt(vec3_horizontal_distance(body[i].centre, ahead), 5);
    game_destroy(game);
}
END_TEST

SUITE(world_eel_eel, it_swims_straight_at_its_speed_when_left_alone,
      it_turns_horizontally_at_its_rate, it_climbs_without_ever_looping_and_levels_on_release,
      in_lanes_a_long_eel_starts_with_its_path_clear,
      a_lunge_doubles_its_speed_and_then_it_must_rest,
      held_keys_never_trap_it_on_glass_sand_surface_or_itself,
      random_keys_never_trap_a_long_eel_in_a_small_tank,
      a_sphere_that_overlaps_the_head_does_not_push_it, each_fish_makes_it_longer,
      a_held_turn_rides_over_the_tail_but_does_not_spiral_away,
      it_is_never_inside_a_boulder_nor_thrown_up_a_cliff_nor_stuck_at_one,
      a_wave_runs_down_its_body_faster_than_it_swims_and_the_head_holds_its_line)
