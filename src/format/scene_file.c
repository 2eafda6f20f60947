#include "format/scene_file.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "format/assets.h"
#include "format/draft.h"
#include "format/model_file.h"
#include "format/scene_keys.h"
#include "format/skeleton.h"
#include "world/furnishing.h"
#include "world/lsystem.h"

enum {
    MAX_FILE_SIZE = 1 << 20,
    MAX_FISH = 100000,
    MAX_SYMBOLS = 2000000, /* in any generation of a plant */
    MAX_ALL_SYMBOLS = 32 * MAX_SYMBOLS,
    MAX_STEPS = 2000000, /* of all plants together */
};

/* The built-in scene of that name. If there is none, `guess` has been offered them all. */
static const Asset *find_built_in(const char *name, Guess *guess)
{
    *guess = guess_begin(name);
    for (const Asset *asset = BUILT_IN_SCENES; asset->name; asset++) {
        if (strcmp(asset->name, name) == 0)
            return asset;
        guess_offer(guess, asset->name);
    }
    return NULL;
}

/* The last entry that sets the key of [KIND.NAME], or any if it is NULL; or failing that the last
 * entry of all. */
static Place last_mention(const IniEntries *entries, const char *kind, const char *name,
                          const char *key)
{
    char section[2 * NAME_SIZE] = "";
    text_append(section, sizeof section, "%s.%s", kind, name);
    for (int i = entries->count - 1; i >= 0; i--) {
        const Field *field = &entries->items[i].field;
        if (strcmp(entries->items[i].section, section) == 0 &&
            (!key || (field->name && strcmp(field->name, key) == 0)))
            return field->place;
    }
    return entries->count > 0 ? entries->items[entries->count - 1].field.place : NOWHERE;
}

static bool check_plants(const Scene *scene, const IniEntries *entries, Error *error)
{
    double steps = 0;
    double symbols = 0;
    for (int i = 0; i < scene->plant_count; i++) {
        const PlantKind *kind = &scene->plants[i];
        const Place place = last_mention(entries, "plant", kind->name, NULL);
        const Census census = lsystem_census(kind);
        if (census.peak > MAX_SYMBOLS)
            return error_at(error, place,
                            "plant %s grows past the limit of %d symbols; try fewer generations",
                            kind->name, MAX_SYMBOLS);
        symbols += census.peak * (census.varies ? int_max(kind->count, 1) : 1);
        if (symbols > MAX_ALL_SYMBOLS)
            return error_at(error, place,
                            "with plant %s, all plants together pass the limit of %d symbols",
                            kind->name, MAX_ALL_SYMBOLS);
        steps += census.steps * int_max(kind->count, 1);
        if (steps > MAX_STEPS)
            return error_at(error, place,
                            "with plant %s, all plants together pass the limit of %d steps",
                            kind->name, MAX_STEPS);
    }
    return true;
}

/* `first` is the first name in an array of settings. */
static bool check_name(const char *name, const char *kind, const char *first, int count,
                       size_t size, Place place, Error *error)
{
    Guess guess = guess_begin(name);
    for (int i = 0; i < count; i++) {
        if (strcmp(first + (size_t)i * size, name) == 0)
            return true;
        guess_offer(&guess, first + (size_t)i * size);
    }
    return !name[0] || error_at(error, place, "there is no [%s.%s]%s", kind, name, guess.advice);
}

/* A section may be named before it is given. */
static bool check_references(const Scene *scene, const IniEntries *entries, Error *error)
{
    for (const Species *species = scene->species; species < scene->species + scene->species_count;
         species++)
        if (!check_name(species->bowl, "bowl", (const char *)scene->bowls, scene->bowl_count,
                        sizeof(Ball), last_mention(entries, "fish", species->name, "bowl"),
                        error) ||
            !check_name(species->model, "model", (const char *)scene->models, scene->model_count,
                        sizeof(ModelSettings),
                        last_mention(entries, "fish", species->name, "model"), error))
            return false;
    for (const PlantKind *kind = scene->plants; kind < scene->plants + scene->plant_count; kind++)
        if (!check_name(kind->biome, "biome", (const char *)scene->biomes, scene->biome_count,
                        sizeof(Biome), last_mention(entries, "plant", kind->name, "biome"), error))
            return false;
    return true;
}

/* All together are held to the limits of one. */
static bool load_models(Scene *scene, const IniEntries *entries, Error *error)
{
    int triangles = 0;
    int poses = 0;
    for (ModelSettings *model = scene->models; model < scene->models + scene->model_count;
         model++) {
        ModelFile *file = &model->file;
        if (!file->path[0])
            return error_at(error, last_mention(entries, "model", model->name, NULL),
                            "[model.%s] needs a file", model->name);
        const Place place = last_mention(entries, "model", model->name, "file");
        Error cause;
        file->model = file->model ? file->model : model_file_load(file->path, &cause);
        if (!file->model)
            return error_at(error, place, "%s", cause.text);
        if (model->animation[0] && model_find_animation(file->model, model->animation) < 0)
            return error_at(error, last_mention(entries, "model", model->name, "animation"),
                            "%s has no animation \"%s\"", file->path, model->animation);
        triangles += file->model->likenesses[0].facets.count;
        poses += file->model->moves.count;
        const bool large = triangles > MAX_MODEL_TRIANGLES;
        if (large || poses > MAX_POSES)
            return error_at(error, place,
                            "with model %s, all models together pass the limit of %d %s",
                            model->name, large ? MAX_MODEL_TRIANGLES : MAX_POSES,
                            large ? "triangles" : "poses");
    }
    return true;
}

