/* The table of themes, through which the levels of a run cycle. */
#include "world/mode/run_themes.h"

#include "base/rng.h"

enum { DENSE_PLANT_COUNT = 40 }; /* A theme never raises a plant's count beyond this. */

typedef struct {
    unsigned long grounds[2], rock, weed, coral;
    float hour;
    float hills, period; /* These multiply the terrain's amplitude and period. */
    float lushness;      /* This multiplies the counts of plants. */
} RunTheme;

/* clang-format off */
static const RunTheme THEMES[] = {
    /* lagoon */  {{0xedc987, 0xf4dcae}, 0xc4ad9c, 0x3cb44a, 0x38b0b8, 10,   1,    1,    1},
    /* meadow */  {{0x7fae62, 0xb4c078}, 0x98a08c, 0x2c9c78, 0xd0d8c0, 13,   0.6f, 1.3f, 1.7f},
    /* shallows */{{0xd8e4e4, 0xa4ccd0}, 0xb0b8c0, 0x20a8a0, 0x4888e0, 6.3f, 0.9f, 0.5f, 0.6f},
    /* basalt */  {{0x646c7c, 0x8c8c90}, 0xb8b4ac, 0x78b038, 0x40c8a0, 15,   1.4f, 0.8f, 0.9f},
    /* night */   {{0xf0e4c8, 0xc0e0d0}, 0xd0d0d0, 0x48e0a0, 0x70e0e0, 23,   1,    1.2f, 1.1f},
    /* dunes */   {{0xc8b088, 0xa89878}, 0x8c8478, 0x6c9c48, 0x58a890, 18.4f, 1.5f, 0.6f, 0.5f},
    /* kelp */    {{0x58988c, 0x90b4a0}, 0x788888, 0x809838, 0xa0c8e0, 9,    0.8f, 1,    1.9f},
};
/* clang-format on */

static void color_ground(Scene *scene, const RunTheme *theme)
{
    if (scene->biome_count == 0) {
        scene->biome_count = 2;
        scene->biomes[0] = (Biome){"bare", 0.3f, 0.5f, .plants = 0.6f, 0.3f, 0.8f, 0.5f};
        scene->biomes[1] = (Biome){"rich", 0.7f, 0.5f, .plants = 1, 1, 0.4f, 1};
    }
    for (int i = 0; i < scene->biome_count; i++)
        scene->biomes[i].color = vec3_rgb(theme->grounds[i % 2]);
    scene->rock.color = vec3_rgb(theme->rock);
}

static void configure_plants(PlantKind *kind, const RunTheme *theme, Rng *rng)
{
    const Vec3 color = vec3_rgb(kind->form == FORM_CORAL ? theme->coral : theme->weed);
    const float count = (float)kind->count * theme->lushness * rng_between(rng, 0.6f, 1.2f);
    kind->count = int_min((int)ceilf(count), int_max(kind->count, DENSE_PLANT_COUNT));
    kind->color = vec3_scale(color, rng_between(rng, 0.8f, 1));
    kind->accent = vec3_mix(color, vec3(1, 1, 1), 0.45f);
}

void run_theme_configure(Scene *scene, int level, int32_t seed)
{
    const RunTheme *theme = &THEMES[level % COUNT_OF(THEMES)];
    Rng rng = rng_seeded(seed, STREAM_GROUND);
    color_ground(scene, theme);
    for (int i = 0; i < scene->plant_count; i++)
        configure_plants(&scene->plants[i], theme, &rng);
    scene->terrain.amplitude = float_min(scene->terrain.amplitude * theme->hills, MAX_TANK_SIZE);
    scene->terrain.shape.period = clamp(scene->terrain.shape.period * theme->period, 0.1f, 10000);
    scene->light = (LightSettings){0, theme->hour};
}
