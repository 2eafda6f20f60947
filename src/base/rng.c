/* The SplitMix64 generator: a counter, passed through a function that scrambles its bits. */
#include "base/rng.h"

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

Rng rng_seeded(int64_t seed, uint32_t stream)
{
    return (Rng){scramble(scramble((uint64_t)seed) + stream)};
}

uint32_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(scramble(rng->state) >> 32);
}

float rng_between(Rng *rng, float low, float high)
{
    return mix(low, high, (float)(rng_next(rng) >> 8) / 16777216.0f);
}

float rng_angle(Rng *rng)
{
    return rng_between(rng, -PI, PI);
}

Vec3 rng_in_box(Rng *rng, Vec3 low, Vec3 high)
{
    const float x = rng_between(rng, low.x, high.x);
    const float y = rng_between(rng, low.y, high.y);
    const float z = rng_between(rng, low.z, high.z);
    return vec3(x, y, z);
}

Vec3 rng_in_cube(Rng *rng)
{
    return rng_in_box(rng, vec3(-1, -1, -1), vec3(1, 1, 1));
}
