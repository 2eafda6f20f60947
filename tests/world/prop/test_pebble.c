#include "support/suite.h"
#include "support/terrain.h"

enum { COUNT = 300 };

static Sphere stone_of(const Props *props, int index)
{
    return props->pebbles->all.items[index].prop.sphere;
}

/* Moves an eel of one sphere across the tank at that height. Returns the greatest height that a
 * pebble reaches. */
static float swim_across(Props *props, float height)
{
    Sphere body = {vec3(0, height, 17), 1};
    Eel eel = eel_create(&props->stage->scene, 0);
    eel.body.items = &body;
    eel.body.count = 1;
    float highest = 0;
    for (int tick = 0; tick < 6 * TICK_RATE; tick++) {
        Vec3 pearl;
        body.centre.x += 8 * TICK;
        props_step(props, &eel, 1, &pearl);
        for (int i = 0; i < COUNT; i++)
            highest = float_max(highest, stone_of(props, i).centre.y);
    }
    return highest;
}

static void assert_all_settled(const Props *props)
{
    const Stage *stage = props->stage;
    ck_assert_int_eq(props->pebbles->awake.count, 0);
    for (int i = 0; i < props->pebbles->all.count; i++) {
        const Sphere stone = stone_of(props, i);
        const Vec3 at = stone.centre;
        const float height = at.y - terrain_height(&stage->terrain, at.x, at.z);
        ck_assert(height > 0 && height < stone.radius);
        ck_assert_float_eq(
            vec3_horizontal_distance(at, stage_clamp_sphere(stage, at, stone.radius)), 0);
    }
}

/* Returns how many are moved. */
static int scatter(float height, float *highest)
{
    Props *props = props_on(bare_stage(1, FLAT "pebble.count=300"));
    Prop before[COUNT];
    for (int i = 0; i < COUNT; i++)
        before[i] = props->pebbles->all.items[i].prop;
    *highest = swim_across(props, height);
    run_props(props, 5 * TICK_RATE);
    assert_all_settled(props);
    int moved = 0;
    for (int i = 0; i < COUNT; i++) {
        if (vec3_distance(before[i].sphere.centre, stone_of(props, i).centre) > 0.5f) {
            moved++;
            ck_assert_float_lt(fabsf(before[i].sphere.centre.z - 17), 3.5f);
            ck_assert_float_ne(props->pebbles->all.items[i].prop.roll, before[i].roll);
        }
    }
    discard_props(props);
    return moved;
}

START_TEST(the_lower_an_eel_swims_the_more_it_scatters_and_all_settle)
{
    float touched, washed, left;
    const int by_touch = scatter(4, &touched);
    const int by_wash = scatter(5.8f, &washed);
    ck_assert_int_eq(scatter(9, &left), 0);
    ck_assert_int_gt(by_wash, 3);
    ck_assert_int_gt(by_touch, by_wash);
    ck_assert_float_gt(touched, left + 1);
    ck_assert_float_gt(touched, washed);
}
END_TEST

static float hillside(int x, int z)
{
    (void)z;
    return 3 + 0.5f * (float)int_max(x - 20, 0);
}

START_TEST(a_pebble_rolls_down_a_hill_and_stops_on_the_flat)
{
    Stage *stage = bare_stage(1, "pebble.count=100");
    shape_sand(stage, hillside);
    Props *props = props_on(stage);
    int on_hill = 0;
    while (fabsf(stone_of(props, on_hill).centre.x - 25) > 2)
        on_hill++;
    const Sphere start = stone_of(props, on_hill);
    pebbles_wake(props->pebbles, &start);
    run_props(props, 9 * TICK_RATE);
    assert_all_settled(props);
    ck_assert_float_eq_tol(stone_of(props, on_hill).centre.x, 16, 4);
    discard_props(props);
}
END_TEST

START_TEST(pebbles_bounce_off_the_glass_and_off_solids)
{
    Props *props = props_on(
        bare_stage(1, FLAT "pebble.count=1|obstacle.ball.center=25 3 17|obstacle.ball.radius=3"));
    Pebble *pebble = &props->pebbles->all.items[0];
    static const float starts[] = {47, 20};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        pebbles_wake(props->pebbles, &pebble->prop.sphere);
        pebble->prop.sphere.centre = vec3(starts[i], 3.3f, 17);
        pebble->velocity = vec3(9, 0, 0);
        run_props(props, TICK_RATE / 2);
        ck_assert_float_lt(pebble->velocity.x, -1);
        run_props(props, 5 * TICK_RATE);
        assert_all_settled(props);
    }
    discard_props(props);
}
END_TEST

START_TEST(an_obstacle_that_is_set_down_shoves_them_aside)
{
    Props *props = props_on(bare_stage(2, "pebble.count=300"));
    Zones zones = {.obstacle_count = 1};
    const Sphere ball = {vec3_add_scaled(stone_of(props, 0).centre, VEC3_UP, 2), 4};
    zones.obstacles[0].sphere = ball;
    props_set_obstacles(props, &zones);
    run_props(props, 13 * TICK_RATE);
    assert_all_settled(props);
    for (int i = 0; i < COUNT; i++)
        ck_assert_float_gt(vec3_distance(stone_of(props, i).centre, ball.centre), ball.radius);
    discard_props(props);
}
END_TEST

SUITE(world_prop_pebble, the_lower_an_eel_swims_the_more_it_scatters_and_all_settle,
      a_pebble_rolls_down_a_hill_and_stops_on_the_flat, pebbles_bounce_off_the_glass_and_off_solids,
      an_obstacle_that_is_set_down_shoves_them_aside)
