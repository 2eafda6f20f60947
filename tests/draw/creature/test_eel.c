#include "draw/camera.h"
#include "draw/creature/eel_swallow.h"
#include "support/coil_scene.h"
#include "support/suite.h"

#define LONE_EEL NO_FISH "|eel.at=25,14,17|eel.heading=0"

static bool is_red(Pixel pixel)
{
    return pixel_red(pixel) > 130 && pixel_red(pixel) > 2 * pixel_green(pixel);
}

/* The water and the outline are both bluer than this. */
static bool is_black(Pixel pixel)
{
    return pixel_red(pixel) < 45 && pixel_green(pixel) < 45 && pixel_blue(pixel) < 35;
}

/* A pupil is this dark through a faded body, and lit skin never is. */
static bool is_dim(Pixel pixel)
{
    return pixel_red(pixel) < 120 && pixel_blue(pixel) < 45;
}

static bool is_yellow(Pixel pixel)
{
    return pixel_red(pixel) > 140 && pixel_green(pixel) > 110 &&
           pixel_red(pixel) > pixel_blue(pixel) + 60;
}

static bool is_pale(Pixel pixel)
{
    return pixel_red(pixel) > 150 && pixel_green(pixel) > 150 && pixel_blue(pixel) > 130;
}

/* Counts the wanted pixels within `reach` world units of the first eel's head. */
static int count_at_head(Game *game, const View *view, float reach, bool (*wanted)(Pixel))
{
    Framebuffer picture = picture_of(game, view, 1, simd_default());
    const Projection projection = camera_projection(game->stage, &game->current, view);
    float x = 0;
    float y = 0;
    ck_assert(camera_world_to_screen(&projection, view, head_of(game), &x, &y));
    const float radius =
        reach * (float)view->footprint_pixels / projection_pixel_size(&projection, head_of(game));
    int count = 0;
    for (int row = 0; row < picture.height; row++)
        for (int column = 0; column < picture.width; column++)
            count += vec3_length(vec3((float)column - x, (float)row - y, 0)) < radius &&
                     wanted(picture.pixels[row * picture.width + column]);
    framebuffer_release(&picture);
    return count;
}

static View close_up(void)
{
    View view = plain_view(320, 240);
    view.camera.zoom = 4;
    return view;
}

START_TEST(an_eel_has_a_pupil_in_a_small_terminal)
{
    Game *game = classic_with(1, LONE_EEL);
    for (int pixels = 1; pixels <= 4; pixels += 3) {
        View view = plain_view(80 * pixels, 46 * pixels);
        view.samples = 1;
        view.footprint_pixels = pixels;
        view.depth_cues = true;
        ck_assert_int_ge(count_at_head(game, &view, 2, is_black), pixels * pixels);
    }
    game_destroy(game);
}
END_TEST

START_TEST(in_lanes_a_small_eel_has_a_pupil_in_a_white_eye_whichever_way_it_heads)
{
    Game *game = coil_scene(0.5f, 1);
    View view = coil_scene_view();
    view.width *= 4;
    view.height *= 4;
    view.footprint_pixels = 4;
    Snapshot *snapshot = &game->current;
    snapshot->fish.count = 0;
    for (int eighth = 0; eighth < 8; eighth++) {
        const Vec3 heading = vec3_heading(TAU * (float)eighth / 8, 0);
        snapshot->eels.items->heading = heading;
        for (int i = 0; i < snapshot->spheres.count; i++)
            snapshot->spheres.items[i].centre =
                vec3_add_scaled(coil_scene_centre(game, 1), heading, -0.5f * (float)i);
        /* A footprint is 16 pixels. */
        ck_assert_int_ge(count_at_head(game, &view, 2.5f, is_black), 2 * 16);
        ck_assert_int_ge(count_at_head(game, &view, 2.5f, is_pale), 4 * 16);
        ck_assert_int_ge(count_at_head(game, &view, 2.5f, is_yellow), 8 * 16);
    }
    game_destroy(game);
}
END_TEST

