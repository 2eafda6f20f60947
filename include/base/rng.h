/* base/rng.h: seeded random numbers (SplitMix64), the same on every machine.
 *
 * Never draw twice in one expression: compilers differ on which draw comes first. */
#ifndef EELTANK_BASE_RNG_H
#define EELTANK_BASE_RNG_H
#include <stdint.h>

#include "base/vec3.h"

typedef struct {
    uint64_t state;
} Rng;

/* Returns a generator. The streams of one seed are independent, so one part of a world can draw
 * more numbers without changing the others. */
Rng rng_seeded(int64_t seed, uint32_t stream);
uint32_t rng_next(Rng *rng);
float rng_between(Rng *rng, float low, float high);
/* Returns an angle from -PI to PI. */
float rng_angle(Rng *rng);
Vec3 rng_in_box(Rng *rng, Vec3 low, Vec3 high);
/* Returns a point with each coordinate from -1 to 1. */
Vec3 rng_in_cube(Rng *rng);
#endif
