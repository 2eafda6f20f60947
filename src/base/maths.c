/* Deterministic sine, arctangent and power, from series and square roots. */
#include "base/maths.h"

/* Doubles keep the range reduction of a large angle accurate, and are as portable as floats. */
static const double HALF_TURN = 3.141592653589793;

static double wrap(double angle)
{
    /* Most angles are already in range, and this saves them a division and a call. */
    if (fabs(angle) < 3)
        return angle;
    return angle - 2 * HALF_TURN * floor(angle / (2 * HALF_TURN) + 0.5);
}

/* Reduces the angle to within a quarter turn of zero, where the Taylor series converges quickly. */
static double series_sine(double angle)
{
    double x = wrap(angle);
    if (fabs(x) > HALF_TURN / 2)
        x = (x > 0 ? HALF_TURN : -HALF_TURN) - x;
    const double s = x * x;
    const double tail = 1 / 362880.0 - s * (1 / 39916800.0);
    return x * (1 - s * (1 / 6.0 - s * (1 / 120.0 - s * (1 / 5040.0 - s * tail))));
}

float sine(float angle)
{
    return (float)series_sine((double)angle);
}

float cosine(float angle)
{
    return (float)series_sine((double)angle + HALF_TURN / 2);
}

float wrap_angle(float angle)
{
    return (float)wrap((double)angle);
}

/* The slope must be from 0 to 1. Halving the angle first makes Gregory's series converge
 * quickly. */
static double series_arctangent(double slope)
{
    const double t = slope / (1 + sqrt(1 + slope * slope));
    double sum = 0;
    for (int n = 15; n > 0; n -= 2)
        sum = 1.0 / n - t * t * sum;
    return 2 * t * sum;
}

float arctangent(float y, float x)
{
    const double rise = fabs((double)y);
    const double run = fabs((double)x);
    if (rise == 0 && run == 0)
        return 0;
    double angle =
        rise > run ? HALF_TURN / 2 - series_arctangent(run / rise) : series_arctangent(rise / run);
    if (x < 0)
        angle = HALF_TURN - angle;
    return (float)(y < 0 ? -angle : angle);
}

/* Each bit of the exponent's fraction stands for one more square root of the base. */
float power(float base, float exponent)
{
    double factor = exponent < 0 ? 1 / (double)base : (double)base;
    double remaining = fabs((double)exponent);
    double result = 1;
    for (int whole = (int)remaining; whole > 0; whole--)
        result *= factor;
    remaining -= floor(remaining);
    for (int bit = 0; bit < 30 && remaining > 0; bit++) {
        factor = sqrt(factor);
        remaining *= 2;
        result *= remaining >= 1 ? factor : 1;
        remaining -= floor(remaining);
    }
    return (float)result;
}
