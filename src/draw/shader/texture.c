/* Generates the procedural textures, from value noise and Worley (cellular) noise. */
#include "draw/shader/texture.h"

#include "base/memory.h"
#include "base/rng.h"

void texture_set(Texture *texture, const uint8_t *texels, int side)
{
    const bool resized = texture->side != side;
    texture->side = side;
    const int stride = texture_stride(texture);
    if (resized)
        texture->pairs = memory_resize(texture->pairs, side * stride, sizeof *texture->pairs);
    for (int y = 0; y < side; y++) {
        const uint8_t *restrict row = &texels[y * side];
        const uint8_t *restrict below = &texels[((y + 1) & (side - 1)) * side];
        uint16_t *restrict pairs = &texture->pairs[y * stride];
        /* Compilers vectorize a loop of a fixed length more readily. */
        for (int x = 0; x < side; x += MIN_TEXTURE_SIDE)
            for (int i = 0; i < MIN_TEXTURE_SIDE; i++)
                pairs[x + i] = (uint16_t)(row[x + i] | below[x + i] << 8);
        pairs[side] = pairs[0];
    }
}

void texture_release(Texture *texture)
{
    free(texture->pairs);
    *texture = (Texture){0};
}

/* Seeds are random points in the unit cube. A texture's `shade` function takes them and a point of
 * the unit square, and returns a value from 0 to 1. */
enum { SEEDS_ACROSS = 32 };
typedef Vec3 Seeds[SEEDS_ACROSS][SEEDS_ACROSS];

static void generate(Texture *texture, int side, float (*shade)(Seeds seeds, float u, float v))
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

/* Interpolates smoothly between the seeds of a grid that is `cells` across. */
static Vec3 value_noise(Seeds seeds, float u, float v, int cells)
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
    return 0.7f * value_noise(seeds, u, v, 16).x + 0.3f * value_noise(seeds, u, v, 32).y;
}

/* The distances, in cells, to the two nearest of the seeds, which are scattered one to a cell. */
typedef struct {
    float nearest, second;
    Vec3 seed; /* The nearest seed. */
} WorleyCell;

static WorleyCell worley_noise(Seeds seeds, float x, float y, int cells)
{
    WorleyCell found = {9, 9, {0, 0, 0}};
    for (int row = (int)y - 1; row <= (int)y + 1; row++) {
        for (int column = (int)x - 1; column <= (int)x + 1; column++) {
            const Vec3 seed = seeds[row % cells][column % cells];
            const float dx = (float)column + 0.15f + 0.7f * seed.x - x;
            const float dy = (float)row + 0.15f + 0.7f * seed.y - y;
            const float squared = dx * dx + dy * dy;
            found.second = float_min(found.second, float_max(found.nearest, squared));
            if (squared < found.nearest) {
                found.nearest = squared;
                found.seed = seed;
            }
        }
    }
    found.nearest = sqrtf(found.nearest);
    found.second = sqrtf(found.second);
    return found;
}

/* Caustics are bright along the borders of Voronoi cells, where the two nearest seeds are equally
 * far. */
static float caustics(Seeds seeds, float u, float v)
{
    const Vec3 warp = value_noise(seeds, u, v, 12);
    const WorleyCell around =
        worley_noise(seeds, (u + 1) * 6 + 0.3f * warp.z, (v + 1) * 6 + 0.3f * warp.y, 6);
    const float gap = around.second - around.nearest;
    const float far = around.nearest * around.nearest;
    return (0.45f + 0.9f * far) / (1 + 130 * gap * gap) + 0.35f * far;
}

static float pebbles(Seeds seeds, float u, float v)
{
    const WorleyCell around = worley_noise(seeds, (u + 1) * 16, (v + 1) * 16, 16);
    const float edge = 1 - float_min(2.2f * (around.second - around.nearest), 1);
    return (1 - edge * edge) * (1 - 1.4f * around.nearest * around.nearest);
}

static float pebble_tones(Seeds seeds, float u, float v)
{
    return worley_noise(seeds, (u + 1) * 16, (v + 1) * 16, 16).seed.z;
}

/* Scales are rows of discs. Each row is offset by half a scale, and overlaps the next. */
static float scales(Seeds seeds, float u, float v)
{
    (void)seeds;
    const float x = 6 * u;
    for (int row = (int)x - 1; row <= (int)x + 1; row++) {
        const float across = fract(6 * v + (row % 2 ? 0.5f : 0)) - 0.5f;
        const float along = (x - (float)row) * 0.62f;
        const float radius = sqrtf(across * across + along * along) / 0.6f;
        if (radius < 1)
            return smoothstep(1, 0.72f, radius);
    }
    return 0;
}

void textures_generate(Textures *textures, bool fine)
{
    if (!textures->caustics.side) {
        generate(&textures->caustics, 256, caustics);
        generate(&textures->clouds, 128, clouds);
    }
    if (fine && !textures->scales.side) {
        generate(&textures->scales, 128, scales);
        generate(&textures->pebbles, 256, pebbles);
        generate(&textures->pebble_tones, 256, pebble_tones);
    }
}

void textures_release(Textures *textures)
{
    texture_release(&textures->clouds);
    texture_release(&textures->caustics);
    texture_release(&textures->scales);
    texture_release(&textures->pebbles);
    texture_release(&textures->pebble_tones);
}
