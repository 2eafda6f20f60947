#include "world/terrain/biome.h"

#include "base/memory.h"

typedef struct {
    float low, high;
} Range;

#define NO_RANGE ((Range){HUGE_VALF, -HUGE_VALF})

static void widen(Range *range, float value)
{
    *range = (Range){float_min(range->low, value), float_max(range->high, value)};
}

/* From 0 to 1. A range that is narrower than `least` counts as that wide, about its middle. */
static float share_of(Range range, float least, float value)
{
    const float middle = (range.low + range.high) / 2;
    return clamp(0.5f + (value - middle) / float_max(range.high - range.low, least), 0, 1);
}

/* Without biomes, gravel lies in the hollows of the sand and moss grows on its crests. */
static void cover_by_height(BiomeSample *habitats, const Terrain *terrain, int count)
{
    Range sand = {0};
    for (int i = 0, found = 0; i < count; i++) {
        if (terrain->rock[i] == 0 && found++ == 0)
            sand = (Range){terrain->heights[i], terrain->heights[i]};
        else if (terrain->rock[i] == 0)
            widen(&sand, terrain->heights[i]);
    }
    for (int i = 0; i < count; i++)
        habitats[i] = (BiomeSample){.biome = NOT_FOUND,
                                    .color = vec3_rgb(0xedc987),
                                    .plants = 1,
                                    .grass = 1,
                                    .rocks = 1,
                                    .food = 1,
                                    .cover = share_of(sand, 2, terrain->heights[i])};
}

static void find_climate(BiomeSample *habitats, const Terrain *terrain, float size, int32_t seed)
{
    const int count = terrain->columns * terrain->rows;
    Noise noise;
    noise_init(&noise, seed ^ 0x5bd1e995, (NoiseShape){size, 3, 0.4f, 2});
    Range nutrients = NO_RANGE;
    Range warmth = NO_RANGE;
    for (int i = 0; i < count; i++) {
        BiomeSample *habitat = &habitats[i];
        const div_t point = div(i, terrain->columns);
        const float x = (float)point.rem + 0.37f * size;
        const float z = (float)point.quot + 0.61f * size;
        const float height = habitat->cover;
        habitat->nutrients = noise_perlin(&noise, x, z) - 0.25f * height;
        habitat->warmth = noise_perlin(&noise, z + 40.3f * size, x) + 0.25f * height;
        widen(&nutrients, habitat->nutrients);
        widen(&warmth, habitat->warmth);
    }
    for (int i = 0; i < count; i++) {
        habitats[i].nutrients = share_of(nutrients, 1e-3f, habitats[i].nutrients);
        habitats[i].warmth = share_of(warmth, 1e-3f, habitats[i].warmth);
    }
}

/* It falls so steeply with distance that biomes blend only near their borders. */
static float claim_of(const Biome *biome, const BiomeSample *habitat)
{
    const float poorer = biome->nutrients - habitat->nutrients;
    const float colder = biome->warmth - habitat->warmth;
    const float nearness = 1 / (poorer * poorer + colder * colder + 0.01f);
    return nearness * nearness * nearness * nearness;
}

static void blend_biomes(BiomeSample *habitat, const Scene *scene)
{
    float total = 0;
    float strongest = 0;
    for (int i = 0; i < scene->biome_count; i++) {
        const Biome *biome = &scene->biomes[i];
        const float claim = claim_of(biome, habitat);
        total += claim;
        const float share = claim / total;
        habitat->color = vec3_mix(habitat->color, biome->color, share);
        habitat->plants = mix(habitat->plants, biome->plants, share);
        habitat->grass = mix(habitat->grass, biome->grass, share);
        habitat->rocks = mix(habitat->rocks, biome->rocks, share);
        habitat->food = mix(habitat->food, biome->food, share);
        if (claim > strongest) {
            strongest = claim;
            habitat->biome = i;
        }
    }
    habitat->cover = 0.5f + 0.3f * (habitat->grass - habitat->rocks);
}

BiomeSample *biome_map_create(const Scene *scene, const Terrain *terrain, int32_t seed)
{
    const int count = terrain->columns * terrain->rows;
    BiomeSample *habitats = memory_zeroed(count, sizeof *habitats);
    cover_by_height(habitats, terrain, count);
    if (scene->biome_count > 0) {
        find_climate(habitats, terrain, scene->terrain.climate, seed);
        for (int i = 0; i < count; i++)
            blend_biomes(&habitats[i], scene);
    }
    return habitats;
}
