/* The coil rules, in a bare tank with no mode of play around them. */
#include "support/games.h"
#include "support/suite.h"
#include "world/coil/lanes.h"
#include "world/coil/length.h"
#include "world/coil/prey.h"

static const ModeRules RULES = {
    .coil = {
        .enabled = true, .hunger = true, .hunger_rise = 0.33f, .hit_stop = true, .cutting = true}};

/* The first eel starts in the middle lane at x = 30, z = 40, and swims toward +x. */
static World *tank_with(int seed, const char *settings)
{
    char all[256];
    snprintf(all, sizeof all, "scene.mode=zen|tank.size=120 16 80|eel.at=30 9 40|%s", settings);
    Scene scene = *scene_with("classic", all);
    scene.plant_count = scene.pebble.count = scene.crab.count = 0;
    coil_configure(&scene);
    return world_create(stage_generate(&scene, seed, NULL), &RULES, NULL);
}

static World *tank(int seed)
{
    return tank_with(seed, "run.lives=1");
}

static void close_tank(World *world)
{
    const Stage *stage = world->stage;
    world_destroy(world);
    stage_destroy(stage);
}

static Eel *player(World *world)
{
    return &world->eels.items[0];
}

static void swim(World *world, Intent intent, int ticks)
{
    const Intent intents[2] = {intent};
    while (ticks-- > 0)
        world_step(world, intents);
}

static Intent turn_to(World *world, float yaw)
{
    const Head *head = &player(world)->head;
    return (Intent){.turn = wrap_angle(yaw - head->yaw) / (head->stats.turn * TICK)};
}

static void hold_course(World *world, float yaw, int ticks)
{
    while (ticks-- > 0)
        swim(world, turn_to(world, yaw), 1);
}

static void add_at(World *world, PreyKind kind, int count, float x, float z)
{
    prey_add(world, (PreySpawn){kind, count, .lane = 1, .placed = true, .at = vec3(x, 0, z)});
}

static const Event *find_event(const World *world, EventKind kind)
{
    for (int i = 0; i < world->events.count; i++)
        if (world->events.items[i].kind == kind)
            return &world->events.items[i];
    return NULL;
}

static const School *first_school(const World *world)
{
    return &world->shoal->bait.schools.items[world->shoal->fish.items[0].school];
}

/* Circles the first school at that radius until a loop takes something, for up to ten seconds. */
static const Event *circle(World *world, float radius)
{
    for (int tick = 0; tick < 10 * TICK_RATE && !find_event(world, EVENT_COIL); tick++) {
        const Vec3 in = vec3_sub(first_school(world)->centre, player(world)->head.position);
        const float outside = vec3_length(vec3_horizontal(in)) - radius;
        hold_course(world, vec3_yaw(in) - PI / 2 + clamp(0.3f * outside, -1, 1), 1);
    }
    return find_event(world, EVENT_COIL);
}

START_TEST(a_coil_takes_the_shoal_for_its_square_and_holds_the_world_still)
{
    World *world = tank(1);
    add_at(world, PREY_SHOAL, 5, 42, 35);
    const Event *coil = circle(world, 5);
    ck_assert_ptr_nonnull(coil);
    ck_assert_int_eq(coil->count, 5);
    ck_assert_int_eq(coil->points, 250);
    ck_assert_int_eq(player(world)->pose.score, 250);
    ck_assert_int_eq(world->match.prey_left, 0);
    ck_assert_float_eq_tol(player(world)->pose.length, 38.5f, 1.5f);

    const Vec3 at = player(world)->head.position;
    ck_assert_int_gt(world->match.hit_stop, 5);
    swim(world, (Intent){.climb = 1}, 2);
    swim(world, (Intent){0}, world->match.hit_stop);
    ck_assert_float_eq(vec3_distance(at, player(world)->head.position), 0);
    ck_assert_int_eq(player(world)->pose.lane, 2);
    close_tank(world);
}
END_TEST

START_TEST(a_loop_catches_once_and_the_next_catch_needs_a_new_loop)
{
    World *world = tank(1);
    length_reset(world, 0, 60);
    add_at(world, PREY_SHOAL, 5, 42, 35);
    const Vec3 middle = circle(world, 5)->position;
    world->events.count = 0;
    prey_add(world,
             (PreySpawn){PREY_SHOAL, 5, .lane = 1, .placed = true, .at = middle, .anchored = true});
    const int64_t first = world->tick;
    const Event *second = circle(world, 5);
    ck_assert_ptr_nonnull(second);
    ck_assert_int_gt(second->tick - first, 2 * TICK_RATE);
    close_tank(world);
}
END_TEST

