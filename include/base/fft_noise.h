/* base/fft_noise.h: noise by spectral synthesis. Each frequency gets a random amplitude, and an
 * inverse fast Fourier transform (FFT) sums the waves. */
#ifndef EELTANK_BASE_FFT_NOISE_H
#define EELTANK_BASE_FFT_NOISE_H
#include "base/rng.h"

/* A square grid of values from -1 to 1, which tiles in both directions. It owns `values`. */
typedef struct {
    int side; /* a power of two */
    float *values;
} FftNoise;

/* Creates noise whose side is at least `size`. A wave's amplitude falls as its frequency to the
 * power of `falloff`: 1 is jagged, and 3 is smooth. Waves longer than `period` cells have the
 * amplitude of that one. */
FftNoise fft_noise_create(int size, float period, float falloff, Rng rng);
void fft_noise_destroy(FftNoise *noise);
/* Returns one cell's value. Coordinates outside the grid wrap around. */
float fft_noise_at(const FftNoise *noise, int x, int y);
#endif
