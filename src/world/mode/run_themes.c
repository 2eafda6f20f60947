#include "world/mode/run_themes.h"

#include "base/rng.h"

enum { THICKET = 40 }; /* a kind of plant that has so many is never made thicker */

typedef struct {
    unsigned long grounds[2], rock, weed, coral;
    float hour;
    float hills, period; /* these multiply the scene's amplitude and period */
    float lushness;      /* and this its counts of plants */
} Decor;

/* clang-format off */
static const Decor DECORS[] = {
    /* lagoon */  {{0xedc987, 0xf4dcae}, 0xc4ad9c, 0x3cb44a, 0x38b0b8, 10,   1,    1,    1},
    /* meadow */  {{0x7fae62, 0xb4c078}, 0x98a08c, 0x2c9c78, 0xd0d8c0, 13,   0.6f, 1.3f, 1.7f},
    /* shallows */{{0xd8e4e4, 0xa4ccd0}, 0xb0b8c0, 0x20a8a0, 0x4888e0, 6.3f, 0.9f, 0.5f, 0.6f},
    /* basalt */  {{0x646c7c, 0x8c8c90}, 0xb8b4ac, 0x78b038, 0x40c8a0, 15,   1.4f, 0.8f, 0.9f},
    /* night */   {{0xf0e4c8, 0xc0e0d0}, 0xd0d0d0, 0x48e0a0, 0x70e0e0, 23,   1,    1.2f, 1.1f},
    /* dunes */   {{0xc8b088, 0xa89878}, 0x8c8478, 0x6c9c48, 0x58a890, 18.4f, 1.5f, 0.6f, 0.5f},
    /* kelp */    {{0x58988c, 0x90b4a0}, 0x788888, 0x809838, 0xa0c8e0, 9,    0.8f, 1,    1.9f},
};
/* clang-format on */

static void colour_ground(Scene *scene, const Decor *decor)
{
    if (scene->biome_count == 0) {
        scene->biome_count = 2;
        scene->biomes[0] = (Biome){"bare", 0.3f, 0.5f, .plants = 0.6f, 0.3f, 0.8f, 0.5f};
        scene->biomes[1] = (Biome){"rich", 0.7f, 0.5f, .plants = 1, 1, 0.4f, 1};
    }
    for (int i = 0; i < scene->biome_count; i++)
        scene->biomes[i].color = vec3_rgb(decor->grounds[i % 2]);
    scene->rock.color = vec3_rgb(decor->rock);
}

static void replant(PlantKind *kind, const Decor *decor, Rng *rng)
{
    const Vec3 color = vec3_rgb(kind->form == FORM_CORAL ? decor->coral : decor->weed);
    const float count = (float)kind->count * decor->lushness * rng_between(rng, 0.6f, 1.2f);
    kind->count = int_min((int)ceilf(count), int_max(kind->count, THICKET));
    kind->color = vec3_scale(color, rng_between(rng, 0.8f, 1));
    kind->accent = vec3_mix(color, vec3(1, 1, 1), 0.45f);
}

void run_theme_configure(Scene *scene, int level, int32_t seed)
{
    const Decor *decor = &DECORS[level % COUNT_OF(DECORS)];
    Rng rng = rng_seeded(seed, STREAM_GROUND);
    colour_ground(scene, decor);
    for (int i = 0; i < scene->plant_count; i++)
        replant(&scene->plants[i], decor, &rng);
    scene->terrain.amplitude = float_min(scene->terrain.amplitude * decor->hills, MAX_TANK_SIZE);
    scene->terrain.shape.period = clamp(scene->terrain.shape.period * decor->period, 0.1f, 10000);
    scene->light = (LightSettings){0, decor->hour};
}
