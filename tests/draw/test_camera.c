#include "app/input/camera_control.h"
#include "draw/camera.h"
#include "draw/camera_pose.h"
#include "support/games.h"
#include "support/suite.h"

static void assert_over_the_sand(const Stage *stage, Vec3 eye)
{
    if (!(eye.y > terrain_height(&stage->terrain, eye.x, eye.z) + 0.5f))
        ck_abort_msg("(%g, %g, %g) is in the sand", eye.x, eye.y, eye.z);
}

/* Jitter is motion that changes from one tick to the next, so it is the second difference. */
START_TEST(following_cameras_keep_out_of_the_sand_and_do_not_jitter)
{
    for (int run = 0; run < 12; run++) {
        Game *game = classic_with(run, "terrain.amplitude=10|terrain.base=6");
        View view = plain_view(160, 90);
        view.camera.kind = run % 2 ? CAMERA_EYE : CAMERA_CHASE;
        Vec3 forwards[3] = {{0}};
        float roughest = 0;
        for (int tick = 0; tick < 20 * TICK_RATE; tick++) {
            const Projection projection = camera_projection(game->stage, run_for(game, 1), &view);
            assert_over_the_sand(game->stage, projection.eye.origin);
            memmove(forwards + 1, forwards, 2 * sizeof(Vec3));
            forwards[0] = projection.eye.forward;
            if (tick >= 2)
                roughest = float_max(roughest, vec3_distance(vec3_add(forwards[0], forwards[2]),
                                                             vec3_scale(forwards[1], 2)));
        }
        ck_assert_float_lt(roughest, 4 * DEGREE);
        game_destroy(game);
    }
}
END_TEST

static void press(CameraControl *control, const Stage *stage, Action action, int times)
{
    for (int i = 0; i < times; i++)
        ck_assert(camera_control_action(control, stage, action));
    while (camera_control_is_moving(control)) {
        camera_control_update(control, TICK);
        assert_over_the_sand(stage, camera_basis(stage, &control->current).origin);
    }
}

START_TEST(the_free_camera_flies_where_it_looks_but_not_into_the_sand_or_away)
{
    Stage *stage = stage_generate(scene_with("classic", ""), 1, NULL);
    CameraControl control = {0};
    press(&control, stage, ACTION_CAMERA, CAMERA_FREE);
    const Basis start = camera_basis(stage, &control.current);
    press(&control, stage, ACTION_ZOOM_IN, 5);
    const Vec3 flown = vec3_sub(camera_basis(stage, &control.current).origin, start.origin);
    ck_assert_float_gt(vec3_dot(flown, start.forward), 4);
    press(&control, stage, ACTION_LOOK_DOWN, 50);
    press(&control, stage, ACTION_ZOOM_IN, 2000);
    ck_assert_float_lt(vec3_length(camera_basis(stage, &control.current).origin), 120);
    press(&control, stage, ACTION_LOOK_UP, 2);
    ck_assert_float_gt(camera_basis(stage, &control.current).forward.y, -0.98f);
    stage_destroy(stage);
}
END_TEST

START_TEST(the_isometric_camera_orbits_and_zooms_on_the_eel)
{
    Game *game = classic_with(1, "eel.at=4 8 30");
    View view = plain_view(160, 90);
    const Projection before = camera_projection(game->stage, &game->current, &view);
    CameraControl control = {0};
    press(&control, game->stage, ACTION_LOOK_RIGHT, 18);
    press(&control, game->stage, ACTION_ZOOM_IN, 50);
    view.camera = control.current;
    const Projection after = camera_projection(game->stage, &game->current, &view);
    ck_assert_float_eq_tol(vec3_dot(after.eye.right, before.eye.right), 0, 1e-3f);
    ck_assert_float_lt(after.pixel_size, before.pixel_size / 3);
    float x = 0;
    float y = 0;
    ck_assert(camera_world_to_screen(&after, &view, head_of(game), &x, &y));
    game_destroy(game);
}
END_TEST

START_TEST(in_play_the_tank_is_as_large_on_a_fine_display_as_on_a_coarse_one)
{
    Game *game = classic_with(1, "");
    float widths[2];
    for (int i = 0; i < 2; i++) {
        View view = i ? plain_view(1280, 736) : plain_view(80, 46);
        view.fill_window = true;
        widths[i] =
            camera_projection(game->stage, &game->current, &view).pixel_size * (float)view.width;
    }
    ck_assert_float_eq_tol(widths[0], widths[1], 0.01f);
    game_destroy(game);
}
END_TEST

START_TEST(a_tall_window_is_filled_and_scrolls_to_keep_the_head_in_sight)
{
    Game *game = classic_with(2, "");
    View view = plain_view(60, 118);
    view.fill_window = true;
    for (int step = 0; step < 100; step++) {
        const Projection projection = camera_projection(game->stage, run_for(game, 10), &view);
        ck_assert_float_lt(projection.pixel_size * (float)view.height,
                           vec3_length(game->stage->size));
        float x = 0;
        float y = 0;
        ck_assert(camera_world_to_screen(&projection, &view, head_of(game), &x, &y));
    }
    game_destroy(game);
}
END_TEST

START_TEST(a_tall_window_turns_the_race_course_unless_a_player_steers)
{
    Game *game = classic_with(1, "scene.mode=race|tank.size=88 24 58");
    View view = plain_view(60, 110);
    const Vec3 right = camera_basis(game->stage, &view.camera).right;
    const Projection watched = camera_projection(game->stage, &game->current, &view);
    view.steered = true;
    const Projection ridden = camera_projection(game->stage, &game->current, &view);
    ck_assert_float_lt(watched.pixel_size, 0.8f * ridden.pixel_size);
    ck_assert_float_gt(vec3_dot(ridden.eye.right, right), 0.999f);
    game_destroy(game);
}
END_TEST

SUITE(draw_camera, in_play_the_tank_is_as_large_on_a_fine_display_as_on_a_coarse_one,
      a_tall_window_is_filled_and_scrolls_to_keep_the_head_in_sight,
      a_tall_window_turns_the_race_course_unless_a_player_steers,
      following_cameras_keep_out_of_the_sand_and_do_not_jitter,
      the_free_camera_flies_where_it_looks_but_not_into_the_sand_or_away,
      the_isometric_camera_orbits_and_zooms_on_the_eel)
