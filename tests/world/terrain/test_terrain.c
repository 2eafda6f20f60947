/* Tests the heightmap's generation and sampling. */
#include "support/games.h"
#include "support/suite.h"

START_TEST(grid_points_follow_the_formula_and_between_them_is_bilinear)
{
    Stage *stage =
        stage_generate(scene_with("classic", "terrain.base=8|terrain.amplitude=6"), 9, NULL);
    const Terrain *terrain = &stage->terrain;
    Noise noise;
    noise_init(&noise, 9, (NoiseShape){30, 4, 0.5f, 2});
    ck_assert_float_eq(terrain_height(terrain, 7, 11),
                       8 + 6 * noise_simplex_3d(&noise, vec3(7, 0, 11)));

    float height = 0;
    Vec3 normal = {0};
    for (int corner = 0; corner < 4; corner++) {
        const float x = corner & 1 ? 8 : 7;
        const float z = corner & 2 ? 12 : 11;
        const float weight = (1 - fabsf(x - 7.25f)) * (1 - fabsf(z - 11.6f));
        height += weight * terrain_height(terrain, x, z);
        normal = vec3_add_scaled(normal, terrain_normal(terrain, x, z), weight);
    }
    ck_assert_float_eq_tol(terrain_height(terrain, 7.25f, 11.6f), height, 1e-5f);
    ck_assert_float_lt(vec3_distance(terrain_normal(terrain, 7.25f, 11.6f), vec3_normalize(normal)),
                       1e-5f);

    const float rise = terrain_height(terrain, 8, 11) - terrain_height(terrain, 6, 11);
    ck_assert_float_eq_tol(vec3_dot(terrain_normal(terrain, 7, 11), vec3(2, rise, 0)), 0, 1e-5f);
    stage_destroy(stage);
}
END_TEST

START_TEST(wild_sand_is_kept_inside_the_tank_and_plants_stand_on_it)
{
    Stage *stage = stage_generate(scene_with("classic", "terrain.amplitude=300"), 2, NULL);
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

/* The mean change of slope from one grid point to the next, along a row. */
static float roughness_of(const Terrain *terrain, int row, int from, int to)
{
    const float *heights = &terrain->heights[row * terrain->columns];
    float sum = 0;
    for (int x = from; x < to; x++)
        sum += fabsf(heights[x - 1] - 2 * heights[x] + heights[x + 1]);
    return sum / (float)(to - from);
}

START_TEST(each_noise_gives_hills_of_its_own)
{
    static const char *const noises[] = {"terrain.noise=opensimplex", "terrain.noise=perlin",
                                         "terrain.noise=fft"};
    float last = 0;
    for (int i = 0; i < COUNT_OF(noises); i++) {
        Stage *stage = stage_generate(scene_with("classic", noises[i]), 4, NULL);
        const float roughness = roughness_of(&stage->terrain, 17, 1, 49);
        ck_assert(roughness > 0.005f && roughness < 0.4f && roughness != last);
        last = roughness;
        stage_destroy(stage);
    }
}
END_TEST

START_TEST(a_rim_of_sharp_rock_rings_a_floor_that_it_leaves_as_it_was)
{
    Stage *bare = stage_generate(scene_with("classic", "tank.size=80 30 80"), 4, NULL);
    Stage *ringed = stage_generate(
        scene_with("classic", "tank.size=80 30 80|rim.height=15|rim.front=1"), 4, NULL);
    const Terrain *terrain = &ringed->terrain;
    ck_assert_float_eq(roughness_of(terrain, 40, 20, 60), roughness_of(&bare->terrain, 40, 20, 60));
    for (int row = 2; row < 80; row += 76) {
        ck_assert_float_gt(roughness_of(terrain, row, 1, 79),
                           8 * roughness_of(terrain, 40, 20, 60));
        float highest = 0;
        for (int x = 0; x < 80; x++)
            highest = float_max(highest, terrain_height(terrain, (float)x, (float)row));
        ck_assert_float_gt(highest, 10);
    }
    stage_destroy(bare);
    stage_destroy(ringed);
}
END_TEST

SUITE(world_terrain_terrain, grid_points_follow_the_formula_and_between_them_is_bilinear,
      wild_sand_is_kept_inside_the_tank_and_plants_stand_on_it, each_noise_gives_hills_of_its_own,
      a_rim_of_sharp_rock_rings_a_floor_that_it_leaves_as_it_was)
