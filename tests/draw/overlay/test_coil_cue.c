#include "draw/overlay/coil_cue.h"
#include "support/coil_scene.h"
#include "support/suite.h"

static bool is_bright_red(Pixel pixel)
{
    return pixel_red(pixel) > 190 && pixel_red(pixel) > 2 * pixel_green(pixel);
}

static bool is_reddish(Pixel pixel)
{
    return pixel_red(pixel) > 90 && 2 * pixel_red(pixel) > 3 * pixel_green(pixel);
}

static bool is_mint(Pixel pixel)
{
    return pixel_green(pixel) > 130 && pixel_blue(pixel) > 110 &&
           pixel_green(pixel) > pixel_red(pixel) + 60;
}

static bool is_white(Pixel pixel)
{
    return pixel_red(pixel) > 215 && pixel_green(pixel) > 215 && pixel_blue(pixel) > 200;
}

static int count_pixels(Game *game, bool (*wanted)(Pixel))
{
    const View view = coil_scene_view();
    Framebuffer picture = picture_of(game, &view, 1, simd_default());
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        count += wanted(picture.pixels[i]);
    framebuffer_release(&picture);
    return count;
}

static void close_loop(Game *game)
{
    const Event coil = {.kind = EVENT_COIL,
                        .tick = game->current.tick,
                        .position = coil_scene_centre(game, 1),
                        .count = 5,
                        .points = 250};
    game->current.fish.count = 0;
    game->current.eels.items[0].spent_from = 1;
    LIST_APPEND(game->current.events, coil);
}

START_TEST(prey_is_bright_only_in_the_players_lane_but_shows_in_every_lane)
{
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        Game *game = coil_scene(0.5f, lane);
        ck_assert_int_eq(count_pixels(game, is_bright_red) > 3, lane == 1);
        ck_assert_int_gt(count_pixels(game, is_reddish), 3);
        game_destroy(game);
    }
}
END_TEST

START_TEST(a_loop_is_tinted_once_it_nearly_closes_round_prey)
{
    Game *open = coil_scene(0.5f, 1);
    Game *nearly = coil_scene(0.8f, 1);
    /* A shoal that an eel circles has drawn into a ball. */
    for (int i = 0; i < nearly->current.fish.count; i++)
        nearly->current.fish.items[i].balled = 1;
    ck_assert_int_gt(count_pixels(nearly, is_mint), count_pixels(open, is_mint) + 8);
    game_destroy(open);
    game_destroy(nearly);
}
END_TEST

START_TEST(closing_a_loop_flashes_and_the_flash_passes)
{
    Game *game = coil_scene(0.9f, 1);
    const int before = count_pixels(game, is_white);
    close_loop(game);
    ck_assert_int_gt(count_pixels(game, is_white), before + 60);
    game->current.tick += 2 * TICK_RATE;
    ck_assert_int_le(count_pixels(game, is_white), before + 5);
    game_destroy(game);
}
END_TEST

START_TEST(the_whole_catch_is_drawn_and_goes_into_the_mouth_one_by_one)
{
    Game *game = coil_scene(0.9f, 1);
    Snapshot *snapshot = &game->current;
    close_loop(game);
    const Event *coil = &snapshot->events.items[snapshot->events.count - 1];
    FishPose fish[MAX_CAUGHT_SHOWN];
    int left = coil_cue_caught_fish(game->stage, snapshot, coil, fish);
    ck_assert_int_eq(left, 5);
    for (int tick = 0; tick < TICK_RATE; tick++) {
        const Vec3 foremost = fish[0].position;
        snapshot->tick++;
        const int now = coil_cue_caught_fish(game->stage, snapshot, coil, fish);
        ck_assert(now == left || (now == left - 1 && vec3_distance(foremost, head_of(game)) < 1));
        left = now;
    }
    ck_assert_int_eq(left, 0);
    game_destroy(game);
}
END_TEST

SUITE(draw_overlay_coil_cue, prey_is_bright_only_in_the_players_lane_but_shows_in_every_lane,
      a_loop_is_tinted_once_it_nearly_closes_round_prey,
      closing_a_loop_flashes_and_the_flash_passes,
      the_whole_catch_is_drawn_and_goes_into_the_mouth_one_by_one)
