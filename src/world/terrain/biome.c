/* Computes a climate from noise and height, and blends the biomes by inverse distance weighting. */
#include "world/terrain/biome.h"

typedef struct {
    float low, high;
} Range;

#define NO_RANGE ((Range){HUGE_VALF, -HUGE_VALF})

static void widen(Range *range, float value)
{
    *range = (Range){float_min(range->low, value), float_max(range->high, value)};
}

/* Maps the range to 0 to 1. One narrower than `min_width` counts as that wide, about its middle. */
static float normalize(Range range, float min_width, float value)
{
    const float middle = (range.low + range.high) / 2;
    return clamp(0.5f + (value - middle) / float_max(range.high - range.low, min_width), 0, 1);
}

/* Without biomes, gravel lies in the hollows of the sand and moss grows on its crests. */
static void cover_by_height(BiomeSample *samples, const Terrain *terrain, int count)
{
    Range sand = {0};
    for (int i = 0, found = 0; i < count; i++) {
        if (terrain->rock[i] == 0 && found++ == 0)
            sand = (Range){terrain->heights[i], terrain->heights[i]};
        else if (terrain->rock[i] == 0)
            widen(&sand, terrain->heights[i]);
    }
    for (int i = 0; i < count; i++)
        samples[i] = (BiomeSample){.biome = NOT_FOUND,
                                   .color = vec3_rgb(0xedc987),
                                   .plants = 1,
                                   .grass = 1,
                                   .rocks = 1,
                                   .food = 1,
                                   .cover = normalize(sand, 2, terrain->heights[i])};
}

static void find_climate(BiomeSample *samples, const Terrain *terrain, float size, int32_t seed)
{
    const int count = terrain->columns * terrain->rows;
    Noise noise;
    noise_init(&noise, seed ^ 0x5bd1e995, (NoiseShape){size, 3, 0.4f, 2});
    Range nutrients = NO_RANGE;
    Range warmth = NO_RANGE;
    for (int i = 0; i < count; i++) {
        BiomeSample *sample = &samples[i];
        const div_t point = div(i, terrain->columns);
        const float x = (float)point.rem + 0.37f * size;
        const float z = (float)point.quot + 0.61f * size;
        const float height = sample->cover;
        sample->nutrients = noise_perlin(&noise, x, z) - 0.25f * height;
        sample->warmth = noise_perlin(&noise, z + 40.3f * size, x) + 0.25f * height;
        widen(&nutrients, sample->nutrients);
        widen(&warmth, sample->warmth);
    }
    for (int i = 0; i < count; i++) {
        samples[i].nutrients = normalize(nutrients, 1e-3f, samples[i].nutrients);
        samples[i].warmth = normalize(warmth, 1e-3f, samples[i].warmth);
    }
}

/* The weight falls so steeply with distance in climate that biomes blend only near their
 * borders. */
static float biome_weight(const Biome *biome, const BiomeSample *sample)
{
    const float poorer = biome->nutrients - sample->nutrients;
    const float colder = biome->warmth - sample->warmth;
    const float nearness = 1 / (poorer * poorer + colder * colder + 0.01f);
    return nearness * nearness * nearness * nearness;
}

static void blend_biomes(BiomeSample *sample, const Scene *scene)
{
    float total = 0;
    float strongest = 0;
    for (int i = 0; i < scene->biome_count; i++) {
        const Biome *biome = &scene->biomes[i];
        const float weight = biome_weight(biome, sample);
        total += weight;
        const float t = weight / total;
        sample->color = vec3_mix(sample->color, biome->color, t);
        sample->plants = mix(sample->plants, biome->plants, t);
        sample->grass = mix(sample->grass, biome->grass, t);
        sample->rocks = mix(sample->rocks, biome->rocks, t);
        sample->food = mix(sample->food, biome->food, t);
        if (weight > strongest) {
            strongest = weight;
            sample->biome = i;
        }
    }
    sample->cover = 0.5f + 0.3f * (sample->grass - sample->rocks);
}

BiomeSample *biome_map_create(const Scene *scene, const Terrain *terrain, int32_t seed)
{
    const int count = terrain->columns * terrain->rows;
    BiomeSample *samples = memory_zeroed(count, sizeof *samples);
    cover_by_height(samples, terrain, count);
    if (scene->biome_count > 0) {
        find_climate(samples, terrain, scene->terrain.climate, seed);
        for (int i = 0; i < count; i++)
            blend_biomes(&samples[i], scene);
    }
    return samples;
}
