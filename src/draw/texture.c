#include "draw/texture.h"

#include "base/memory.h"
#include "base/rng.h"

void texture_set(Texture *texture, const uint8_t *texels, int side)
{
    if (texture->side != side)
        texture->quads = memory_resize(texture->quads, side * side, sizeof *texture->quads);
    texture->side = side;
    uint32_t *quad = texture->quads;
    for (int y = 0; y < side; y++) {
        const uint8_t *row = &texels[y * side];
        const uint8_t *below = &texels[((y + 1) & (side - 1)) * side];
        uint32_t left = row[0] | (uint32_t)below[0] << 16;
        for (int x = 1; x <= side; x++) {
            const uint32_t right = row[x & (side - 1)] | (uint32_t)below[x & (side - 1)] << 16;
            *quad++ = left | right << 8;
            left = right;
        }
    }
}

void texture_release(Texture *texture)
{
    free(texture->quads);
    *texture = (Texture){0};
}

/* `shade` gives 0 to 1 for a place in the unit square, given random points in the unit cube. */
enum { SEEDS_ACROSS = 32 };
typedef Vec3 Seeds[SEEDS_ACROSS][SEEDS_ACROSS];

static void make(Texture *texture, int side, float (*shade)(Seeds seeds, float u, float v))
{
    Seeds seeds;
    Rng rng = rng_seeded(side, 0);
    for (int y = 0; y < SEEDS_ACROSS; y++)
        for (int x = 0; x < SEEDS_ACROSS; x++)
            seeds[y][x] = rng_in_box(&rng, vec3(0, 0, 0), vec3(1, 1, 1));

    uint8_t *texels = memory_zeroed(side * side, 1);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const float value = shade(seeds, (float)x / (float)side, (float)y / (float)side);
            texels[y * side + x] = (uint8_t)lrintf(255 * clamp(value, 0, 1));
        }
    }
    texture_set(texture, texels, side);
    free(texels);
}

/* Eases between the seeds of a grid that has so many cells across. */
static Vec3 blotches(Seeds seeds, float u, float v, int cells)
{
    const int x = (int)(u * (float)cells);
    const int y = (int)(v * (float)cells);
    const float across = smoothstep(0, 1, u * (float)cells - (float)x);
    const float down = smoothstep(0, 1, v * (float)cells - (float)y);
    const Vec3 *upper = seeds[y];
    const Vec3 *lower = seeds[(y + 1) % cells];
    return vec3_mix(vec3_mix(upper[x], upper[(x + 1) % cells], across),
                    vec3_mix(lower[x], lower[(x + 1) % cells], across), down);
}

static float clouds(Seeds seeds, float u, float v)
{
    return 0.7f * blotches(seeds, u, v, 16).x + 0.3f * blotches(seeds, u, v, 32).y;
}

/* Light gathers where a place is as near to its second-nearest seed as to its nearest. */
static float caustics(Seeds seeds, float u, float v)
{
    enum { CELLS = 6 };
    const Vec3 warp = blotches(seeds, u, v, 12);
    const float x = (u + 1) * CELLS + 0.3f * warp.z;
    const float y = (v + 1) * CELLS + 0.3f * warp.y;
    float nearest = 9;
    float second = 9;
    for (int row = (int)y - 1; row <= (int)y + 1; row++) {
        for (int column = (int)x - 1; column <= (int)x + 1; column++) {
            const Vec3 seed = seeds[row % CELLS][column % CELLS];
            const float dx = (float)column + 0.15f + 0.7f * seed.x - x;
            const float dy = (float)row + 0.15f + 0.7f * seed.y - y;
            second = lesser(second, greater(nearest, dx * dx + dy * dy));
            nearest = lesser(nearest, dx * dx + dy * dy);
        }
    }
    const float gap = sqrtf(second) - sqrtf(nearest);
    return (0.45f + 0.9f * nearest) / (1 + 130 * gap * gap) + 0.35f * nearest;
}

void texture_make_clouds(Texture *texture)
{
    make(texture, 128, clouds);
}

void texture_make_caustics(Texture *texture)
{
    make(texture, 256, caustics);
}
