#include "base/mat4.h"
#include "base/rng.h"
#include "support/suite.h"

START_TEST(trigonometry_agrees_with_the_c_library)
{
    Rng rng = rng_seeded(1, 0);
    for (int i = 0; i < 3000; i++) {
        const Vec3 drawn = rng_in_box(&rng, vec3(-9000, -5, -5), vec3(9000, 5, 5));
        ck_assert_double_eq_tol(sine(drawn.x), sin((double)drawn.x), 1e-6);
        ck_assert_double_eq_tol(cosine(drawn.x), cos((double)drawn.x), 1e-6);
        ck_assert_double_eq_tol(arctangent(drawn.y, drawn.z), atan2f(drawn.y, drawn.z), 1e-6);
    }
    ck_assert_float_eq(arctangent(0, 0), 0);
}
END_TEST

START_TEST(a_heading_gives_back_its_yaw_and_pitch)
{
    const Vec3 heading = vec3_heading(2.5f, -0.7f);
    ck_assert_float_eq_tol(vec3_yaw(heading), 2.5f, 1e-5f);
    ck_assert_float_eq_tol(vec3_pitch(heading), -0.7f, 1e-5f);
    /* Left of +x, with y up, is -z. */
    ck_assert_float_lt(vec3_heading(0.1f, 0).z, 0);
}
END_TEST

START_TEST(perspective_puts_near_and_far_at_the_ends_of_clip_space)
{
    const Basis eye = basis_facing(vec3(1, 2, 3), vec3(1, -1, 2));
    const Mat4 matrix = mat4_perspective(&eye, 0.5f, 0.25f, 1, 9);
    const Vec4 near = mat4_apply(&matrix, basis_point(&eye, 1, 0.5f, 0));
    const Vec4 far = mat4_apply(&matrix, basis_point(&eye, 9, 0, 2.25f));
    ck_assert_float_eq_tol(near.z / near.w, -1, 1e-5f);
    ck_assert_float_eq_tol(near.x / near.w, 1, 1e-5f);
    ck_assert_float_eq_tol(far.z / far.w, 1, 1e-5f);
    ck_assert_float_eq_tol(far.y / far.w, 1, 1e-5f);
}
END_TEST

START_TEST(powers_agree_with_the_c_library)
{
    for (int i = 1; i < 200; i++) {
        const float base = 0.37f * (float)i;
        const float exponent = 0.061f * (float)(i - 100);
        ck_assert_double_eq_tol(power(base, exponent) / pow((double)base, (double)exponent), 1,
                                1e-6);
    }
}
END_TEST

SUITE(base_maths, trigonometry_agrees_with_the_c_library, a_heading_gives_back_its_yaw_and_pitch,
      perspective_puts_near_and_far_at_the_ends_of_clip_space, powers_agree_with_the_c_library)
