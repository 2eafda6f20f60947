/* What a film asks of the renderer: a directed camera, a clear view, alpha, depth and detail. */
#include "draw/camera.h"
#include "draw/quality.h"
#include "support/games.h"
#include "support/suite.h"

static View film_view(int width, int height)
{
    View view = plain_view(width, height);
    view.detail = DETAIL_HIGH;
    return view;
}

static Projection projection_for(const Game *game, CameraKeyframe from, CameraKeyframe to,
                                 float blend)
{
    View view = film_view(160, 90);
    view_direct(&view, (Shot){from, to, blend});
    return camera_projection(game->stage, &game->current, &view);
}

START_TEST(a_keyframe_that_gives_nothing_is_the_usual_camera)
{
    Game *game = classic_with(1, "");
    run_for(game, 60);
    View view = film_view(160, 90);
    for (CameraKind kind = 0; kind < CAMERA_COUNT; kind++) {
        view.camera.kind = kind;
        const Projection usual = camera_projection(game->stage, &game->current, &view);
        const CameraKeyframe key = {.kind = kind};
        const Projection directed = projection_for(game, key, key, 0);
        ck_assert_float_lt(vec3_distance(usual.eye.origin, directed.eye.origin), 0.02f);
        ck_assert_float_lt(vec3_distance(usual.eye.forward, directed.eye.forward), 0.002f);
        ck_assert_float_eq_tol(usual.pixel_size / directed.pixel_size, 1, 0.002f);
    }
    game_destroy(game);
}
END_TEST

START_TEST(an_orbit_goes_all_the_way_round_its_target_at_one_scale)
{
    Game *game = classic_with(1, "");
    static const CameraKind kinds[] = {CAMERA_ISO, CAMERA_FREE};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const CameraKeyframe from = {kinds[i],     .has_yaw = true,       .has_pitch = true,
                                     .pitch = -10, .look = LOOK_AT_POINT, .target = {20, 15, 10}};
        CameraKeyframe to = from;
        to.yaw = 360;
        for (int step = 0; step <= 8; step++) {
            const Projection seen = projection_for(game, from, to, (float)step / 8);
            const Vec3 wanted = vec3_heading((float)(90 + 45 * step) * DEGREE, 10 * DEGREE);
            const Vec4 clip = mat4_apply(&seen.view_projection, from.target);
            ck_assert_float_lt(vec3_distance(seen.eye.forward, wanted), 0.002f);
            ck_assert_float_lt(fabsf(clip.x / clip.w) + fabsf(clip.y / clip.w), 0.002f);
            ck_assert_float_eq_tol(seen.pixel_size, projection_for(game, from, to, 0).pixel_size,
                                   1e-5f);
        }
    }
    game_destroy(game);
}
END_TEST

/* Wherever the tank alone is opaque, the room must change neither its depth nor its colour. */
START_TEST(the_room_hides_nothing_from_any_side_and_alpha_leaves_it_out)
{
    Game *game = classic_with(1, "");
    for (int step = 0; step < 16; step++) {
        const CameraKeyframe key = {step % 2 ? CAMERA_ISO : CAMERA_FREE, .has_yaw = true,
                                    .has_pitch = true, .yaw = 23 * (float)step,
                                    .pitch = step % 5 == 4 ? -20 : 12};
        View view = film_view(96, 54);
        view.samples = 1;
        view.depth = true;
        view_direct(&view, (Shot){key, key, 0});
        Framebuffer room = picture_of(game, &view, 1, simd_default());
        view.alpha = true;
        Framebuffer tank = picture_of(game, &view, 1, simd_default());
        int opaque = 0;
        int hidden = 0;
        for (int i = 0; i < view.width * view.height; i++) {
            opaque += tank.pixels[i] >> 24 == 255;
            hidden +=
                tank.pixels[i] >> 24 == 255 && tank.depth[i] < 1 && room.depth[i] < tank.depth[i];
        }
        ck_assert_int_gt(opaque, 600);
        ck_assert_msg(hidden <= 4, "%d pixels are hidden at step %d", hidden, step);
        ck_assert_uint_eq(tank.pixels[0], 0);
        ck_assert_float_eq(tank.depth[0], 1);
        framebuffer_release(&room);
        framebuffer_release(&tank);
    }
    game_destroy(game);
}
END_TEST

