/* Tests the flocking that emerges from the boid rules. */
#include "support/games.h"
#include "support/suite.h"

#define WATCHING "scene.mode=watch|" NO_FISH "|fish.a.length=1.5|"
#define SHOAL WATCHING "eel.count=0|fish.a.count=60|"

/* Returns 1 when all fish swim the same way, and nearly 0 when each swims its own. */
static float polarization_of(const Snapshot *snapshot)
{
    Vec3 sum = {0};
    for (int i = 0; i < snapshot->fish.count; i++)
        sum = vec3_add(sum, vec3_normalize(snapshot->fish.items[i].velocity));
    return vec3_length(sum) / (float)snapshot->fish.count;
}

static Vec3 centre_of(const Snapshot *snapshot)
{
    Vec3 sum = {0};
    for (int i = 0; i < snapshot->fish.count; i++)
        sum = vec3_add(sum, snapshot->fish.items[i].position);
    return vec3_scale(sum, 1 / (float)snapshot->fish.count);
}

static float fraction_within(const Snapshot *snapshot, Vec3 centre, float radius)
{
    int count = 0;
    for (int i = 0; i < snapshot->fish.count; i++)
        count += vec3_distance(snapshot->fish.items[i].position, centre) < radius;
    return (float)count / (float)snapshot->fish.count;
}

static void scatter(Game *game)
{
    Rng rng = rng_seeded(5, 0);
    Shoal *shoal = game->world->shoal;
    for (int i = 0; i < shoal->fish.count; i++) {
        shoal->fish.items[i].pose.position = rng_in_box(&rng, vec3(5, 9, 5), vec3(45, 20, 30));
        shoal->fish.items[i].bearing = vec3_heading(rng_between(&rng, -PI, PI), 0);
    }
}

static float polarization_after_scattering(int seed, const char *settings)
{
    Game *game = classic_with(seed, settings);
    scatter(game);
    ck_assert_float_lt(polarization_of(run_for(game, 1)), 0.3f);
    run_for(game, 25 * TICK_RATE);
    float order = 0;
    for (int i = 0; i < 20; i++)
        order += polarization_of(run_for(game, TICK_RATE)) / 20;
    game_destroy(game);
    return order;
}

START_TEST(alignment_lines_up_scattered_fish)
{
    for (int seed = 1; seed <= 3; seed++)
        ck_assert_float_gt(polarization_after_scattering(seed, SHOAL), 0.75f);
    ck_assert_float_lt(
        polarization_after_scattering(1, SHOAL "fish.a.alignment=0|fish.a.cohesion=0"), 0.3f);
}
END_TEST

static float nearest_to(const Snapshot *snapshot, int fish)
{
    float nearest = HUGE_VALF;
    for (int i = 0; i < snapshot->fish.count; i++)
        if (i != fish)
            nearest = float_min(nearest, vec3_distance(snapshot->fish.items[i].position,
                                                       snapshot->fish.items[fish].position));
    return nearest;
}

START_TEST(cohesion_keeps_a_shoal_together_and_separation_spaces_it)
{
    Game *game = classic_with(2, SHOAL);
    ck_assert_float_gt(polarization_of(&game->current), 0.9f);
    ck_assert_float_gt(fraction_within(&game->current, centre_of(&game->current), 7), 0.95f);
    const Snapshot *snapshot = run_for(game, 30 * TICK_RATE);
    ck_assert_float_gt(fraction_within(snapshot, centre_of(snapshot), 11), 0.95f);
    int cramped = 0;
    for (int i = 0; i < snapshot->fish.count; i++)
        cramped += nearest_to(snapshot, i) < 0.75f;
    ck_assert_int_le(cramped, 4);
    game_destroy(game);
}
END_TEST

START_TEST(a_species_swims_just_the_same_amid_another)
{
#define IN_A_BOWL SHOAL "bowl.both.radius=7|fish.a.bowl=both"
    Game *alone = classic_with(1, IN_A_BOWL);
    Game *mixed = classic_with(1, IN_A_BOWL "|fish.b.count=60|fish.b.bowl=both");
    run_for(alone, 10 * TICK_RATE);
    run_for(mixed, 10 * TICK_RATE);
    ck_assert_int_eq(mixed->current.fish.count, 120);
    for (int i = 0; i < 60; i++)
        ck_assert_float_eq(vec3_distance(alone->current.fish.items[i].position,
                                         mixed->current.fish.items[i].position),
                           0);
    game_destroy(alone);
    game_destroy(mixed);
}
END_TEST

