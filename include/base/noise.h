/* base/noise.h: gradient noise in octaves. For OpenSimplex, a seed gives the values that it does in
 * Godot 3.6. */
#ifndef EELTANK_BASE_NOISE_H
#define EELTANK_BASE_NOISE_H
#include <stdint.h>

#include "base/vec3.h"

enum { NOISE_MAX_OCTAVES = 9 };

typedef struct {
    float period;      /* the size of the largest features */
    int octaves;       /* 1 to NOISE_MAX_OCTAVES */
    float persistence; /* the weight of each octave, against the one before */
    float lacunarity;  /* its frequency, likewise */
} NoiseShape;

typedef struct {
    NoiseShape shape;
    uint8_t permutations[NOISE_MAX_OCTAVES][256];
} Noise;

void noise_init(Noise *noise, int32_t seed, NoiseShape shape);
/* Both lie between -1 and 1. The plane is a field of its own, not a slice of space. */
float noise_simplex_2d(const Noise *noise, float x, float y);
float noise_simplex_3d(const Noise *noise, Vec3 point);
/* Perlin's noise on a square grid, likewise. One octave is zero at each multiple of the period. */
float noise_perlin(const Noise *noise, float x, float y);
#endif