START_TEST(the_tank_fills_a_portrait_picture)
{
    Game *game = classic_with(1, "");
    View view = film_view(90, 160);
    view.alpha = true;
    Framebuffer picture = picture_of(game, &view, 1, simd_default());
    int opaque = 0;
    for (int i = 0; i < 90 * 160; i++)
        opaque += picture.pixels[i] >> 24 == 255;
    ck_assert_int_gt(opaque, 90 * 160 * 85 / 100);
    framebuffer_release(&picture);
    game_destroy(game);
}
END_TEST

START_TEST(detail_decides_the_quality_at_any_size)
{
    View small = film_view(80, 45);
    View large = plain_view(1920, 1080);
    large.detail = DETAIL_LOW;
    ck_assert_float_eq(view_quality(&small), 1);
    ck_assert_float_eq(view_quality(&large), 0);
}
END_TEST

static int triangles_in(const char *settings, MaterialId material)
{
    Game *game = classic_with(1, settings);
    Workers *workers = workers_create(1);
    Renderer *renderer = renderer_create(game->stage, workers, simd_default());
    const View view = film_view(64, 36);
    Framebuffer picture = {0};
    renderer_draw(renderer, &game->current, &view, &picture);
    const int count = renderer_mesh(renderer, material)->triangles.count;
    framebuffer_release(&picture);
    renderer_destroy(renderer);
    workers_destroy(workers);
    game_destroy(game);
    return count;
}

START_TEST(the_room_and_the_frame_can_be_left_out_and_a_close_shot_has_no_near_rails)
{
    ck_assert_int_gt(triangles_in("", MATERIAL_TABLE), 0);
    ck_assert_int_eq(triangles_in("room.show=no", MATERIAL_TABLE), 0);
    ck_assert_int_gt(triangles_in("", MATERIAL_TANK_FRAME), 0);
    ck_assert_int_eq(triangles_in("tank.frame=no", MATERIAL_TANK_FRAME), 0);
    const int all_rails = triangles_in("", MATERIAL_TANK_RIM);
    ck_assert_int_gt(all_rails, 0);
    ck_assert_int_eq(triangles_in("camera.zoom=3", MATERIAL_TANK_RIM), all_rails / 2);
}
END_TEST

START_TEST(the_water_takes_the_colour_of_the_scene)
{
    Game *game = classic_with(1, "water.color=#c02020|camera.pitch=0|camera.yaw=0|room.show=no");
    const View view = film_view(64, 36);
    Framebuffer picture = picture_of(game, &view, 1, simd_default());
    int red = 0;
    for (int i = 0; i < 64 * 36; i++)
        red += pixel_red(picture.pixels[i]) > 20 + pixel_green(picture.pixels[i]) &&
               pixel_red(picture.pixels[i]) > 20 + pixel_blue(picture.pixels[i]);
    ck_assert_int_gt(red, 64 * 36 / 4);
    framebuffer_release(&picture);
    game_destroy(game);
}
END_TEST

SUITE(draw_film, the_room_and_the_frame_can_be_left_out_and_a_close_shot_has_no_near_rails,
      the_water_takes_the_colour_of_the_scene, a_keyframe_that_gives_nothing_is_the_usual_camera,
      an_orbit_goes_all_the_way_round_its_target_at_one_scale,
      the_room_hides_nothing_from_any_side_and_alpha_leaves_it_out,
      the_tank_fills_a_portrait_picture, detail_decides_the_quality_at_any_size)
