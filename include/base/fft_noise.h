/* base/fft_noise.h: noise made by choosing the strength of each of its waves, and summing them all
 * with a fast Fourier transform. */
#ifndef EELTANK_BASE_FFT_NOISE_H
#define EELTANK_BASE_FFT_NOISE_H
#include "base/rng.h"

/* A square of values from -1 to 1, which repeats in both directions. */
typedef struct {
    int side; /* a power of two */
    float *values;
} FftNoise;

/* Its side is at least `size`. The height of a wave falls as its frequency to the power of
 * `falloff`: 1 is jagged, and 3 smooth. Waves longer than `period` are no higher than that one. */
FftNoise fft_noise_create(int size, float period, float falloff, Rng rng);
void fft_noise_destroy(FftNoise *spectrum);
float fft_noise_at(const FftNoise *spectrum, int x, int y);
#endif
