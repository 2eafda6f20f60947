/* Kurt Spencer's OpenSimplex noise of 2014, and Perlin noise. OpenSimplex is written as its
 * definition: each node of a skewed lattice has a gradient, and at a distance d with d^2 < 2 it
 * contributes (2 - d^2)^4 times the dot product of that gradient and the offset. */
#include "base/noise.h"

typedef struct {
    int dimensions;
    double stretch, squish; /* These skew into the lattice's coordinates, and back. */
    double divisor;
} Lattice;

static const Lattice PLANE = {2, -0.211324865405187, 0.366025403784439, 47};
static const Lattice SPACE = {3, -1.0 / 6, 1.0 / 3, 103};

static uint64_t next_state(uint64_t state)
{
    return state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
}

static void shuffle(uint8_t permutation[256], int64_t seed)
{
    uint8_t pool[256];
    for (int i = 0; i < 256; i++)
        pool[i] = (uint8_t)i;
    uint64_t state = next_state(next_state(next_state((uint64_t)seed)));
    for (int i = 255; i >= 0; i--) {
        state = next_state(state);
        const uint64_t pick = (state + 31) % (uint64_t)(i + 1);
        permutation[i] = pool[pick];
        pool[pick] = pool[i];
    }
}

void noise_init(Noise *noise, int32_t seed, NoiseShape shape)
{
    noise->shape = shape;
    for (int64_t octave = 0; octave < shape.octaves; octave++)
        shuffle(noise->permutations[octave], seed + 2 * octave);
}

/* The hash picks one of eight gradients: (5, 2), (2, 5) and their reflections. */
static double gradient_dot_2d(unsigned hash, const double offset[3])
{
    const unsigned which = hash / 2 % 8;
    const double x = (which & 1 ? 2 : 5) * offset[0];
    const double y = (which & 1 ? 5 : 2) * offset[1];
    return (which & 2 ? -x : x) + (which & 4 ? -y : y);
}

/* The hash picks one of 24 gradients: (11, 4, 4), (4, 11, 4), (4, 4, 11) and their reflections. */
static double gradient_dot_3d(unsigned hash, const double offset[3])
{
    const unsigned long_axis = hash % 3;
    const unsigned octant = hash % 24 / 3;
    const double x = (long_axis == 0 ? 11 : 4) * offset[0];
    const double y = (long_axis == 1 ? 11 : 4) * offset[1];
    const double z = (long_axis == 2 ? 11 : 4) * offset[2];
    return (octant & 1 ? x : -x) + (octant & 2 ? -y : y) + (octant & 4 ? -z : z);
}

static double contribution(const Lattice *lattice, const uint8_t permutation[256],
                           const int64_t node[3], const double point[3])
{
    const double squish = lattice->squish * (double)(node[0] + node[1] + node[2]);
    double offset[3] = {0};
    double falloff = 2;
    for (int axis = 0; axis < lattice->dimensions; axis++) {
        offset[axis] = point[axis] - ((double)node[axis] + squish);
        falloff -= offset[axis] * offset[axis];
    }
    if (falloff <= 0)
        return 0;
    unsigned hash = 0;
    for (int axis = 0; axis < lattice->dimensions; axis++)
        hash = permutation[(hash + (uint64_t)node[axis]) % 256];
    falloff *= falloff;
    return falloff * falloff *
           (lattice == &PLANE ? gradient_dot_2d(hash, offset) : gradient_dot_3d(hash, offset));
}

/* Every node that contributes is among the four nearest along each axis of the lattice. */
static double simplex(const Lattice *lattice, const uint8_t permutation[256], Vec3 at)
{
    const double point[3] = {(double)at.x, (double)at.y, (double)at.z};
    const double stretch = lattice->stretch * (point[0] + point[1] + point[2]);
    int64_t first[3] = {0};
    for (int axis = 0; axis < lattice->dimensions; axis++)
        first[axis] = (int64_t)floor(point[axis] + stretch) - 1;

    double sum = 0;
    for (int i = 0; i < (lattice == &PLANE ? 16 : 64); i++) {
        const int64_t node[3] = {first[0] + i % 4, first[1] + i / 4 % 4, first[2] + i / 16};
        sum += contribution(lattice, permutation, node, point);
    }
    return sum / lattice->divisor;
}

static double simplex_2d(const uint8_t permutation[256], Vec3 at)
{
    return simplex(&PLANE, permutation, at);
}

static double simplex_3d(const uint8_t permutation[256], Vec3 at)
{
    return simplex(&SPACE, permutation, at);
}

/* Perlin's quintic fade curve. Neither its slope nor its curvature jumps at 0 or 1. */
static double fade(double t)
{
    return t * t * t * (10 + t * (6 * t - 15));
}

/* Sums the gradients of a grid square's four corners, each faded out toward the others. */
static double perlin(const uint8_t permutation[256], Vec3 at)
{
    const double steepest = 3.81; /* half a diagonal, times the length of (5, 2) */
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int64_t x = (int64_t)floorf(at.x) + corner % 2;
        const int64_t y = (int64_t)floorf(at.y) + corner / 2;
        const double offset[3] = {(double)at.x - (double)x, (double)at.y - (double)y, 0};
        const unsigned hash = permutation[(permutation[(uint64_t)x % 256] + (uint64_t)y) % 256];
        sum +=
            fade(1 - fabs(offset[0])) * fade(1 - fabs(offset[1])) * gradient_dot_2d(hash, offset);
    }
    return sum / steepest;
}

typedef double Octave(const uint8_t permutation[256], Vec3 at);

static float sum_octaves(const Noise *noise, Octave *octave, Vec3 point)
{
    const NoiseShape *shape = &noise->shape;
    Vec3 at = vec3(point.x / shape->period, point.y / shape->period, point.z / shape->period);
    float sum = 0;
    float weight = 1;
    float total_weight = 0;
    for (int i = 0; i < shape->octaves; i++) {
        sum += weight * (float)octave(noise->permutations[i], at);
        total_weight += weight;
        weight *= shape->persistence;
        at = vec3_scale(at, shape->lacunarity);
    }
    return sum / total_weight;
}

float noise_simplex_2d(const Noise *noise, float x, float y)
{
    return sum_octaves(noise, simplex_2d, vec3(x, y, 0));
}

float noise_simplex_3d(const Noise *noise, Vec3 point)
{
    return sum_octaves(noise, simplex_3d, point);
}

float noise_perlin(const Noise *noise, float x, float y)
{
    return sum_octaves(noise, perlin, vec3(x, y, 0));
}
