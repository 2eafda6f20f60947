#include "draw/daylight.h"
#include "support/games.h"
#include "support/suite.h"

START_TEST(the_light_goes_round_the_clock_without_a_jump)
{
    const LightSettings light = {.day = 100, .hour = 12};
    Daylight last = daylight_of(&light, &(Snapshot){0});
    ck_assert(last.night == 0 && vec3_distance(last.color, vec3(1, 1, 1)) == 0);
    ck_assert_float_eq(daylight_of(&light, &(Snapshot){.tick = 150 * TICK_RATE}).night, 1);
    for (int tick = 1; tick < 200 * TICK_RATE; tick++) {
        const Daylight now = daylight_of(&light, &(Snapshot){.tick = tick});
        if (vec3_distance(now.color, last.color) > 0.005f)
            ck_abort_msg("it jumps at hour %g", now.hour);
        last = now;
    }
}
END_TEST

static long brightness_with(const char *settings)
{
    Game *game = game_create(scene_with("reef", settings), 1);
    const View view = plain_view(80, 48);
    Framebuffer picture = picture_of(game, &view, 1, simd_default());
    long sum = 0;
    for (int i = 0; i < 80 * 48; i++)
        sum += pixel_green(picture.pixels[i]);
    framebuffer_release(&picture);
    game_destroy(game);
    return sum;
}

START_TEST(the_night_is_dark_but_not_black)
{
    const long day = brightness_with("light.hour=12");
    const long night = brightness_with("light.hour=0");
    ck_assert(night < day * 7 / 10 && night > day * 3 / 10);
}
END_TEST

SUITE(draw_daylight, the_light_goes_round_the_clock_without_a_jump, the_night_is_dark_but_not_black)