static float fraction_in_bowl(Game *game, int bowl)
{
    const Sphere sphere = game->world->zones.bowls[bowl].sphere;
    float share = 0;
    for (int i = 0; i < 40; i++)
        share +=
            fraction_within(run_for(game, TICK_RATE / 2), sphere.centre, 1.15f * sphere.radius) /
            40;
    return share;
}

START_TEST(fish_keep_to_their_bowl_and_move_to_a_new_one)
{
    Game *game =
        classic_with(1, WATCHING "fish.a.count=60|fish.a.bowl=left|bowl.left.center=12 13 17|"
                                 "bowl.right.center=39 14 17|bowl.right.radius=7");
    ck_assert_float_eq(fraction_within(&game->current, vec3(12, 13, 17), 8), 1);
    ck_assert_float_gt(fraction_in_bowl(game, 0), 0.95f);
    Zones zones = game->world->zones;
    zones.bowl_of[1] = 1;
    world_set_zones(game->world, &zones);
    run_for(game, 16 * TICK_RATE);
    ck_assert_float_gt(fraction_in_bowl(game, 1), 0.95f);
    game_destroy(game);
}
END_TEST

/* The eel swims along x, straight through where the shoal is. */
START_TEST(a_shoal_parts_round_the_eel_and_closes_again)
{
    Game *game = classic_with(1, WATCHING
                              "fish.a.count=60|tank.size=300 40 100|eel.at=30 20 50|eel.speed=6");
    Shoal *shoal = game->world->shoal;
    const Vec3 shift = vec3_sub(vec3(55, 20, 50), centre_of(&game->current));
    for (int i = 0; i < shoal->fish.count; i++) {
        shoal->fish.items[i].pose.position = vec3_add(shoal->fish.items[i].pose.position, shift);
        shoal->fish.items[i].bearing = vec3(-1, 0, 0);
    }
    drive_by(game, &(Intent){0});
    float nearest = HUGE_VALF;
    int most_on_the_lesser_side = 0;
    for (int tick = 0; tick < 6 * TICK_RATE; tick++) {
        const Snapshot *snapshot = run_for(game, 1);
        int sides[2] = {0};
        for (int i = 0; i < snapshot->fish.count; i++) {
            const Vec3 at = snapshot->fish.items[i].position;
            sides[at.z > 50] += fabsf(at.z - 50) > 3;
            for (int j = 0; j < snapshot->spheres.count; j++)
                nearest = float_min(nearest, vec3_distance(at, snapshot->spheres.items[j].centre) -
                                                 snapshot->spheres.items[j].radius);
        }
        most_on_the_lesser_side = int_max(most_on_the_lesser_side, int_min(sides[0], sides[1]));
    }
    ck_assert_float_gt(nearest, 0.3f);
    ck_assert_int_ge(most_on_the_lesser_side, 15);
    const Snapshot *later = run_for(game, 12 * TICK_RATE);
    ck_assert_float_gt(fraction_within(later, centre_of(later), 11), 0.95f);
    ck_assert_float_gt(polarization_of(later), 0.7f);
    game_destroy(game);
}
END_TEST

START_TEST(they_keep_their_pace_stay_upright_bank_inward_and_do_not_tremble)
{
    Game *game = classic_with(3, SHOAL "obstacle.ball.radius=4");
    float last_turns[60] = {0};
    int turning = 0, banking = 0, reversals = 0;
    for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
        const Snapshot *snapshot = run_for(game, 1);
        for (int i = 0; i < snapshot->fish.count; i++) {
            const FishPose *fish = &snapshot->fish.items[i];
            const float speed = vec3_length(fish->velocity);
            if (fabsf(speed / 2.8f - 1) > 0.13f || fabsf(fish->velocity.y) > 0.53f * speed ||
                fabsf(fish->bank) > 0.6f)
                ck_abort_msg("fish %d at tick %d", i, tick);
            const float turn = wrap_angle(vec3_yaw(fish->velocity) -
                                          vec3_yaw(game->previous.fish.items[i].velocity)) /
                               TICK;
            turning += fabsf(turn) > 1;
            banking += fabsf(turn) > 1 && fish->bank * turn > 0.05f;
            if (fabsf(turn) > 0.3f) {
                reversals += turn * last_turns[i] < 0;
                last_turns[i] = turn;
            }
        }
    }
    ck_assert_int_gt(turning, 1000);
    ck_assert_int_gt(banking, turning * 9 / 10);
    ck_assert_int_lt(reversals, 60 * 30 / 2);
    game_destroy(game);
}
END_TEST