/* The player judges each turn by where the shoal is, and the turn comes 250 ms later. */
START_TEST(four_late_taps_coil_a_shoal)
{
    enum { TRIES = 12, LATE_TICKS = TICK_RATE / 4 };
    int caught = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        World *world = tank(seed);
        Rng rng = rng_seeded(seed, 0);
        add_at(world, PREY_SHOAL, 5, 36, 35.5f);
        for (int side = 0; side < 5 && player(world)->pose.eaten == 0; side++) {
            const float yaw = (float)side * PI / 2;
            const float past = 0.8f + rng_between(&rng, -0.7f, 0.7f);
            while (player(world)->pose.eaten == 0 && world->tick < 10 * TICK_RATE &&
                   vec3_dot(vec3_sub(player(world)->head.position, first_school(world)->centre),
                            vec3_heading(yaw, 0)) < past)
                hold_course(world, yaw, 1);
            hold_course(world, yaw, LATE_TICKS);
        }
        caught += player(world)->pose.score >= 160;
        close_tank(world);
    }
    ck_assert_int_ge(caught, TRIES - 1);
}
END_TEST

START_TEST(one_tap_moves_one_lane_however_long_it_is_held)
{
    World *world = tank(1);
    const float climbs[] = {-1, 0, -1, 1, 1, 0, 1};
    const int lanes[] = {0, 0, 0, 1, 1, 1, 2};
    for (int i = 0; i < COUNT_OF(climbs); i++) {
        swim(world, (Intent){.climb = climbs[i]}, TICK_RATE);
        ck_assert_int_eq(player(world)->head.lane, lanes[i]);
        ck_assert_float_eq_tol(player(world)->head.position.y, lane_height(world->stage, lanes[i]),
                               0.3f);
    }
    close_tank(world);
}
END_TEST

START_TEST(a_bait_ball_cannot_be_bitten)
{
    World *world = tank(1);
    prey_add(world, (PreySpawn){PREY_SHOAL, 5, .lane = 1, .placed = true, .at = vec3(48, 0, 40),
                                .anchored = true});
    swim(world, (Intent){0}, 140);
    ck_assert_float_lt(vec3_distance(first_school(world)->centre, player(world)->head.position), 2);
    ck_assert_int_eq(player(world)->pose.eaten, 0);
    for (int i = 0; i < 5; i++)
        ck_assert_float_gt(world->shoal->fish.items[i].pose.balled, 0.5f);
    close_tank(world);
}
END_TEST

START_TEST(two_shoals_keep_apart_until_one_is_driven_into_the_other)
{
    int merged[2] = {0};
    for (int run = 0; run < 16; run++) {
        const bool driving = run % 2;
        World *world = tank_with(run / 2, "tank.size=60 16 40|eel.at=8 9 20");
        add_at(world, PREY_SHOAL, 5, 20, 20);
        add_at(world, PREY_SHOAL, 5, 36, 20);
        const School *schools = world->shoal->bait.schools.items;
        for (int tick = 0; tick < 8 * TICK_RATE && schools[0].count && schools[1].count; tick++) {
            /* The eel aims at the shoal, and wheels away whenever it is close enough to scatter it.
             */
            const Vec3 way = vec3_sub(schools[0].centre, player(world)->head.position);
            const bool close = vec3_length(way) < 7.5f;
            swim(world,
                 !driving ? (Intent){1, -1, false}
                 : close  ? (Intent){.turn = 1}
                          : turn_to(world, vec3_yaw(way)),
                 1);
        }
        merged[driving] += schools[0].count == 0 || schools[1].count == 0;
        close_tank(world);
    }
    ck_assert_int_le(merged[0], 1);
    ck_assert_int_ge(merged[1], 6);
}
END_TEST

START_TEST(divers_change_lane_once_and_gold_leaves)
{
    World *world = tank(1);
    add_at(world, PREY_DIVER, 5, 36, 35);
    prey_add(world, (PreySpawn){PREY_GOLD, 1, .lane = 0});
    ck_assert_int_eq(world->match.prey_left, 5);
    swim(world, (Intent){.turn = 1}, 3 * TICK_RATE);
    const int lane = first_school(world)->lane;
    ck_assert_int_ne(lane, 1);
    ck_assert_int_eq(lane_at(world->stage, first_school(world)->centre.y), lane);
    swim(world, (Intent){.turn = 1}, 10 * TICK_RATE);
    ck_assert_ptr_nonnull(find_event(world, EVENT_ESCAPED));
    ck_assert_int_eq(world->shoal->fish.count, 5);
    close_tank(world);
}
END_TEST

START_TEST(an_unfed_eel_lasts_as_long_as_the_scene_and_the_clock_say)
{
    const char *const settings[] = {"run.hunger=1", "run.hunger=20|run.start=45", "run.lives=1"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        World *world = tank_with(1, settings[i]);
        const int ticks = seconds_to_ticks(world->stage->scene.run.hunger);
        while (!length_is_fatal(&player(world)->pose)) {
            if (llabs(world->tick + length_ticks_left(world, 0) - ticks) > 2)
                ck_abort_msg("the clock is wrong at tick %d", (int)world->tick);
            swim(world, (Intent){.turn = 0.2f}, 1);
        }
        ck_assert_int_le(llabs(world->tick - ticks), 2);
        ck_assert_int_lt(ticks, 90 * TICK_RATE);
        ck_assert_int_eq(world->match.last_hurt, EVENT_STARVED);
        close_tank(world);
    }
}
END_TEST

