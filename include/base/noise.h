/* base/noise.h: fractal gradient noise (fBm), from OpenSimplex or Perlin noise. For OpenSimplex, a
 * seed gives the same values as it does in Godot 3.6. */
#ifndef EELTANK_BASE_NOISE_H
#define EELTANK_BASE_NOISE_H
#include <stdint.h>

#include "base/vec3.h"

enum { NOISE_MAX_OCTAVES = 9 };

typedef struct {
    float period;      /* the size of the largest features */
    int octaves;       /* 1 to NOISE_MAX_OCTAVES */
    float persistence; /* each octave's amplitude, relative to the one before */
    float lacunarity;  /* each octave's frequency, relative to the one before */
} NoiseShape;

typedef struct {
    NoiseShape shape;
    uint8_t permutations[NOISE_MAX_OCTAVES][256];
} Noise;

void noise_init(Noise *noise, int32_t seed, NoiseShape shape);
/* These return OpenSimplex noise from -1 to 1. The 2D noise is not a slice of the 3D noise. */
float noise_simplex_2d(const Noise *noise, float x, float y);
float noise_simplex_3d(const Noise *noise, Vec3 point);
/* Returns Perlin noise from -1 to 1. A single octave is zero at each multiple of the period. */
float noise_perlin(const Noise *noise, float x, float y);
#endif
