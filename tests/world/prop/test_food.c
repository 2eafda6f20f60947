#include "support/suite.h"
#include "support/terrain.h"

START_TEST(flakes_sink_slowly_become_morsels_and_dissolve)
{
    Props *props = props_on(bare_stage(1, "obstacle.ball.center=25 12 17|obstacle.ball.radius=4"));
    const Stage *stage = props->stage;
    Food *food = &props->food;
    food_sprinkle(food, stage, vec3(25, 0, 17));
    const int pinch = food->flakes.count;
    ck_assert_int_gt(pinch, 5);
    ck_assert_float_gt(food->flakes.items[0].sphere.centre.y, stage->surface - 1);

    int ticks = 0;
    for (; ticks < 40 * TICK_RATE && food->flakes.count > 0; ticks++) {
        run_props(props, 1);
        if (food_nearest_flake(food, vec3(25, 12, 17), 3.8f) != NOT_FOUND)
            ck_abort_msg("a flake fell through the obstacle");
    }
    ck_assert_int_gt(ticks, 15 * TICK_RATE);
    ck_assert_int_eq(food->morsel_count, pinch);
    for (int i = 0; i < pinch; i++) {
        const Vec3 at = food->morsels[i].prop.sphere.centre;
        ck_assert_float_eq(at.y, terrain_height(&stage->terrain, at.x, at.z));
    }
    run_props(props, 46 * TICK_RATE);
    ck_assert_int_eq(food->morsel_count, 0);
    discard_props(props);
}
END_TEST

START_TEST(an_eaten_flake_cannot_be_eaten_again_and_soon_disappears)
{
    Props *props = props_on(bare_stage(1, ""));
    Food *food = &props->food;
    food_sprinkle(food, props->stage, vec3(-9, 0, 99));
    run_props(props, TICK_RATE);
    const Vec3 at = food->flakes.items[3].sphere.centre;
    ck_assert_int_eq(food_nearest_flake(food, at, 5), 3);
    food_eat_flake(food, 3);
    ck_assert_int_eq(food_nearest_flake(food, at, 1e-3f), NOT_FOUND);
    ck_assert_int_eq(food->morsel_count, 1);
    run_props(props, TICK_RATE / 4);
    ck_assert_int_eq(food->morsel_count, 0);
    discard_props(props);
}
END_TEST

START_TEST(endless_feeding_is_capped_and_leaves_the_props_in_order)
{
    Props *props =
        props_on(bare_stage(1, "tank.size=50 10 35|crab.count=4|crab.food=500|pebble.count=9"));
    Snapshot snapshot = {0};
    int most = 0;
    for (int pinch = 0; pinch < 120; pinch++) {
        food_sprinkle(&props->food, props->stage, vec3(25, 0, 17));
        run_props(props, 20);
        snapshot_clear(&snapshot);
        props_snapshot(props, &snapshot);
        most = int_max(most, props->food.flakes.count + props->food.morsel_count);
        for (const Prop *prop = snapshot.props.items + 1;
             prop < snapshot.props.items + snapshot.props.count; prop++)
            if (prop[-1].kind == prop->kind ? prop[-1].id >= prop->id : prop[-1].kind > prop->kind)
                ck_abort_msg("the props are out of order");
    }
    ck_assert_int_eq(most, MAX_FOOD);
    ck_assert_int_le(props->food.flakes.capacity, MAX_FLAKES);
    snapshot_release(&snapshot);
    discard_props(props);
}
END_TEST

START_TEST(morsels_grow_back_on_walkable_sand_and_only_for_crabs)
{
    Props *props = props_on(bare_stage(
        1, "crab.count=1|crab.appetite=0|obstacle.ball.center=25 3 17|obstacle.ball.radius=9"));
    Food *food = &props->food;
    food->morsel_count = 0;
    run_props(props, 70 * TICK_RATE);
    ck_assert_int_eq(food->morsel_count, props->stage->scene.crab.food);
    for (int i = 0; i < food->morsel_count; i++)
        ck_assert_float_gt(vec3_distance(food->morsels[i].prop.sphere.centre, vec3(25, 3, 17)), 9);
    discard_props(props);

    props = props_on(bare_stage(1, ""));
    run_props(props, 70 * TICK_RATE);
    Snapshot snapshot = {0};
    props_snapshot(props, &snapshot);
    ck_assert_int_eq(snapshot.props.count, 0);
    discard_props(props);
}
END_TEST

SUITE(world_prop_food, flakes_sink_slowly_become_morsels_and_dissolve,
      an_eaten_flake_cannot_be_eaten_again_and_soon_disappears,
      endless_feeding_is_capped_and_leaves_the_props_in_order,
      morsels_grow_back_on_walkable_sand_and_only_for_crabs)
