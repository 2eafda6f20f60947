#include "support/suite.h"
#include "support/tanks.h"

START_TEST(grid_points_follow_the_formula_and_between_them_is_bilinear)
{
    Stage *stage = stage_create(scene_with("classic", "terrain.base=8|terrain.amplitude=6"), 9);
    const Terrain *terrain = &stage->terrain;
    Noise noise;
    noise_init(&noise, 9, (NoiseShape){30, 4, 0.5f, 2});
    ck_assert_float_eq(terrain_height(terrain, 7, 11),
                       8 + 6 * noise_in_space(&noise, vec3(7, 0, 11)));

    float height = 0;
    Vec3 normal = {0};
    for (int corner = 0; corner < 4; corner++) {
        const float x = corner & 1 ? 8 : 7;
        const float z = corner & 2 ? 12 : 11;
        const float weight = (1 - fabsf(x - 7.25f)) * (1 - fabsf(z - 11.6f));
        height += weight * terrain_height(terrain, x, z);
        normal = vec3_along(normal, terrain_normal(terrain, x, z), weight);
    }
    ck_assert_float_eq_tol(terrain_height(terrain, 7.25f, 11.6f), height, 1e-5f);
    ck_assert_float_lt(vec3_distance(terrain_normal(terrain, 7.25f, 11.6f), vec3_unit(normal)),
                       1e-5f);

    const float rise = terrain_height(terrain, 8, 11) - terrain_height(terrain, 6, 11);
    ck_assert_float_eq_tol(vec3_dot(terrain_normal(terrain, 7, 11), vec3(2, rise, 0)), 0, 1e-5f);
    stage_destroy(stage);
}
END_TEST

START_TEST(wild_sand_is_kept_inside_the_tank_and_plants_stand_on_it)
{
    Stage *stage = stage_create(scene_with("classic", "terrain.amplitude=300"), 2);
    for (int i = 0; i < stage->terrain.columns * stage->terrain.rows; i++)
        ck_assert(stage->terrain.heights[i] >= 0 && stage->terrain.heights[i] < stage->surface - 3);
    ck_assert_int_gt(stage->plants.count, 0);
    for (int i = 0; i < stage->plants.count; i++) {
        const Vec3 root = stage->plants.items[i].root;
        ck_assert_float_eq(root.y, terrain_height(&stage->terrain, root.x, root.z));
    }
    stage_destroy(stage);
}
END_TEST

SUITE(world_terrain, grid_points_follow_the_formula_and_between_them_is_bilinear,
      wild_sand_is_kept_inside_the_tank_and_plants_stand_on_it)
