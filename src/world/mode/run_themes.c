/* The table of places, with the plants that grow in each. */
#include "world/mode/run_themes.h"

#include <string.h>

#include "base/rng.h"

enum { LEVELS_PER_PLACE = 4, NATIVES_PER_PLACE = 3 };

static const float LOW_PLANT_HEIGHT = 4; /* Plants in the open stay under the lowest lane. */
static const float BACK_ROW_DEPTH = 3.5f;

/* clang-format off */
static const PlantKind KELP = {
    .name = "giant-kelp", .axiom = "[A]//////[&A]",
    .rules = "A=F[&&&&L]////////////////A, A=F+[&&&&&L]-//////////////A, "
             "A=F^[&&&&L]/////////////A, L=~, L='~, L=''~",
    .angle = 9, .jitter = 0.5f, .generations = 16, .width = 0.22f, .leaf = 4.6f, .breadth = 0.22f,
    .sway = 1.3f};
static const PlantKind FERN = {
    .name = "sea-fern", .axiom = "BBBBBB",
    .rules = "B=[&&P]/////////, B=[&&&P]////////, B=[&FP]//////////, P=QQQQ!QQ!QQ!Q~, "
             "Q=F&[+++++++~][-------~], Q=F[+++++++'~][-------'~]&",
    .angle = 7.5f, .jitter = 0.4f, .generations = 3, .width = 0.12f, .leaf = 1.9f, .breadth = 0.3f,
    .sway = 1};
static const PlantKind STAGHORN = {
    .name = "staghorn-coral", .form = FORM_CORAL, .axiom = "[&A]/////[&&A]/////[&A]",
    .rules = "A=F'[&!A]//////[&!A], A=F'[&&!A]///^A, A=F'[&!A]/////[&!A]/////[&!A]",
    .angle = 24, .jitter = 0.5f, .generations = 4, .width = 0.95f, .leaf = 2, .breadth = 0.35f};
static const PlantKind FAN = {
    .name = "sea-fan", .form = FORM_CORAL, .axiom = "F[++A][A][--A]",
    .rules = "A=F'[+!A][-!A], A=F[+!A]'F[-!A]A, A=F/'[-!A]+A",
    .angle = 20, .jitter = 0.5f, .generations = 5, .width = 0.45f, .leaf = 2, .breadth = 0.35f,
    .sway = 0.3f};
static const PlantKind TUBES = {
    .name = "tube-sponge", .form = FORM_CORAL, .axiom = "TTTTTTT",
    .rules = "T=[&&&&f^^^FF'''''F]///, T=[&&&&f^^^FFF''F'''F]////, T=[&&&&ff^^F'''''F]/////",
    .angle = 19, .jitter = 0.3f, .generations = 1, .width = 0.8f, .leaf = 2, .breadth = 0.35f,
    .sway = 0.2f};
static const PlantKind WHIP = {
    .name = "sea-whip", .form = FORM_CORAL, .axiom = "WWWW",
    .rules = "W=[&&F^FFFFF'''''!F]///////, W=[&&&F^F^FF'''''!F]////////, W=[&FFFFFFF'''''!F]//////",
    .angle = 13, .jitter = 0.6f, .generations = 1, .width = 0.42f, .leaf = 2, .breadth = 0.35f,
    .sway = 1.2f};
/* clang-format on */

/* A kind of plant that a place adds to the scene's own. */
typedef struct {
    const PlantKind *kind;
    int count;
    /* This is a fraction of the tank's height, for a plant of the back row. It is 0 for a low one,
     * which may grow anywhere. */
    float height;
    unsigned long color, accent;
} NativePlant;

typedef struct {
    const char *name;
    Vec3 water;
    unsigned long grounds[2], rock, weed, coral;
    float hours[LEVELS_PER_PLACE], later_hour; /* The last is for visits after the first. */
    float hills, period; /* These multiply the terrain's amplitude and period. */
    float weeds;         /* This multiplies the counts of the scene's plants, except coral. */
    NativePlant natives[NATIVES_PER_PLACE];
} Place;

