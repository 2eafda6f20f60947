/* Shots files, for --shots. */
#include "format/shots.h"
#include "support/suite.h"

static Shots shots_of(const char *text)
{
    write_text("shots", text);
    Shots shots;
    Error error;
    ck_assert_msg(shots_load(&shots, "shots", CAMERA_ISO, &error), "%s", error.text);
    return shots;
}

START_TEST(values_ease_between_lines_and_hold_until_a_cut)
{
    Shots shots = shots_of("0 iso yaw=0 zoom=1\n4 yaw=60 # closer\n6 cut chase\n"
                           "9 Cut FREE at = 25, 12, 30 look=eel fov=35\n13 linear fov=20\n");
    const Shot easing = shots_camera(&shots, 1);
    ck_assert_float_eq_tol(easing.blend, 0.15625f, 1e-6f);
    ck_assert_float_eq(easing.to.yaw, 60);
    ck_assert_float_eq(easing.to.zoom, 1);
    ck_assert_int_eq(shots_camera(&shots, 5.99).to.kind, CAMERA_ISO);
    ck_assert_int_eq(shots_camera(&shots, 6).from.kind, CAMERA_CHASE);
    ck_assert(!shots_camera(&shots, 6).from.has_yaw);
    ck_assert_float_eq(shots_camera(&shots, 10).blend, 0.25f);
    const Shot last = shots_camera(&shots, 99);
    ck_assert_float_eq(last.from.position.z, 30);
    ck_assert_float_eq(last.from.fov, 20);
    ck_assert_int_eq(last.from.look, LOOK_AT_EEL);
    ck_assert_double_eq(shots_duration(&shots), 13);
    shots_release(&shots);
}
END_TEST

START_TEST(game_time_is_the_integral_of_the_speed)
{
    Shots shots = shots_of("1 speed=2\n2 speed=0\n3 cut speed=0.25\n3 speed=4\n5 linear speed=1\n");
    double sum = 0;
    for (int step = 0; step < 7000; step++) {
        ck_assert_double_eq_tol(shots_game_time(&shots, step / 1000.0), sum, 1e-5);
        sum += shots_speed(&shots, (step + 0.5) / 1000) / 1000;
    }
    ck_assert_double_eq_tol(sum, 1.5 + 1 + 0 + 5 + 2, 1e-5);
    shots_release(&shots);
}
END_TEST

START_TEST(a_bad_line_is_named)
{
    static const char *const cases[][2] = {
        {"0 iso\n1 zom=2", "shots:2: \"zom\" is not"},
        {"0 iso\n1 zom=2", "did you mean \"zoom\""},
        {"iso", "shots:1: the time is \"iso\""},
        {"2 iso\n1 chase", "shots:2: the time 1 is earlier"},
        {"0 iso fov=30", "the iso camera has no fov"},
        {"0 yaw 30", "yaw needs a value"},
        {"0 yaw=1 yaw=2", "yaw is given twice"},
        {"0 iso chase", "both iso and chase"},
        {"0 free at=1,2", "at is \"1,2\"; expected X,Y,Z"},
        {"0 free at=1,2,3 look=eel yaw=4", "at and look already aim"},
        {"0 speed=-1", "speed is \"-1\""},
        {"# nothing", "shots: there are no shots"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Shots shots;
        Error error;
        write_text("shots", cases[i][0]);
        ck_assert(!shots_load(&shots, "shots", CAMERA_ISO, &error));
        assert_contains(error.text, cases[i][1]);
        shots_release(&shots);
    }
}
END_TEST

SUITE(format_shots, values_ease_between_lines_and_hold_until_a_cut,
      game_time_is_the_integral_of_the_speed, a_bad_line_is_named)
