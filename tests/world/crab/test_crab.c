/* Tests what crabs choose to do, and how they walk there. */
#include "support/suite.h"
#include "support/terrain.h"

#define ALONE FLAT "crab.count=1|crab.at=10 10|crab.appetite=0|crab.food=0|crab.pearl=no|"

static Crab *crab_of(Props *props, int index)
{
    return &props->colony->crabs.items[index];
}

static Crab *in_need_of(Props *props, int index, Need need)
{
    Crab *crab = crab_of(props, index);
    for (Need other = 0; other < NEED_COUNT; other++)
        crab->reserves[other] = other == need ? 0.2f : 0.8f;
    return crab;
}

static int lay_morsel(Props *props, float x, float z)
{
    Morsel *morsel = food_sprout(&props->food, &props->colony->navmesh, 0);
    while (!morsel)
        morsel = food_sprout(&props->food, &props->colony->navmesh, 0);
    morsel->prop.sphere.centre = vec3(x, 3, z);
    return morsel->prop.id;
}

/* Returns how many seconds that took. */
static float wait_for_state(Props *props, const Crab *crab, CrabState state)
{
    int ticks = 0;
    for (; crab->pose.state != state; ticks++) {
        if (ticks > 45 * TICK_RATE)
            ck_abort_msg("it never came to state %d", state);
        run_props(props, 1);
    }
    return (float)ticks * TICK;
}

START_TEST(a_needy_crab_passes_nearer_food_for_the_pearl)
{
    Props *props = props_on(bare_stage(1, ALONE));
    Crab *crab = in_need_of(props, 0, NEED_FOOD);
    const int morsel = lay_morsel(props, 18, 10);
    pearl_offer(&props->colony->pearl, vec3(42, 3, 10));
    props->colony->pearl.openness = 1;
    float nearest = HUGE_VALF;
    for (int tick = 0; tick < 20 * TICK_RATE && !run_props(props, 1); tick++)
        nearest = float_min(nearest, vec3_distance(crab->pose.position, vec3(18, 3, 10)));
    ck_assert_float_lt(nearest, 1);
    ck_assert_ptr_nonnull(food_find_morsel(&props->food, morsel));
    ck_assert_float_gt(crab->pose.position.x, 39);
    for (Need need = 0; need < NEED_COUNT; need++)
        ck_assert_float_eq(crab->reserves[need], 1);
    discard_props(props);
}
END_TEST

START_TEST(the_pearl_is_left_until_it_is_needed_and_then_comes_back_elsewhere)
{
    Props *props = props_on(bare_stage(1, ALONE "crab.pearl=yes"));
    const Pearl *pearl = &props->colony->pearl;
    const Vec3 first = pearl->position;
    ck_assert(!run_props(props, 60 * TICK_RATE));
    in_need_of(props, 0, NEED_HEALTH);
    ck_assert(run_props(props, 30 * TICK_RATE));
    ck_assert(!pearl_is_open(pearl));
    run_props(props, 65 * TICK_RATE);
    ck_assert(pearl_is_open(pearl));
    ck_assert_float_gt(vec3_distance(pearl->position, first), 3);
    discard_props(props);
}
END_TEST

START_TEST(each_need_leads_to_a_timed_state_that_restores_a_random_amount)
{
    static const CrabState remedies[] = {CRAB_EAT, CRAB_DRINK, CRAB_HEAL};
    for (Need need = 0; need < NEED_COUNT; need++) {
        float last = 0;
        for (int seed = 1; seed <= 3; seed++) {
            Stage *stage = bare_stage(seed, ALONE "tank.vents=1");
            const Vec3 places[3] = {vec3(20, 3, 16), vec3(8, 3, 24), vec3(10, 3, 10)};
            stage->vents.items[0] = places[NEED_WATER];
            Props *props = props_on(stage);
            lay_morsel(props, 20, 16);
            Crab *crab = in_need_of(props, 0, need);
            wait_for_state(props, crab, remedies[need]);
            ck_assert_float_lt(vec3_distance(crab->pose.position, places[need]), 2);
            ck_assert_float_eq_tol(wait_for_state(props, crab, CRAB_MOVE), 4.9f, 2);
            ck_assert_float_eq_tol(crab->reserves[need], 0.725f, 0.13f);
            ck_assert_float_ne(crab->reserves[need], last);
            ck_assert_float_eq(crab->reserves[(need + 1) % NEED_COUNT], 0.8f);
            ck_assert_int_eq(props->food.morsel_count, need != NEED_FOOD);
            last = crab->reserves[need];
            discard_props(props);
        }
    }
}
END_TEST

