#include "base/noise.h"
#include "base/rng.h"
#include "support/suite.h"

START_TEST(seeds_shuffle_as_godot_does)
{
    Noise noise;
    noise_init(&noise, 0, (NoiseShape){20, 4, 0.8f, 2});
    ck_assert_mem_eq(noise.permutations[0], ((uint8_t[]){234, 66, 26, 18, 34, 10, 62, 136}), 8);
    ck_assert_float_eq_tol(noise_simplex_2d(&noise, 1, 1), 0.160913f, 2e-5f);
    noise_init(&noise, -1, (NoiseShape){20, 1, 0.5f, 2});
    ck_assert_mem_eq(noise.permutations[0], ((uint8_t[]){72, 13, 28, 180, 1, 208, 131, 11}), 8);
}
END_TEST

START_TEST(noise_is_bounded_smooth_and_not_flat)
{
    Noise noise;
    noise_init(&noise, INT32_MAX, (NoiseShape){8, 3, 0.5f, 2});
    Rng rng = rng_seeded(2, 0);
    float farthest = 0;
    for (int i = 0; i < 1000; i++) {
        const Vec3 at = rng_in_box(&rng, vec3(-300, -300, -300), vec3(300, 300, 300));
        const float value = noise_simplex_3d(&noise, at);
        ck_assert_float_eq_tol(noise_simplex_3d(&noise, vec3_add_scaled(at, VEC3_UP, 0.01f)), value,
                               0.01f);
        farthest = float_max(farthest, fabsf(value));
    }
    ck_assert(farthest > 0.4f && farthest < 1);
}
END_TEST

START_TEST(perlin_noise_is_zero_on_its_grid_and_smooth_between)
{
    Noise noise;
    noise_init(&noise, 5, (NoiseShape){8, 1, 0.5f, 2});
    Rng rng = rng_seeded(2, 0);
    float farthest = 0;
    for (int i = 0; i < 1000; i++) {
        const Vec3 at = rng_in_box(&rng, vec3(-300, -300, 0), vec3(300, 300, 0));
        const float value = noise_perlin(&noise, at.x, at.y);
        ck_assert_float_eq(noise_perlin(&noise, 8 * floorf(at.x), 8 * floorf(at.y)), 0);
        ck_assert_float_eq_tol(noise_perlin(&noise, at.x + 0.01f, at.y), value, 0.005f);
        farthest = float_max(farthest, fabsf(value));
    }
    ck_assert(farthest > 0.6f && farthest <= 1);
}
END_TEST

SUITE(base_noise, seeds_shuffle_as_godot_does, noise_is_bounded_smooth_and_not_flat,
      perlin_noise_is_zero_on_its_grid_and_smooth_between)