START_TEST(the_jaw_shuts_before_a_bulge_travels_down_and_the_skull_never_swells)
{
    Snapshot snapshot = {0};
    LIST_APPEND(snapshot.events, ((Event){.kind = EVENT_BITE}));
    ck_assert_float_eq(swallow_gape(&snapshot, 0, 0.2f), 1);
    bool has_shut = false;
    int last_peak = 0;
    for (; snapshot.tick < TICK_RATE; snapshot.tick++) {
        has_shut |= swallow_gape(&snapshot, 0, 0.2f) == 0;
        int peak = 0;
        for (int along = -2; along < 20; along++) {
            const float bulge = swallow_bulge(&snapshot, 0, (float)along);
            ck_assert(bulge == 0 || (has_shut && along > 1));
            ck_assert_float_eq(swallow_bulge(&snapshot, 1, (float)along), 0);
            peak = bulge > swallow_bulge(&snapshot, 0, (float)peak) ? along : peak;
        }
        ck_assert_int_ge(peak, last_peak);
        last_peak = peak;
    }
    ck_assert_int_gt(last_peak, 6);
    snapshot_release(&snapshot);
}
END_TEST

START_TEST(a_bitten_fish_shrinks_into_the_mouth_over_several_ticks)
{
    Game *game = classic_with(1, LONE_EEL);
    const View view = close_up();
    const Event bite = {EVENT_BITE, game->current.tick, 0,
                        .position = vec3_add(head_of(game), vec3(2, 0, 0))};
    LIST_APPEND(game->current.events, bite);
    int red[3];
    for (int i = 0; i < COUNT_OF(red); i++, game->current.tick += 8)
        red[i] = count_at_head(game, &view, 5, is_red);
    ck_assert_int_gt(red[0], red[1]);
    ck_assert_int_gt(red[1], red[2] + 20);
    game_destroy(game);
}
END_TEST

START_TEST(the_eye_shows_through_a_body_that_lies_across_it)
{
    Game *game = classic_with(1, LONE_EEL "|camera.yaw=0|camera.pitch=5");
    const View view = close_up();
    const Projection projection = camera_projection(game->stage, &game->current, &view);
    const Vec3 in_front = vec3_add_scaled(head_of(game), projection.eye.forward, -5);
    for (int i = 6; i < game->current.spheres.count; i++)
        game->current.spheres.items[i] =
            (Sphere){vec3_add(in_front, vec3((float)i - 9, 0, 0)), 1.5f};
    ck_assert_int_gt(count_at_head(game, &view, 1.3f, is_dim), 5);
    game_destroy(game);
}
END_TEST

START_TEST(in_lanes_the_head_shows_where_it_passes_under_the_body)
{
    Game *game = coil_scene(0.5f, 1);
    View view = coil_scene_view();
    view.width *= 4;
    view.height *= 4;
    view.footprint_pixels = 4;
    const int clear = count_at_head(game, &view, 2, is_pale);
    const Projection projection = camera_projection(game->stage, &game->current, &view);
    const Vec3 above = vec3_add_scaled(head_of(game), projection.eye.forward, -1.5f);
    for (int i = 16; i < game->current.spheres.count; i++)
        game->current.spheres.items[i] =
            (Sphere){vec3_add_scaled(above, projection.eye.right, (float)i - 22), 1};
    ck_assert_int_gt(clear, 20);
    ck_assert_int_ge(count_at_head(game, &view, 2, is_pale), clear * 2 / 3);
    game_destroy(game);
}
END_TEST

START_TEST(an_obstacle_fades_between_a_following_camera_and_the_head)
{
    const View views[] = {close_up(), plain_view(320, 240)};
    for (int i = 0; i < COUNT_OF(views); i++) {
        View view = views[i];
        view.camera.kind = i == 0 ? CAMERA_ISO : CAMERA_CHASE;
        Game *game = classic_with(1, LONE_EEL);
        const int clear = count_at_head(game, &view, 0.8f, is_yellow);
        const Projection projection = camera_projection(game->stage, &game->current, &view);
        const Vec3 to_eye = projection_to_eye(&projection, head_of(game));
        Zones *zones = &game->current.zones;
        zones->obstacles[zones->obstacle_count++] =
            (Zone){.name = "d", .sphere = {vec3_add_scaled(head_of(game), to_eye, 6), 2}};
        ck_assert_int_gt(clear, 50);
        ck_assert_int_gt(count_at_head(game, &view, 0.8f, is_yellow), clear * 2 / 3);
        game_destroy(game);
    }
}
END_TEST

SUITE(draw_creature_eel, an_eel_has_a_pupil_in_a_small_terminal,
      in_lanes_a_small_eel_has_a_pupil_in_a_white_eye_whichever_way_it_heads,
      the_jaw_shuts_before_a_bulge_travels_down_and_the_skull_never_swells,
      a_bitten_fish_shrinks_into_the_mouth_over_several_ticks,
      the_eye_shows_through_a_body_that_lies_across_it,
      in_lanes_the_head_shows_where_it_passes_under_the_body,
      an_obstacle_fades_between_a_following_camera_and_the_head)
