/* Tests A* and path smoothing on small navmeshes. */
#include "support/suite.h"
#include "support/terrain.h"

static Stage *stage;
static Navmesh mesh;
static Pathfinder finder;

static void set_up(float (*height)(int x, int z), const Zones *zones)
{
    Sphere solids[MAX_ZONES];
    for (int i = 0; i < zones->obstacle_count; i++)
        solids[i] = zones->obstacles[i].sphere;
    stage = bare_stage(1, "");
    shape_sand(stage, height);
    mesh = navmesh_create(stage, 1.35f);
    navmesh_set_obstacles(&mesh, solids, zones->obstacle_count);
    finder = pathfinder_create(&mesh);
}

static void tear_down(void)
{
    pathfinder_destroy(&finder);
    navmesh_destroy(&mesh);
    stage_destroy(stage);
}

/* Fails unless the whole way is walkable. Returns its greatest z. */
static float follow(const NavPath *path, Vec3 from)
{
    float foremost = 0;
    for (int i = 0; i < path->count; from = path->waypoints[i++]) {
        for (int step = 0; step <= 97; step++) {
            const Vec3 at = vec3_mix(from, path->waypoints[i], (float)step / 97);
            if (navmesh_region(&mesh, at) == NO_REGION)
                ck_abort_msg("the route crosses (%g, %g)", at.x, at.z);
            foremost = float_max(foremost, at.z);
        }
    }
    return foremost;
}

static float flat(int x, int z)
{
    (void)x, (void)z;
    return 3;
}

static float ridge(int x, int z)
{
    return abs(x - 25) < 2 && z < 24 ? 8 : 3;
}

/* Ridges from the back and the front by turns. */
static float maze(int x, int z)
{
    return x % 7 == 0 && (x % 14 ? z < 27 : z > 8) ? 8 : 3;
}

START_TEST(a_path_goes_around_a_wall_in_a_few_straight_legs)
{
    const Zones wall = wall_at(25, 22);
    set_up(flat, &wall);
    const Vec3 from = vec3(10, 3, 6);
    const NavPath path = pathfind_astar(&finder, &mesh, from, vec3(40, 3, 6));
    ck_assert_float_gt(follow(&path, from), 22 + 2 + 1);
    ck_assert_int_le(path.count, 5);
    ck_assert_float_eq(path.waypoints[path.count - 1].x, 40);
    /* Two straight lines that met at the wall's end would make 50. */
    ck_assert_float_lt(nav_path_length(&path, from), 56);
    tear_down();
}
END_TEST

START_TEST(a_path_goes_around_a_steep_slope)
{
    set_up(ridge, &(Zones){0});
    const NavPath path = pathfind_astar(&finder, &mesh, vec3(10, 3, 6), vec3(40, 3, 6));
    ck_assert_float_gt(follow(&path, vec3(10, 3, 6)), 24.9f);
    ck_assert_float_eq(path.waypoints[path.count - 1].x, 40);
    tear_down();
}
END_TEST

START_TEST(a_path_goes_straight_under_what_floats_high)
{
    Zones wall = wall_at(25, 36);
    for (int i = 0; i < wall.obstacle_count; i++)
        wall.obstacles[i].sphere.centre.y = 9;
    set_up(flat, &wall);
    ck_assert_int_eq(pathfind_astar(&finder, &mesh, vec3(10, 3, 6), vec3(40, 3, 9)).count, 1);
    tear_down();
}
END_TEST

START_TEST(what_is_walled_off_is_refused_without_a_search)
{
    const Zones wall = wall_at(25, 36);
    set_up(flat, &wall);
    ck_assert_int_eq(mesh.regions.count, 2);
    ck_assert_int_eq(pathfind_astar(&finder, &mesh, vec3(10, 3, 6), vec3(40, 3, 6)).count, 0);
    ck_assert_int_eq(pathfind_astar(&finder, &mesh, vec3(10, 3, 6), vec3(0.5f, 3, 6)).count, 0);
    ck_assert_int_eq(finder.work, 0);
    tear_down();
}
END_TEST

START_TEST(a_path_with_too_many_waypoints_is_found_in_parts)
{
    set_up(maze, &(Zones){0});
    const Vec3 goal = vec3(45.5f, 3, 30);
    Vec3 at = vec3(3.5f, 3, 4);
    int stages = 0;
    for (; stages < 5 && vec3_distance(at, goal) > 0; stages++) {
        const NavPath path = pathfind_astar(&finder, &mesh, at, goal);
        ck_assert_int_gt(path.count, 0);
        follow(&path, at);
        at = path.waypoints[path.count - 1];
    }
    ck_assert_int_eq(stages, 2);
    tear_down();
}
END_TEST

SUITE(world_crab_pathfind, a_path_goes_around_a_wall_in_a_few_straight_legs,
      a_path_goes_around_a_steep_slope, a_path_goes_straight_under_what_floats_high,
      what_is_walled_off_is_refused_without_a_search,
      a_path_with_too_many_waypoints_is_found_in_parts)
