/* Spectral synthesis: a random spectrum, and the two-dimensional inverse FFT that makes it
 * noise. */
#include "base/fft_noise.h"

#include "base/memory.h"

typedef struct {
    double real, imaginary;
} Complex;

/* The radix-2 Cooley-Tukey FFT. It writes to `out` the sums of the `count` waves whose amplitudes
 * lie `stride` apart in `in`. Even and odd frequencies are transformed separately, and the odd
 * results are then rotated by the twiddle factors. */
static void inverse_fft(Complex *out, const Complex *in, int count, int stride)
{
    if (count == 1) {
        *out = *in;
        return;
    }
    const int half = count / 2;
    inverse_fft(out, in, half, 2 * stride);
    inverse_fft(out + half, in + stride, half, 2 * stride);
    for (int k = 0; k < half; k++) {
        const double cos_k = (double)cosine(PI * (float)k / (float)half);
        const double sin_k = (double)sine(PI * (float)k / (float)half);
        const Complex even = out[k];
        const Complex odd = {out[k + half].real * cos_k - out[k + half].imaginary * sin_k,
                             out[k + half].real * sin_k + out[k + half].imaginary * cos_k};
        out[k] = (Complex){even.real + odd.real, even.imaginary + odd.imaginary};
        out[k + half] = (Complex){even.real - odd.real, even.imaginary - odd.imaginary};
    }
}

/* Transforms each column and stores it as a row. Doing that twice is the whole 2D transform. */
static void fft_columns(Complex *out, const Complex *in, int side)
{
    for (int i = 0; i < side; i++)
        inverse_fft(out + i * side, in + i, side, side);
}

/* The sum of three uniform numbers is close enough to a normal distribution. */
static float random_gaussian(Rng *rng)
{
    const Vec3 draws = rng_in_cube(rng);
    return draws.x + draws.y + draws.z;
}

static void fill_spectrum(Complex *waves, int side, float period, float falloff, Rng *rng)
{
    const float lowest = clamp((float)side / period, 1, (float)side);
    for (int i = 1; i < side * side; i++) {
        const int u = int_min(i % side, side - i % side);
        const int v = int_min(i / side, side - i / side);
        const float amplitude =
            power(float_max(sqrtf((float)(u * u + v * v)) / lowest, 1), -falloff);
        waves[i].real = (double)(amplitude * random_gaussian(rng));
        waves[i].imaginary = (double)(amplitude * random_gaussian(rng));
    }
}

FftNoise fft_noise_create(int size, float period, float falloff, Rng rng)
{
    int side = 2;
    while (side < size)
        side *= 2;
    const int count = side * side;
    Complex *waves = memory_zeroed(2 * count, sizeof *waves);
    fill_spectrum(waves, side, period, falloff, &rng);
    fft_columns(waves + count, waves, side);
    fft_columns(waves, waves + count, side);

    double low = 0;
    double high = 0;
    for (int i = 0; i < count; i++) {
        low = fmin(low, waves[i].real);
        high = fmax(high, waves[i].real);
    }
    const FftNoise noise = {side, memory_zeroed(count, sizeof(float))};
    for (int i = 0; i < count && high > low; i++)
        noise.values[i] = (float)(2 * (waves[i].real - low) / (high - low) - 1);
    free(waves);
    return noise;
}

void fft_noise_destroy(FftNoise *noise)
{
    free(noise->values);
}

float fft_noise_at(const FftNoise *noise, int x, int y)
{
    const unsigned last = (unsigned)noise->side - 1;
    return noise->values[((unsigned)y & last) * (last + 1) + ((unsigned)x & last)];
}