/* The limits that no one key can be held to. */
static bool check_totals(const Scene *scene, const IniEntries *entries, Error *error)
{
    int fish = 0;
    for (int i = 0; i < scene->species_count; i++) {
        fish += scene->species[i].count;
        if (fish > MAX_FISH)
            return error_at(error, last_mention(entries, "fish", scene->species[i].name, NULL),
                            "all species together pass the limit of %d fish", MAX_FISH);
    }
    const float largest = furnishing_largest_obstacle(scene->tank.size);
    for (int i = 0; i < scene->obstacle_count; i++)
        if (scene->obstacles[i].sphere.radius > largest)
            return error_at(error,
                            last_mention(entries, "obstacle", scene->obstacles[i].name, "radius"),
                            "obstacle %s would fill the tank; the limit of its radius there is %g",
                            scene->obstacles[i].name, (double)largest);
    return check_plants(scene, entries, error);
}

/* Models take time to read, so they wait until all else has been found sound. */
static bool finish_scene(Scene *scene, const IniEntries *entries, Error *error)
{
    return check_totals(scene, entries, error) && check_references(scene, entries, error) &&
           load_models(scene, entries, error);
}

static bool is_extends(const IniEntry *entry)
{
    return entry->field.name && strcmp(entry->section, "scene") == 0 &&
           strcmp(entry->field.name, "extends") == 0;
}

static bool read_built_in(Scene *scene, const Asset *asset, Error *error);

/* Only built-in scenes can be extended, so no file can lead round in a circle. */
static bool extend(Scene *scene, const Field *field, Error *error)
{
    Guess guess;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", field->text);
    const Asset *asset = find_built_in(text_lower(name), &guess);
    return asset ? read_built_in(scene, asset, error)
                 : field_refuse(field, error, "the name of a built-in scene%s", guess.advice);
}

/* What a scene extends comes first, wherever in the file it is named. */
static bool read_scene(Scene *scene, Lines *lines, Error *error)
{
    IniEntries entries = {0};
    bool read = ini_read(lines, &entries, error);
    for (int i = 0; read && i < entries.count; i++)
        if (is_extends(&entries.items[i]))
            read = extend(scene, &entries.items[i].field, error);
    for (int i = 0; read && i < entries.count; i++)
        read = is_extends(&entries.items[i]) || scene_apply(scene, &entries.items[i], error);
    read = read && finish_scene(scene, &entries, error);
    free(entries.items);
    return read;
}

static bool read_built_in(Scene *scene, const Asset *asset, Error *error)
{
    Lines lines;
    lines_open_text(&lines, asset->name, asset->text);
    const bool read = read_scene(scene, &lines, error);
    lines_close(&lines);
    return read;
}

bool scene_load(Scene *scene, const char *source, Error *error)
{
    scene_set_defaults(scene);
    Guess guess;
    const Asset *asset = find_built_in(source, &guess);
    if (asset)
        return read_built_in(scene, asset, error);
    if (!strpbrk(source, "./") && access(source, F_OK) != 0)
        return error_at(error, (Place){source, 0}, "no such file or built-in scene%s",
                        guess.advice);

    Lines lines;
    const bool read =
        lines_open(&lines, source, MAX_FILE_SIZE, error) && read_scene(scene, &lines, error);
    lines_close(&lines);
    return read;
}

static bool apply_if_known(Scene *scene, const IniEntry *entry)
{
    Error error;
    const SceneKey *key = scene_find_key(entry);
    if (!entry->field.name)
        scene_apply(scene, entry, &error);
    return !key || key->type == KEY_MODEL || scene_apply(scene, entry, &error);
}

bool scene_read_whole(Scene *scene, const char *text)
{
    Lines lines;
    IniEntries entries = {0};
    Error error;
    scene_set_defaults(scene);
    lines_open_text(&lines, "", text);
    bool read = ini_read(&lines, &entries, &error);
    for (int i = 0; read && i < entries.count; i++)
        read = apply_if_known(scene, &entries.items[i]);
    free(entries.items);
    lines_close(&lines);
    return read;
}

bool scene_override(Scene *scene, const char *const *assignments, int count, Error *error)
{
    Bytes copies = {0};
    for (int i = 0; i < count; i++)
        bytes_append(&copies, assignments[i], strlen(assignments[i]) + 1);

    IniEntries entries = {0};
    bool read = true;
    for (int i = 0, at = 0; read && i < count; at += (int)strlen(assignments[i++]) + 1) {
        IniEntry entry = {0};
        read = ini_read_assignment((char *)copies.items + at, (Place){"--set", 0}, &entry, error) &&
               scene_apply(scene, &entry, error);
        LIST_APPEND(entries, entry);
    }
    read = read && finish_scene(scene, &entries, error);
    free(entries.items);
    free(copies.items);
    return read;
}
