/* base/maths.h: scalar helpers, and deterministic trigonometry, which gives the same bits on every
 * machine.
 *
 * C libraries round sin, pow and the like differently, so nothing that reaches a trace or a
 * pixel may call them. Square roots, floors and the four arithmetic operations give the same result
 * everywhere, and are safe to use. Angles are in radians. */
#ifndef EELTANK_BASE_MATHS_H
#define EELTANK_BASE_MATHS_H
#include <math.h>

#define PI 3.14159265f
#define TAU 6.28318531f
#define DEGREE 0.0174532925f
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#if defined(__GNUC__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

/* sine() and cosine() are accurate to 1e-6, for angles of up to a few thousand turns. */
float sine(float angle);
float cosine(float angle);
/* Returns the angle of the point (x, y) from -PI to PI, like atan2. It is zero at the origin. */
float arctangent(float y, float x);
/* Returns the equivalent angle from -PI to PI. */
float wrap_angle(float angle);
/* Like pow, for a base above zero. The relative error is under 1e-6 if the result fits a
 * float. */
float power(float base, float exponent);

/* A phasor is an angle as a point on the unit circle, so that subtracting angles needs no sine. */
typedef struct {
    float cosine, sine;
} Phasor;

static inline Phasor phasor_of(float angle)
{
    return (Phasor){cosine(angle), sine(angle)};
}

static inline Phasor phasor_sub(Phasor a, Phasor b)
{
    return (Phasor){a.cosine * b.cosine + a.sine * b.sine, a.sine * b.cosine - a.cosine * b.sine};
}

static inline float float_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high)
{
    return float_min(float_max(value, low), high);
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

/* Linear interpolation (lerp): returns `from` when t is 0, and `to` when t is 1. */
static inline float mix(float from, float to, float t)
{
    return from + (to - from) * t;
}

/* Eases from 0 at `from` to 1 at `to`, and is clamped beyond. Either may be the larger. */
static inline float smoothstep(float from, float to, float value)
{
    const float t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

/* Moves `value` toward `goal` by no more than `step`. */
static inline float move_toward(float value, float goal, float step)
{
    return value + clamp(goal - value, -step, step);
}

static inline float fract(float value)
{
    return value - floorf(value);
}
#endif