START_TEST(it_walks_sideways_around_a_wall_that_is_put_in_its_way)
{
    Props *props = props_on(bare_stage(1, ALONE));
    Crab *crab = in_need_of(props, 0, NEED_FOOD);
    lay_morsel(props, 29, 10);
    run_props(props, 2 * TICK_RATE);
    const Zones wall = wall_at(21, 20);
    props_set_obstacles(props, &wall);
    float foremost = 0, walked = 0, forward = 0;
    for (int tick = 0; tick < 30 * TICK_RATE && crab->pose.state != CRAB_EAT; tick++) {
        const Vec3 was = crab->pose.position;
        run_props(props, 1);
        const Vec3 step = vec3_sub(crab->pose.position, was);
        foremost = float_max(foremost, was.z);
        walked += vec3_length(step);
        forward += fabsf(vec3_dot(step, vec3_heading(crab->pose.yaw, 0)));
    }
    ck_assert_int_eq(crab->pose.state, CRAB_EAT);
    ck_assert_float_gt(foremost, 23);
    ck_assert_float_lt(forward, 0.2f * walked);
    discard_props(props);
}
END_TEST

START_TEST(of_two_that_want_one_morsel_one_eats_and_the_other_moves_on)
{
    Props *props = props_on(bare_stage(1, ALONE "crab.count=2|crab.at=10 10, 30 10"));
    const Crab *left = in_need_of(props, 0, NEED_FOOD);
    const Crab *right = in_need_of(props, 1, NEED_FOOD);
    lay_morsel(props, 20, 10);
    run_props(props, 15 * TICK_RATE);
    ck_assert((left->reserves[NEED_FOOD] > 0.5f) != (right->reserves[NEED_FOOD] > 0.5f));
    wait_for_state(props, left, CRAB_IDLE);
    wait_for_state(props, right, CRAB_IDLE);
    discard_props(props);
}
END_TEST

START_TEST(one_that_is_covered_walks_out)
{
    Props *props = props_on(bare_stage(1, ALONE));
    const Crab *crab = in_need_of(props, 0, NEED_HEALTH);
    wait_for_state(props, crab, CRAB_HEAL);
    Zones zones = {.obstacle_count = 1};
    zones.obstacles[0].sphere = (Sphere){crab->pose.position, 5};
    props_set_obstacles(props, &zones);
    ck_assert_float_lt(wait_for_state(props, crab, CRAB_MOVE), 0.6f);
    run_props(props, TICK_RATE / 2);
    ck_assert_float_lt(vec3_distance(crab->pose.position, vec3(10, 3, 10)), 2);
    run_props(props, 4 * TICK_RATE);
    ck_assert_float_gt(vec3_distance(crab->pose.position, vec3(10, 3, 10)), 6);
    discard_props(props);
}
END_TEST

START_TEST(with_nowhere_to_walk_it_rests_until_there_is)
{
    Stage *stage = bare_stage(1, "crab.count=1|obstacle.all.center=25 3 17");
    stage->scene.obstacles->sphere.radius = 40;
    Props *props = props_on(stage);
    const Crab *crab = in_need_of(props, 0, NEED_HEALTH);
    const Vec3 start = crab->pose.position;
    wait_for_state(props, crab, CRAB_HEAL);
    run_props(props, 60 * TICK_RATE);
    ck_assert_float_eq(vec3_distance(crab->pose.position, start), 0);
    props_set_obstacles(props, &(Zones){0});
    run_props(props, 15 * TICK_RATE);
    ck_assert_float_gt(vec3_distance(crab->pose.position, start), 1);
    discard_props(props);
}
END_TEST

enum { CROWD = 8 };

/* What has been seen of one crab. */
typedef struct {
    CrabPose last;
    Vec3 step, camp;
    float turn;
    int camped, spells;
} CrabHistory;

