#include "base/fft_noise.h"

#include "base/memory.h"

typedef struct {
    double real, imaginary;
} Complex;

/* Writes to `out` the sums of the `count` waves whose strengths lie `stride` apart in `in`. Those
 * of even and of odd frequency are summed apart; the odd ones then only need turning. */
static void sum_waves(Complex *out, const Complex *in, int count, int stride)
{
    if (count == 1) {
        *out = *in;
        return;
    }
    const int half = count / 2;
    sum_waves(out, in, half, 2 * stride);
    sum_waves(out + half, in + stride, half, 2 * stride);
    for (int k = 0; k < half; k++) {
        const double across = (double)cosine(PI * (float)k / (float)half);
        const double up = (double)sine(PI * (float)k / (float)half);
        const Complex even = out[k];
        const Complex odd = {out[k + half].real * across - out[k + half].imaginary * up,
                             out[k + half].real * up + out[k + half].imaginary * across};
        out[k] = (Complex){even.real + odd.real, even.imaginary + odd.imaginary};
        out[k + half] = (Complex){even.real - odd.real, even.imaginary - odd.imaginary};
    }
}

/* Sums each column, and lays it down as a row. Twice over, that is the whole transform. */
static void sum_columns(Complex *out, const Complex *in, int side)
{
    for (int i = 0; i < side; i++)
        sum_waves(out + i * side, in + i, side, side);
}

/* Near enough to a bell curve. */
static float draw_bell(Rng *rng)
{
    const Vec3 draws = rng_in_cube(rng);
    return draws.x + draws.y + draws.z;
}

static void choose_waves(Complex *waves, int side, float period, float falloff, Rng *rng)
{
    const float lowest = clamp((float)side / period, 1, (float)side);
    for (int i = 1; i < side * side; i++) {
        const int u = int_min(i % side, side - i % side);
        const int v = int_min(i / side, side - i / side);
        const float height = power(float_max(sqrtf((float)(u * u + v * v)) / lowest, 1), -falloff);
        waves[i].real = (double)(height * draw_bell(rng));
        waves[i].imaginary = (double)(height * draw_bell(rng));
    }
}

FftNoise fft_noise_create(int size, float period, float falloff, Rng rng)
{
    int side = 2;
    while (side < size)
        side *= 2;
    const int count = side * side;
    Complex *waves = memory_zeroed(2 * count, sizeof *waves);
    choose_waves(waves, side, period, falloff, &rng);
    sum_columns(waves + count, waves, side);
    sum_columns(waves, waves + count, side);

    double low = 0;
    double high = 0;
    for (int i = 0; i < count; i++) {
        low = fmin(low, waves[i].real);
        high = fmax(high, waves[i].real);
    }
    const FftNoise spectrum = {side, memory_zeroed(count, sizeof(float))};
    for (int i = 0; i < count && high > low; i++)
        spectrum.values[i] = (float)(2 * (waves[i].real - low) / (high - low) - 1);
    free(waves);
    return spectrum;
}

void fft_noise_destroy(FftNoise *spectrum)
{
    free(spectrum->values);
}

float fft_noise_at(const FftNoise *spectrum, int x, int y)
{
    const unsigned last = (unsigned)spectrum->side - 1;
    return spectrum->values[((unsigned)y & last) * (last + 1) + ((unsigned)x & last)];
}
