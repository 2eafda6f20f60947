#include "draw/marker.h"
#include "support/suite.h"
#include "support/tanks.h"

static bool is_red(Pixel pixel)
{
    return pixel_red(pixel) > 130 && pixel_red(pixel) > 2 * pixel_green(pixel);
}

static bool is_pale(Pixel pixel)
{
    return pixel_red(pixel) > 200 && pixel_green(pixel) > 190 && pixel_blue(pixel) > 130;
}

static int count_near(const Framebuffer *picture, float x, float y, int reach,
                      bool (*wanted)(Pixel))
{
    int count = 0;
    for (int row = int_max((int)y - reach, 0); row <= int_min((int)y + reach, picture->height - 1);
         row++)
        for (int column = int_max((int)x - reach, 0);
             column <= int_min((int)x + reach, picture->width - 1); column++)
            count += wanted(picture->pixels[row * picture->width + column]);
    return count;
}

START_TEST(in_a_small_terminal_the_head_and_each_fish_show_where_they_are)
{
    View view = plain_view(80, 46);
    view.cues = true;
    for (int seed = 1; seed <= 10; seed++) {
        Game *game = classic_with(seed, "eel.segments=4");
        Framebuffer picture = picture_of(game, &view, 1, simd_default());
        const Lens lens = camera_lens(game->stage, &game->now, &view);
        float x = 0;
        float y = 0;
        ck_assert(camera_locate(&lens, &view, head_of(game), &x, &y));
        ck_assert_int_ge(count_near(&picture, x, y, 2, is_pale), 3);
        for (int i = 0; i < game->now.fish.count; i++) {
            ck_assert(camera_locate(&lens, &view, game->now.fish.items[i].position, &x, &y));
            ck_assert_int_ge(count_near(&picture, x, y, 3, is_red), 2);
        }
        framebuffer_release(&picture);
        game_destroy(game);
    }
}
END_TEST

START_TEST(prey_are_the_only_red_things)
{
    Game *game = classic_with(1, NO_FISH);
    for (int width = 80; width <= 720; width *= 3) {
        const View view = plain_view(width, width * 9 / 16);
        Framebuffer picture = picture_of(game, &view, 2, simd_default());
        ck_assert_int_eq(count_near(&picture, 0, 0, width, is_red), 0);
        framebuffer_release(&picture);
    }
    game_destroy(game);
}
END_TEST

START_TEST(the_eel_darkens_the_sand_straight_below_it)
{
    const View view = plain_view(320, 180);
    Game *games[] = {classic_with(1, NO_FISH), classic_with(1, NO_FISH "|eel.count=0")};
    const Lens lens = camera_lens(games[0]->stage, &games[0]->now, &view);
    Vec3 below = head_of(games[0]);
    below.y = terrain_height(&games[0]->stage->terrain, below.x, below.z);
    float x = 0;
    float y = 0;
    ck_assert(camera_locate(&lens, &view, below, &x, &y));
    int greens[2];
    for (int i = 0; i < 2; i++) {
        Framebuffer picture = picture_of(games[i], &view, 1, simd_default());
        greens[i] = pixel_green(picture.pixels[(int)y * view.width + (int)x]);
        framebuffer_release(&picture);
        game_destroy(games[i]);
    }
    ck_assert_int_lt(greens[0], greens[1] * 3 / 4);
}
END_TEST

START_TEST(the_marker_says_where_the_nearest_prey_is)
{
    static const char *const settings[] = {"fish.red.at=25 19 17", "fish.red.at=25 13 17",
                                           "fish.red.at=25 7 17"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        char all[128];
        snprintf(all, sizeof all, "eel.at=20 12 17|fish.red.count=1|%s", settings[i]);
        Game *game = classic_with(1, all);
        ck_assert_int_eq(marker_find(game->stage, &game->now, 0).height, PREY_ABOVE + i);
        game_destroy(game);
    }
}
END_TEST

START_TEST(a_picture_owes_nothing_to_earlier_ones_or_to_the_machine)
{
    Game *game = classic_with(2, "fish.blue.count=9");
    Workers *workers = workers_create(1);
    Painter *painter = painter_create(game->stage, workers, SIMD_SCALAR);
    Framebuffer expected = {0};
    View view = plain_view(80, 46);
    painter_paint(painter, run_for(game, 30), &view, &expected);
    view = plain_view(403, 227);
    view.samples = 1;
    painter_paint(painter, run_for(game, 120), &view, &expected);
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        if (simd_available(simd)) {
            Framebuffer picture = picture_of(game, &view, 3, simd);
            ck_assert_msg(same_picture(&picture, &expected), "%s differs", simd_name(simd));
            framebuffer_release(&picture);
        }
    }
    framebuffer_release(&expected);
    painter_destroy(painter);
    workers_destroy(workers);
    game_destroy(game);
}
END_TEST

SUITE(draw_painter, in_a_small_terminal_the_head_and_each_fish_show_where_they_are,
      prey_are_the_only_red_things, the_eel_darkens_the_sand_straight_below_it,
      the_marker_says_where_the_nearest_prey_is,
      a_picture_owes_nothing_to_earlier_ones_or_to_the_machine)
