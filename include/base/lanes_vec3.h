/* base/lanes_vec3.h: SIMD versions of base/maths.h and base/vec3.h, for LANES values at once. */
#ifndef EELTANK_BASE_LANES_VEC3_H
#define EELTANK_BASE_LANES_VEC3_H
#include "base/lanes.h"
#include "base/mat4.h"

/* Clamps to the range from 0 to 1. NaN becomes 0. */
LANES_INLINE Floats floats_saturate(Floats value)
{
    return floats_min(floats_max(value, floats_of(0)), floats_of(1));
}

/* Rises linearly from 0 at `from` to 1 at `to`, and is clamped beyond. Either may be the larger. */
LANES_INLINE Floats floats_ramp(float from, float to, Floats value)
{
    return floats_saturate((value - from) * (1 / (to - from)));
}

LANES_INLINE Floats floats_smoothstep(float from, float to, Floats value)
{
    const Floats t = floats_ramp(from, to, value);
    return t * t * (3.0f - 2.0f * t);
}

LANES_INLINE Floats floats_mix(Floats from, Floats to, Floats t)
{
    return from + (to - from) * t;
}

/* Approximates a sine with two parabolas. The angle is in turns, not radians. */
LANES_INLINE Floats floats_fast_sine(Floats turns)
{
    const Floats t = turns - floats_from_ints(floats_round(turns));
    return t * (8.0f - 16.0f * floats_abs(t));
}

typedef struct {
    Floats x, y, z;
} Vec3s;

LANES_INLINE Vec3s vec3s(Floats x, Floats y, Floats z)
{
    const Vec3s v = {x, y, z};
    return v;
}

LANES_INLINE Vec3s vec3s_of(Vec3 v)
{
    return vec3s(floats_of(v.x), floats_of(v.y), floats_of(v.z));
}

LANES_INLINE Vec3s vec3s_add(Vec3s a, Vec3s b)
{
    return vec3s(a.x + b.x, a.y + b.y, a.z + b.z);
}

LANES_INLINE Vec3s vec3s_sub(Vec3s a, Vec3s b)
{
    return vec3s(a.x - b.x, a.y - b.y, a.z - b.z);
}

LANES_INLINE Vec3s vec3s_multiply(Vec3s a, Vec3s b)
{
    return vec3s(a.x * b.x, a.y * b.y, a.z * b.z);
}

LANES_INLINE Vec3s vec3s_scale(Vec3s v, Floats factor)
{
    return vec3s(v.x * factor, v.y * factor, v.z * factor);
}

/* Returns from + direction * distance. */
LANES_INLINE Vec3s vec3s_add_scaled(Vec3s from, Vec3 direction, Floats distance)
{
    return vec3s_add(from, vec3s_scale(vec3s_of(direction), distance));
}

LANES_INLINE Vec3s vec3s_mix(Vec3s from, Vec3s to, Floats t)
{
    return vec3s_add(from, vec3s_scale(vec3s_sub(to, from), t));
}

LANES_INLINE Vec3s vec3s_select(Ints mask, Vec3s yes, Vec3s no)
{
    return vec3s(floats_select(mask, yes.x, no.x), floats_select(mask, yes.y, no.y),
                 floats_select(mask, yes.z, no.z));
}

LANES_INLINE Floats vec3s_dot(Vec3s a, Vec3s b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Returns the coordinate of mat4_apply() that this row of the matrix gives. */
LANES_INLINE Floats vec3s_apply_row(const Vec4 *row, Vec3s point)
{
    return row->x * point.x + row->y * point.y + row->z * point.z + row->w;
}

LANES_INLINE Vec3s vec3s_normalize(Vec3s v)
{
    return vec3s_scale(v, 1.0f / floats_sqrt(vec3s_dot(v, v) + 1e-12f));
}
#endif
