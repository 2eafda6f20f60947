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

/* Streams of one seed are unrelated, so one part of a world can change without stirring others. */
Rng rng_seeded(int64_t seed, uint32_t stream);
uint32_t rng_next(Rng *rng);
float rng_between(Rng *rng, float low, float high);
/* From -PI to PI. */
float rng_angle(Rng *rng);
Vec3 rng_in_box(Rng *rng, Vec3 low, Vec3 high);
/* From -1 to 1 along each axis. */
Vec3 rng_in_cube(Rng *rng);
#endif
