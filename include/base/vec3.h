/* base/vec3.h: points, directions and colours. Space is right-handed, and y is up. */
#ifndef EELTANK_BASE_VEC3_H
#define EELTANK_BASE_VEC3_H
#include "base/maths.h"

typedef struct {
    float x, y, z;
} Vec3;

typedef struct {
    Vec3 centre;
    float radius;
} Sphere;

static inline Vec3 vec3(float x, float y, float z)
{
    const Vec3 v = {x, y, z};
    return v;
}

#define VEC3_UP vec3(0, 1, 0)

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec3_scale(Vec3 v, float factor)
{
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

/* Returns from + direction * distance. */
static inline Vec3 vec3_add_scaled(Vec3 from, Vec3 direction, float distance)
{
    return vec3_add(from, vec3_scale(direction, distance));
}

static inline Vec3 vec3_mix(Vec3 from, Vec3 to, float t)
{
    return vec3_add_scaled(from, vec3_sub(to, from), t);
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float vec3_length(Vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

static inline float vec3_distance(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

/* Returns `v` scaled to unit length, or `fallback` if it is too short to have a direction. */
static inline Vec3 vec3_normalize_or(Vec3 v, Vec3 fallback)
{
    const float length = vec3_length(v);
    return length > 1e-6f ? vec3_scale(v, 1 / length) : fallback;
}

static inline Vec3 vec3_normalize(Vec3 v)
{
    return vec3_normalize_or(v, vec3(0, 0, 0));
}

/* Returns `v`, shortened if it is longer than `max_length`, which must be above zero. */
static inline Vec3 vec3_clamp_length(Vec3 v, float max_length)
{
    return vec3_scale(v, max_length / float_max(vec3_length(v), max_length));
}

/* Returns `v` with y set to zero. */
static inline Vec3 vec3_horizontal(Vec3 v)
{
    return vec3(v.x, 0, v.z);
}

/* Returns the distance as seen from above, ignoring y. */
static inline float vec3_horizontal_distance(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_horizontal(vec3_sub(a, b)));
}

/* Returns a unit vector. A yaw of zero faces +x and grows to the left, toward -z. Pitch grows
 * upward. */
static inline Vec3 vec3_heading(float yaw, float pitch)
{
    const float horizontal = cosine(pitch);
    return vec3(horizontal * cosine(yaw), sine(pitch), -horizontal * sine(yaw));
}

static inline float vec3_yaw(Vec3 v)
{
    return arctangent(-v.z, v.x);
}

static inline float vec3_pitch(Vec3 v)
{
    return arctangent(v.y, vec3_length(vec3_horizontal(v)));
}

/* Converts a colour written as 0xRRGGBB to red, green and blue from 0 to 1. */
static inline Vec3 vec3_rgb(unsigned long hex)
{
    return vec3((float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255,
                (float)(hex & 255) / 255);
}
#endif
