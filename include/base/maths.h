/* base/maths.h: scalar helpers, and trigonometry that gives the same bits on every machine.
 *
 * C libraries round sine and its kin differently, so nothing that reaches a trace or a pixel may
 * call them. Square roots, floors and the four operations are exact everywhere, and are free to
 * use. Angles are in radians. */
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

/* Each is within 1e-6 of the truth, for angles of up to a few thousand turns. */
float sine(float angle);
float cosine(float angle);
/* The angle of the point (x, y), from -PI to PI; zero at the origin. */
float arctangent(float y, float x);
/* The same direction, from -PI to PI. */
float wrap_angle(float angle);
/* For a base above zero. It is within a millionth of the truth, where that fits a float. */
float power(float base, float exponent);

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

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Eases from 0 at `from` to 1 at `to`, which may lie on either side of it. */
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