/* clang-format off */
static const Place PLACES[] = {
    {"kelp forest", {1.4f, 1.3f, 0.75f}, {0x80b888, 0x68a060}, 0x788878, 0x3c9c48, 0x58a890,
     {9, 12, 15, 18}, 5.8f, 0.7f, 1.2f, 0.6f,
     {{&KELP, 16, 0.9f, 0x5c9c30, 0xa0c040}, {&FAN, 3, 0.4f, 0x30886c, 0x70c8a0},
      {&FERN, 5, 0, 0x289858, 0x68c880}}},
    {"coral reef", {1, 1.3f, 1.25f}, {0xb8c0b0, 0x88b4b8}, 0xb0b8c0, 0x20a8a0, 0x4888e0,
     {9, 12, 15, 17.8f}, 19, 0.9f, 0.6f, 0.2f,
     {{&FAN, 4, 0.62f, 0x28a070, 0x80d890}, {&STAGHORN, 5, 0.36f, 0x5888c8, 0xb0d8f0},
      {&TUBES, 8, 0, 0x3868e0, 0x90f8ff}}},
    {"deep", {3, 0.5f, 0.55f}, {0x8c8c98, 0x68747c}, 0x8890a0, 0x287880, 0x3890a0,
     {21, 23, 1, 3}, 4.3f, 1.2f, 0.7f, 0,
     {{&WHIP, 12, 0.8f, 0x2c6c88, 0x80fff0}, {&TUBES, 5, 0.4f, 0x305878, 0x70ffc0},
      {&STAGHORN, 4, 0, 0x285870, 0x60c0d0}}},
};
/* clang-format on */

static const Place *place_of(int level)
{
    return &PLACES[int_max(level, 0) / LEVELS_PER_PLACE % COUNT_OF(PLACES)];
}

const char *run_theme_name(int level)
{
    return place_of(level)->name;
}

Vec3 run_theme_water(int level)
{
    return place_of(level)->water;
}

static void color_ground(Scene *scene, const Place *place)
{
    if (scene->biome_count == 0) {
        scene->biome_count = 2;
        scene->biomes[0] = (Biome){"bare", 0.3f, 0.5f, .plants = 0.6f, 0.3f, 0.8f, 0.5f};
        scene->biomes[1] = (Biome){"rich", 0.7f, 0.5f, .plants = 1, 1, 0.4f, 1};
    }
    for (int i = 0; i < scene->biome_count; i++)
        scene->biomes[i].color = vec3_rgb(place->grounds[i % 2]);
    scene->rock.color = vec3_rgb(place->rock);
}

static void adapt_plant(PlantKind *kind, const Place *place, Rng *rng)
{
    const bool coral = kind->form == FORM_CORAL;
    const Vec3 color = vec3_rgb(coral ? place->coral : place->weed);
    kind->count =
        (int)ceilf((float)kind->count * (coral ? 1 : place->weeds) * rng_between(rng, 0.6f, 1));
    kind->start.count = int_min(kind->start.count, kind->count);
    kind->height = float_min(kind->height, LOW_PLANT_HEIGHT);
    kind->color = vec3_scale(color, rng_between(rng, 0.8f, 1));
    kind->accent = vec3_mix(color, vec3(1, 1, 1), 0.45f);
}

static void add_native(Scene *scene, const NativePlant *native, Rng *rng)
{
    const Vec3 size = scene->tank.size;
    PlantKind kind = *native->kind;
    kind.count = native->count;
    kind.height = native->height > 0 ? native->height * size.y : LOW_PLANT_HEIGHT;
    kind.color = vec3_rgb(native->color);
    kind.accent = vec3_rgb(native->accent);
    for (int i = 0; native->height > 0 && i < kind.count; i++) {
        const float across = ((float)i + rng_between(rng, 0.1f, 0.9f)) / (float)kind.count;
        const float depth = rng_between(rng, 0.3f, 1) * float_min(BACK_ROW_DEPTH, size.z / 8);
        kind.start.at[kind.start.count++] = vec3(across * size.x, 0, depth);
    }
    /* A recording holds the scene, in which no two kinds may share a name. */
    for (int i = 0; i < scene->plant_count; i++)
        if (strcmp(scene->plants[i].name, kind.name) == 0)
            return;
    if (scene->plant_count < MAX_PLANT_KINDS)
        scene->plants[scene->plant_count++] = kind;
}

void run_theme_configure(Scene *scene, int level, int32_t seed)
{
    const Place *place = place_of(level);
    Rng rng = rng_seeded(seed, STREAM_GROUND);
    color_ground(scene, place);
    bool planted = false;
    for (int i = 0; i < scene->plant_count; i++) {
        planted |= scene->plants[i].count > 0;
        adapt_plant(&scene->plants[i], place, &rng);
    }
    for (int i = 0; planted && i < NATIVES_PER_PLACE; i++)
        add_native(scene, &place->natives[i], &rng);
    scene->terrain.amplitude = float_min(scene->terrain.amplitude * place->hills, MAX_TANK_SIZE);
    scene->terrain.shape.period = clamp(scene->terrain.shape.period * place->period, 0.1f, 10000);
    const bool first_visit = level < LEVELS_PER_PLACE * COUNT_OF(PLACES);
    scene->light = (LightSettings){0, first_visit ? place->hours[level % LEVELS_PER_PLACE]
                                                  : place->later_hour};
}
