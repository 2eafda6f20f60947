#include "base/rng.h"
#include "support/suite.h"
#include "world/spatial_grid.h"

enum { POINTS = 400, MOST = 6 };

/* Returns the nearest point that is farther than `beyond` and within reach, or -1. */
static int next_nearest(const Vec3 *points, Vec3 at, float beyond, float reach)
{
    int nearest = -1;
    for (int i = 0; i < POINTS; i++) {
        const float distance = vec3_distance(points[i], at);
        if (distance > beyond && distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

static int compare_with_brute_force(const SpatialGrid *grid, const Vec3 *points, Vec3 at,
                                    float reach)
{
    int found[MOST];
    const int count = spatial_grid_nearest(grid, at, 0, found, MOST);
    float beyond = -1;
    for (int i = 0; i < count; i++) {
        if (found[i] != next_nearest(points, at, beyond, reach))
            ck_abort_msg("number %d within %g is wrong", i, reach);
        beyond = vec3_distance(points[found[i]], at);
    }
    if (count < MOST && next_nearest(points, at, beyond, reach) >= 0)
        ck_abort_msg("number %d within %g is missing", count, reach);
    return count;
}

START_TEST(nearest_neighbours_match_brute_force)
{
    static const float reaches[] = {4, 0.7f, 2};
    Rng rng = rng_seeded(1, 0);
    SpatialGrid grid = {0};
    Vec3 points[POINTS];
    for (int round = 0; round < COUNT_OF(reaches); round++) {
        spatial_grid_clear(&grid);
        for (int i = 0; i < POINTS; i++) {
            points[i] = rng_in_box(&rng, vec3(-20, 0, 5), vec3(10, 15, 25));
            spatial_grid_add(&grid, points[i], i);
        }
        spatial_grid_build(&grid, reaches[round]);
        int total = 0;
        for (int i = 0; i < 1000; i++) {
            const Vec3 at = rng_in_box(&rng, vec3(-26, -6, -1), vec3(16, 21, 31));
            total += compare_with_brute_force(&grid, points, at, reaches[round]);
        }
        ck_assert_int_gt(total, 5);
    }
    spatial_grid_release(&grid);
}
END_TEST

START_TEST(varying_the_sample_finds_every_point_of_a_crowd)
{
    SpatialGrid grid = {0};
    for (int i = 0; i < 5000; i++)
        spatial_grid_add(&grid, vec3(1, 1, 1), i);
    spatial_grid_build(&grid, 1);
    int first[MOST];
    int later[MOST];
    ck_assert_int_eq(spatial_grid_nearest(&grid, vec3(1, 1, 1), 0, first, MOST), MOST);
    ck_assert_int_eq(spatial_grid_nearest(&grid, vec3(1, 1, 1), 3000, later, MOST), MOST);
    ck_assert_int_gt(abs(later[0] - first[0]), GRID_MAX_CANDIDATES);
    spatial_grid_release(&grid);
}
END_TEST

START_TEST(sparse_points_use_little_memory_and_an_empty_grid_finds_nothing)
{
    SpatialGrid grid = {0};
    int found = -1;
    spatial_grid_build(&grid, 0.1f);
    ck_assert_int_eq(spatial_grid_nearest(&grid, vec3(0, 0, 0), 0, &found, 1), 0);
    spatial_grid_add(&grid, vec3(0, 0, 0), 7);
    spatial_grid_add(&grid, vec3(400, 400, 400), 8);
    spatial_grid_build(&grid, 0.1f);
    ck_assert_int_lt(grid.cell_starts.capacity, 200);
    ck_assert_int_eq(spatial_grid_nearest(&grid, vec3(400, 400.05f, 400), 0, &found, 1), 1);
    ck_assert_int_eq(found, 8);
    spatial_grid_release(&grid);
}
END_TEST

SUITE(world_spatial_grid, nearest_neighbours_match_brute_force,
      varying_the_sample_finds_every_point_of_a_crowd,
      sparse_points_use_little_memory_and_an_empty_grid_finds_nothing)
