#include "base/fft_noise.h"
#include "support/suite.h"

/* Returns the power at one frequency, by a direct discrete Fourier transform. */
static double power_of(const FftNoise *field, int u, int v)
{
    double real = 0;
    double imaginary = 0;
    for (int y = 0; y < field->side; y++) {
        for (int x = 0; x < field->side; x++) {
            const double angle = 2 * M_PI * (u * x + v * y) / field->side;
            real += fft_noise_at(field, x, y) * cos(angle);
            imaginary += fft_noise_at(field, x, y) * sin(angle);
        }
    }
    return real * real + imaginary * imaginary;
}

START_TEST(amplitude_falls_with_frequency_to_the_power_of_the_falloff)
{
    for (int falloff = 1; falloff <= 2; falloff++) {
        double powers[2] = {0};
        for (int seed = 0; seed < 60; seed++) {
            FftNoise field = fft_noise_create(30, 32, (float)falloff, rng_seeded(seed, 0));
            powers[0] += power_of(&field, 2, 0) + power_of(&field, 0, 2);
            powers[1] += power_of(&field, 8, 0) + power_of(&field, 0, 8);
            fft_noise_destroy(&field);
        }
        ck_assert_double_eq_tol(log(powers[0] / powers[1]) / log(4) / 2, falloff, 0.15);
    }
}
END_TEST

START_TEST(the_noise_spans_its_whole_range_and_tiles)
{
    FftNoise field = fft_noise_create(50, 20, 2, rng_seeded(1, 0));
    ck_assert_int_eq(field.side, 64);
    float low = 0;
    float high = 0;
    for (int i = 0; i < 64 * 64; i++) {
        low = float_min(low, field.values[i]);
        high = float_max(high, field.values[i]);
    }
    ck_assert(low == -1 && high == 1);
    ck_assert_float_eq(fft_noise_at(&field, -1, 70), fft_noise_at(&field, 63, 6));
    fft_noise_destroy(&field);
}
END_TEST

SUITE(base_fft_noise, amplitude_falls_with_frequency_to_the_power_of_the_falloff,
      the_noise_spans_its_whole_range_and_tiles)