static bool is_odd(void *context, const FishPose *fish)
{
    (void)context;
    return fish->id % 2;
}

static void assert_neighbours_are_its_species(const Snapshot *snapshot, int id, int least)
{
    const FishPose *fish = snapshot->fish.items;
    ck_assert_int_ge(snapshot->neighbour_links.count, 1 + least);
    ck_assert_int_le(snapshot->neighbour_links.count, 1 + MAX_NEIGHBOURS);
    for (int i = 0; i < snapshot->neighbour_links.count; i++) {
        const NeighbourLink link = snapshot->neighbour_links.items[i];
        ck_assert_int_eq(fish[link.fish].id, id);
        ck_assert_int_eq(link.neighbour == link.fish, i == 0);
        ck_assert_int_eq(fish[link.neighbour].species, fish[link.fish].species);
        ck_assert_float_lt(vec3_distance(fish[link.neighbour].position, fish[link.fish].position),
                           6);
    }
}

START_TEST(neighbours_are_few_near_and_of_one_species_as_fish_come_and_go)
{
    Game *game = classic_with(1, SHOAL "fish.a.count=300|fish.b.count=300|fish.b.length=1.5|"
                                       "bowl.both.radius=5|fish.a.bowl=both|fish.b.bowl=both");
    World *world = game->world;
    world->selected_fish[world->selected_count++] = 400;
    world->selected_fish[world->selected_count++] = 9999;
    assert_neighbours_are_its_species(run_for(game, TICK_RATE), 400, MAX_NEIGHBOURS);
    shoal_remove(world->shoal, is_odd, NULL);
    shoal_add(world->shoal, 1, vec3(25, 12, 17), 0, rng_seeded(1, 0));
    assert_neighbours_are_its_species(run_for(game, 1), 400, 1);
    ck_assert_int_eq(game->current.fish.count, 301);
    ck_assert_int_eq(game->current.fish.items[300].id, 600);
    game_destroy(game);
}
END_TEST

START_TEST(flakes_draw_them_out_of_their_bowl_and_are_eaten)
{
    Game *game = classic_with(1, SHOAL "fish.a.bowl=left|bowl.left.center=11 14 17");
    Food *food = &game->world->props->food;
    world_feed(game->world, vec3(36, 0, 17));
    const int sprinkled = food->flakes.count;
    ck_assert_int_gt(sprinkled, 0);
    const Snapshot *snapshot = run_for(game, 3 * TICK_RATE);
    ck_assert_float_gt(vec3_length(snapshot->fish.items[0].velocity), 4);
    ck_assert_float_gt(centre_of(snapshot).x, 20);
    /* A fish that has just eaten is sated, which tells an eaten flake from one that sank. */
    int meals = 0;
    for (int tick = 0; tick < 8 * TICK_RATE; tick++) {
        int sated[60];
        for (int i = 0; i < 60; i++)
            sated[i] = game->world->shoal->fish.items[i].sated_ticks;
        run_for(game, 1);
        for (int i = 0; i < 60; i++)
            meals += game->world->shoal->fish.items[i].sated_ticks > sated[i];
    }
    ck_assert_int_gt(meals, sprinkled / 2);
    ck_assert_int_le(meals + food->flakes.count, sprinkled);
    ck_assert_float_gt(fraction_within(run_for(game, 16 * TICK_RATE), vec3(11, 14, 17), 10), 0.9f);
    game_destroy(game);
}
END_TEST

SUITE(world_fish_shoal, alignment_lines_up_scattered_fish,
      cohesion_keeps_a_shoal_together_and_separation_spaces_it,
      a_species_swims_just_the_same_amid_another, fish_keep_to_their_bowl_and_move_to_a_new_one,
      a_shoal_parts_round_the_eel_and_closes_again,
      they_keep_their_pace_stay_upright_bank_inward_and_do_not_tremble,
      neighbours_are_few_near_and_of_one_species_as_fish_come_and_go,
      flakes_draw_them_out_of_their_bowl_and_are_eaten)
