/* The ranges of scene values that each format version accepts. */
#include "format/recording/version.h"

#include <string.h>

#include "format/scene/keys.h"

/* These sizes of a scene have no range below, so they cannot change without one. */
_Static_assert(GRAMMAR_SIZE == 1024 && MAX_START_POSITIONS == 64 && MAX_TRAITS == 3,
               "a scene that uses a larger size needs a newer version of the recording format");

/* The numbers are written out, because they are what released programs accept and must not follow
 * this program's constants. */
/* clang-format off */
const SceneRange RECORDED_SCENE_RANGES[] = {
    {"scene", "mode", {1, 0, 5}},
    {"tank", "size", {1, 10, 400}}, {"tank", "vents", {1, 0, 32}},
    {"light", "day", {1, 0, 1000000}}, {"light", "hour", {1, 0, 24}},
    {"camera", "yaw", {1, -180, 180}}, {"camera", "pitch", {1, 0, 80}},
    {"camera", "zoom", {1, 0.5, 8}}, {"camera", "style", {1, 0, 2}},
    {"camera", "at", {1, -1000, 1000}},
    {"terrain", "noise", {1, 0, 2}}, {"terrain", "period", {1, 0.1, 10000}},
    {"terrain", "octaves", {1, 1, 9}}, {"terrain", "persistence", {1, 0, 1}},
    {"terrain", "lacunarity", {1, 0.1, 4}}, {"terrain", "falloff", {1, 0, 6}},
    {"terrain", "base", {1, -400, 400}}, {"terrain", "amplitude", {1, 0, 400}},
    {"terrain", "shift", {1, -10000, 10000}}, {"terrain", "climate", {1, 2, 10000}},
    {"rim", "height", {1, 0, 400}}, {"rim", "width", {1, 1, 200}}, {"rim", "front", {1, 0, 1}},
    {"rim", "falloff", {1, 0, 6}},
    {"rock", "count", {1, 0, 200}}, {"rock", "size", {1, 0.5, 60}},
    {"rock", "at", {1, -1000, 1000}},
    {"eel", "count", {1, 0, 64}}, {"eel", "segments", {1, 0, 2000}}, {"eel", "growth", {1, 0, 100}},
    {"eel", "radius", {1, 0.2, 3}}, {"eel", "variety", {1, 0, 0.7}}, {"eel", "speed", {1, 0.5, 30}},
    {"eel", "turn", {1, 30, 720}}, {"eel", "bite", {1, 0, 20}}, {"eel", "at", {1, -1000, 1000}},
    {"eel", "heading", {1, -360, 360}},
    {"pilot", "delay", {1, 0, 1}}, {"pilot", "style", {1, 0, 1}},
    {"run", "start", {1, 12, 200}}, {"run", "longest", {1, 12, 200}},
    {"run", "lives", {1, 1, 9}}, {"run", "hunger", {1, 1, 1000}}, {"run", "meal", {1, 0, 1000}},
    {"race", "laps", {1, 1, 9}}, {"race", "first", {1, 1, 4}},
    {"race", "lane1", {1, 0, 8}}, {"race", "lane2", {1, 0, 8}},
    {"race", "lane3", {1, 0, 8}}, {"race", "lane4", {1, 0, 8}},
    {"arena", "round", {1, 1, 3600}}, {"arena", "interval", {1, 1, 60}},
    {"arena", "countdown", {1, 0, 60}}, {"arena", "places", {1, 1, 64}},
    {"crab", "count", {1, 0, 500}}, {"crab", "size", {1, 0.5, 8}}, {"crab", "speed", {1, 0.1, 10}},
    {"crab", "appetite", {1, 0, 20}}, {"crab", "food", {1, 0, 500}},
    {"crab", "at", {1, -1000, 1000}},
    {"pebble", "count", {1, 0, 2000}}, {"pebble", "size", {1, 0.2, 4}},
    {"fish", NULL, {1, 0, 32}}, {"fish", "count", {1, 0, 100000}}, {"fish", "shape", {1, 0, 6}},
    {"fish", "marking", {1, 0, 3}}, {"fish", "sway", {1, 0, 0.2}}, {"fish", "wag", {1, 0, 0.4}},
    {"fish", "roll", {1, 0, 60}}, {"fish", "beat", {1, 0.1, 4}}, {"fish", "length", {1, 0.2, 10}},
    {"fish", "speed", {1, 0.1, 30}}, {"fish", "burst", {1, 0.1, 40}},
    {"fish", "wander", {1, 0, 10}}, {"fish", "separation", {1, 0, 10}},
    {"fish", "alignment", {1, 0, 10}}, {"fish", "cohesion", {1, 0, 10}},
    {"fish", "sight", {1, 0.5, 20}}, {"fish", "at", {1, -1000, 1000}},
    {"plant", NULL, {1, 0, 32}}, {"plant", "count", {1, 0, 5000}},
    {"plant", "angle", {1, -360, 360}}, {"plant", "jitter", {1, 0, 1}},
    {"plant", "generations", {1, 0, 64}}, {"plant", "height", {1, 0.1, 400}},
    {"plant", "width", {1, 0.01, 5}}, {"plant", "leaf", {1, 0.1, 50}},
    {"plant", "breadth", {1, 0.05, 1}}, {"plant", "sway", {1, 0, 3}}, {"plant", "form", {1, 0, 2}},
    {"plant", "at", {1, -1000, 1000}},
    {"biome", NULL, {1, 0, 16}}, {"biome", "nutrients", {1, 0, 1}}, {"biome", "warmth", {1, 0, 1}},
    {"biome", "plants", {1, 0, 1}}, {"biome", "grass", {1, 0, 1}}, {"biome", "rocks", {1, 0, 1}},
    {"biome", "food", {1, 0, 1}},
    {"bowl", NULL, {1, 0, 32}}, {"bowl", "center", {1, -1000, 1000}},
    {"bowl", "radius", {1, 0.5, 400}},
    {"obstacle", NULL, {1, 0, 32}}, {"obstacle", "center", {1, -1000, 1000}},
    {"obstacle", "radius", {1, 0.5, 100}},
    {"model", NULL, {1, 0, 32}}, {"model", "size", {1, 0.2, 400}}, {"model", "yaw", {1, -360, 360}},
    {"model", "up", {1, 0, 6}}, {"model", "front", {1, 0, 6}}, {"model", "speed", {1, 0, 20}},
    {"model", "at", {1, -1000, 1000}},
    {"model", "tilt", {1, -360, 360}}, {"model", "roll", {1, -360, 360}},
    {"model", "lift", {1, -400, 400}},
    {"camera", "pitch", {2, -80, 80}},
    /* This row holds the modes that are newer than the latest release. */
    {"scene", "mode", {FORMAT_VERSION, 0, MODE_COUNT - 1}},
    {0},
};
/* clang-format on */