START_TEST(a_bite_feeds_a_short_eel_more_and_growth_has_a_limit)
{
    World *world = tank(1);
    length_feed_bite(world, 0);
    ck_assert_float_eq_tol(player(world)->pose.length, 31, 1e-4f);
    length_reset(world, 0, 18);
    length_feed_bite(world, 0);
    ck_assert_float_eq_tol(player(world)->pose.length, 21, 1e-4f);
    length_grow(world, 0, 1000);
    ck_assert_float_eq(player(world)->pose.length, 60);
    close_tank(world);
}
END_TEST

START_TEST(a_lunge_costs_length_unless_it_hits_and_never_kills)
{
    World *world = tank(1);
    world->coil.hunger_paused = true;
    swim(world, (Intent){.lunge = true}, 1);
    swim(world, (Intent){0}, 2 * TICK_RATE);
    ck_assert_float_eq(player(world)->pose.length, 29);

    add_at(world, PREY_STRAY, 1, player(world)->head.position.x + 5, 40);
    swim(world, (Intent){.lunge = true}, LUNGE_TICKS);
    ck_assert_int_eq(player(world)->pose.score, 20);
    ck_assert_float_eq_tol(player(world)->pose.length, 30, 1e-4f);
    const Event *bite = &world->events.items[world->events.count - 1];
    ck_assert(bite->kind == EVENT_BITE && bite->prey == PREY_STRAY);

    length_reset(world, 0, COIL_DEATH_LENGTH + 0.5f);
    swim(world, (Intent){.lunge = true}, 3 * TICK_RATE);
    ck_assert(!length_is_fatal(&player(world)->pose));
    close_tank(world);
}
END_TEST

START_TEST(a_sting_in_the_lane_cuts_the_tail_there_but_takes_at_most_half)
{
    World *world = tank(1);
    Sphere sting = {player(world)->body.items[24].centre, 0.05f};
    const int touched = length_touched_sphere(world, 0, sting);
    ck_assert_int_le(abs(touched - 24), 1);
    sting.centre.y = lane_height(world->stage, 2);
    ck_assert_int_eq(length_touched_sphere(world, 0, sting), NOT_FOUND);

    ck_assert_float_eq(length_sever(world, 0, 24, EVENT_STING), 6);
    ck_assert_int_eq(player(world)->body.count, 25);
    ck_assert_int_eq(world->coil.tails.count, 6);
    ck_assert_int_eq(find_event(world, EVENT_STING)->count, 6);
    ck_assert_float_eq(length_sever(world, 0, 0, EVENT_STING), 0);

    world->coil.hunger_paused = true;
    swim(world, (Intent){0}, 3 * TICK_RATE);
    ck_assert_int_eq(world->coil.tails.count, 0);
    ck_assert_float_eq(length_sever(world, 0, 0, EVENT_STING), 12);
    close_tank(world);
}
END_TEST

START_TEST(only_a_lunging_head_cuts_another_eel)
{
    for (int lunge = 0; lunge < 2; lunge++) {
        World *world = tank_with(1, "eel.count=2");
        eel_place(&world->eels.items[1], world->stage, vec3(35.5f, 9, 28), PI / 2);
        const Vec3 target = world->eels.items[1].body.items[14].centre;
        eel_place(player(world), world->stage, vec3_add(target, vec3(-5, 0, 0)), 0);
        world_separate_eels(world);
        swim(world, (Intent){.lunge = lunge}, TICK_RATE);
        const Event *cut = find_event(world, EVENT_SEVERED);
        ck_assert_int_eq(cut && cut->eel == 1 && cut->count > 8, lunge);
        close_tank(world);
    }
}
END_TEST

START_TEST(length_score_and_perks_carry_over_to_the_next_level)
{
    World *world = tank(1);
    coil_grant_perk(world, 0, (Perk)1);
    length_grow(world, 0, 7);
    player(world)->pose.score = 120;
    World *next = world_create(world->stage, &RULES, world);
    ck_assert_int_eq(player(next)->body.count, 38);
    ck_assert_int_eq(player(next)->pose.score, 120);
    ck_assert_uint_eq(player(next)->pose.perks, 2);
    ck_assert_float_eq(player(next)->head.stats.speed, player(world)->head.stats.speed);
    world_destroy(next);
    close_tank(world);
}
END_TEST

SUITE(world_coil_coil, a_coil_takes_the_shoal_for_its_square_and_holds_the_world_still,
      a_loop_catches_once_and_the_next_catch_needs_a_new_loop, four_late_taps_coil_a_shoal,
      one_tap_moves_one_lane_however_long_it_is_held, a_bait_ball_cannot_be_bitten,
      two_shoals_keep_apart_until_one_is_driven_into_the_other,
      divers_change_lane_once_and_gold_leaves,
      an_unfed_eel_lasts_as_long_as_the_scene_and_the_clock_say,
      a_bite_feeds_a_short_eel_more_and_growth_has_a_limit,
      a_lunge_costs_length_unless_it_hits_and_never_kills,
      a_sting_in_the_lane_cuts_the_tail_there_but_takes_at_most_half,
      only_a_lunging_head_cuts_another_eel, length_score_and_perks_carry_over_to_the_next_level)