static void watch_motion(CrabHistory *history, const CrabPose *pose, const Stage *stage)
{
    const Vec3 at = pose->position;
    const Vec3 step = vec3_sub(at, history->last.position);
    const float turn = wrap_angle(pose->yaw - history->last.yaw);
    if (at.y != terrain_height(&stage->terrain, at.x, at.z))
        ck_abort_msg("(%g, %g, %g) is off the sand", at.x, at.y, at.z);
    /* A full step is 0.033, and a full turn 0.058. */
    if (!(vec3_horizontal_distance(step, history->step) < 0.02f &&
          fabsf(turn - history->turn) < 0.02f))
        ck_abort_msg("seed %d: it jerks by %g and %g", (int)stage->seed,
                     vec3_horizontal_distance(step, history->step), turn - history->turn);
    if (pose->state != history->last.state && pose->effort > 0)
        ck_abort_msg("it snaps from one state to the next");
    history->spells += pose->state != history->last.state && pose->state >= CRAB_EAT;
    history->last = *pose;
    history->step = step;
    history->turn = turn;

    if (vec3_distance(at, history->camp) > 2) {
        history->camp = at;
        history->camped = 0;
    } else if (++history->camped > 45 * TICK_RATE) {
        ck_abort_msg("seed %d: it is stuck at (%g, %g)", (int)stage->seed, at.x, at.z);
    }
}

/* Returns the mean seconds between one crab's timed states. */
static float watch_crowd(int seed, const char *settings, float wall_end)
{
    enum { SECONDS = 360 };
    Stage *stage = bare_stage(seed, settings);
    const Zones wall = wall_at(25, wall_end);
    Props *props = props_create(stage, &wall);
    CrabHistory watches[CROWD];
    int spells = 0;
    for (int i = 0; i < CROWD; i++)
        watches[i] = (CrabHistory){.last = crab_of(props, i)->pose};
    for (int tick = 0; tick < SECONDS * TICK_RATE; tick++) {
        run_props(props, 1);
        for (int i = 0; i < CROWD; i++) {
            const CrabPose *pose = &crab_of(props, i)->pose;
            watch_motion(&watches[i], pose, stage);
            if (navmesh_region(&props->colony->navmesh, pose->position) == NO_REGION)
                ck_abort_msg("seed %d: it has left the walkable sand", seed);
            for (int other = 0; other < i; other++)
                if (vec3_horizontal_distance(pose->position, watches[other].last.position) < 2)
                    ck_abort_msg("seed %d, tick %d: two stand in each other", seed, tick);
        }
    }
    for (int i = 0; i < CROWD; i++)
        spells += watches[i].spells;
    discard_props(props);
    return (float)(CROWD * SECONDS) / (float)spells;
}

START_TEST(a_crowd_keeps_busy_and_moves_smoothly_over_the_sand)
{
    for (int seed = 1; seed <= 3; seed++)
        ck_assert_float_eq_tol(watch_crowd(seed, "crab.count=8", 16), 17, 7);
}
END_TEST

START_TEST(none_is_stuck_among_cliffs_or_for_want_of_what_cannot_be_had)
{
    for (int seed = 1; seed <= 2; seed++) {
        watch_crowd(seed, "crab.count=8|terrain.amplitude=7|terrain.period=16|terrain.base=5", -1);
        watch_crowd(seed, FLAT "crab.count=8|crab.appetite=5", 36);
        watch_crowd(seed, "crab.count=8|tank.vents=0|crab.food=0|crab.pearl=no", 16);
    }
}
END_TEST

SUITE(world_crab_crab, a_needy_crab_passes_nearer_food_for_the_pearl,
      the_pearl_is_left_until_it_is_needed_and_then_comes_back_elsewhere,
      each_need_leads_to_a_timed_state_that_restores_a_random_amount,
      it_walks_sideways_around_a_wall_that_is_put_in_its_way,
      of_two_that_want_one_morsel_one_eats_and_the_other_moves_on, one_that_is_covered_walks_out,
      with_nowhere_to_walk_it_rests_until_there_is,
      a_crowd_keeps_busy_and_moves_smoothly_over_the_sand,
      none_is_stuck_among_cliffs_or_for_want_of_what_cannot_be_had)