typedef struct {
    const SceneRange *ranges;
    const char *section, *key;
} KeyRanges;

static bool is_range_of(const SceneRange *row, const KeyRanges *key)
{
    return strcmp(row->section, key->section) == 0 &&
           (row->key && key->key ? strcmp(row->key, key->key) == 0 : row->key == key->key);
}

/* Scenes hold floats, so a bound such as 0.1 is compared as a float too. */
static int version_of_number(const KeyRanges *key, float number)
{
    for (const SceneRange *row = key->ranges; row->section; row++)
        if (is_range_of(row, key) && number >= (float)row->range.low &&
            number <= (float)row->range.high)
            return row->range.version;
    return NEXT_FORMAT_VERSION;
}

static int version_of_points(const KeyRanges *key, const Vec3 *points, int count, bool with_height)
{
    int version = FIRST_FORMAT_VERSION;
    for (int i = 0; i < count; i++) {
        version = int_max(version, version_of_number(key, points[i].x));
        version = int_max(version, version_of_number(key, points[i].z));
        if (with_height)
            version = int_max(version, version_of_number(key, points[i].y));
    }
    return version;
}

static int version_of_setting(const KeyRanges *key, KeyType type, const void *value)
{
    const StartPositions *points = value;
    switch (type) {
    case KEY_INT:
    case KEY_CHOICE:
        return version_of_number(key, (float)*(const int *)value);
    case KEY_FLOAT:
        return version_of_number(key, *(const float *)value);
    case KEY_XYZ:
    case KEY_XZ:
        return version_of_points(key, value, 1, type == KEY_XYZ);
    case KEY_XYZ_LIST:
    case KEY_XZ_LIST:
        return version_of_points(key, points->at, points->count, type == KEY_XYZ_LIST);
    case KEY_TRAITS: {
        int version = FIRST_FORMAT_VERSION;
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
            if (traits_have(((const RaceEntrant *)value)->traits, trait))
                version = int_max(version, version_of_number(key, (float)trait));
        return version;
    }
    default:
        return FIRST_FORMAT_VERSION;
    }
}

static int version_of_section(const Scene *scene, const SceneSection *section,
                              const SceneRange *ranges)
{
    const char *settings = (const char *)scene + section->offset;
    int count = 1;
    int version = FIRST_FORMAT_VERSION;
    if (section->max_count > 0) {
        memcpy(&count, (const char *)scene + section->count_offset, sizeof count);
        version = version_of_number(&(KeyRanges){ranges, section->name, NULL}, (float)count);
    }
    for (int i = 0; i < count; i++, settings += section->size)
        for (const SceneKey *key = section->keys; key->name; key++)
            version =
                int_max(version, version_of_setting(&(KeyRanges){ranges, section->name, key->name},
                                                    key->type, settings + key->offset));
    return version;
}

int format_version_of_scene(const Scene *scene, const SceneRange *ranges)
{
    int version = FIRST_FORMAT_VERSION;
    for (const SceneSection *section = SCENE_SECTIONS; section->name; section++)
        version = int_max(version, version_of_section(scene, section, ranges));
    return version;
}
