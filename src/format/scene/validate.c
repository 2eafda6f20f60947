/* Checks a scene's totals and cross-references, and then loads its models. */
#include "format/scene/validate.h"

#include <string.h>

#include "base/text.h"
#include "format/model/load.h"
#include "world/model/texture_budget.h"
#include "world/plant/lsystem.h"
#include "world/zones.h"

enum {
    MAX_FISH = 100000,
    MAX_SYMBOLS = 2000000, /* This limits each generation of a plant's L-system. */
    MAX_ALL_SYMBOLS = 32 * MAX_SYMBOLS,
    MAX_STEPS = 2000000, /* This limits the turtle steps of all plants together. */
};

/* Returns the location of the last entry that sets `key` in [KIND.NAME], or any key there if `key`
 * is NULL. Failing that, it returns the location of the last entry of all. */
static SourceLocation last_mention(const IniEntries *entries, const char *kind, const char *name,
                                   const char *key)
{
    char section[2 * NAME_SIZE] = "";
    text_append(section, sizeof section, "%s.%s", kind, name);
    for (int i = entries->count - 1; i >= 0; i--) {
        const Field *field = &entries->items[i].field;
        if (strcmp(entries->items[i].section, section) == 0 &&
            (!key || (field->name && strcmp(field->name, key) == 0)))
            return field->location;
    }
    return entries->count > 0 ? entries->items[entries->count - 1].field.location : NO_LOCATION;
}

static bool check_plants(const Scene *scene, const IniEntries *entries, Error *error)
{
    double steps = 0;
    double symbols = 0;
    for (int i = 0; i < scene->plant_count; i++) {
        const PlantKind *kind = &scene->plants[i];
        const SourceLocation location = last_mention(entries, "plant", kind->name, NULL);
        const GrowthEstimate growth = lsystem_estimate(kind);
        if (growth.max_symbols > MAX_SYMBOLS)
            return error_at(error, location,
                            "plant %s grows past the limit of %d symbols; try fewer generations",
                            kind->name, MAX_SYMBOLS);
        symbols += growth.max_symbols * (growth.stochastic ? int_max(kind->count, 1) : 1);
        if (symbols > MAX_ALL_SYMBOLS)
            return error_at(error, location,
                            "with plant %s, all plants together pass the limit of %d symbols",
                            kind->name, MAX_ALL_SYMBOLS);
        steps += growth.max_steps * int_max(kind->count, 1);
        if (steps > MAX_STEPS)
            return error_at(error, location,
                            "with plant %s, all plants together pass the limit of %d steps",
                            kind->name, MAX_STEPS);
    }
    return true;
}

/* Checks that `name` is empty or names a section. `first` points to an array of `count` settings of
 * `size` bytes, each of which begins with its name. */
static bool check_name(const char *name, const char *kind, const char *first, int count,
                       size_t size, SourceLocation location, Error *error)
{
    Suggestion suggestion = suggestion_begin(name);
    for (int i = 0; i < count; i++) {
        if (strcmp(first + (size_t)i * size, name) == 0)
            return true;
        suggestion_consider(&suggestion, first + (size_t)i * size);
    }
    return !name[0] ||
           error_at(error, location, "there is no [%s.%s]%s", kind, name, suggestion.advice);
}

/* References are checked last, because a key may name a section that comes after it. */
static bool check_references(const Scene *scene, const IniEntries *entries, Error *error)
{
    for (const Species *species = scene->species; species < scene->species + scene->species_count;
         species++)
        if (!check_name(species->bowl, "bowl", (const char *)scene->bowls, scene->bowl_count,
                        sizeof(Zone), last_mention(entries, "fish", species->name, "bowl"),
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

/* Checks the limits that apply to several keys together. */
static bool check_totals(const Scene *scene, const IniEntries *entries, Error *error)
{
    int fish = 0;
    for (int i = 0; i < scene->species_count; i++) {
        fish += scene->species[i].count;
        if (fish > MAX_FISH)
            return error_at(error, last_mention(entries, "fish", scene->species[i].name, NULL),
                            "all species together pass the limit of %d fish", MAX_FISH);
    }
    const float largest = zones_max_obstacle_radius(scene->tank.size);
    for (int i = 0; i < scene->obstacle_count; i++)
        if (scene->obstacles[i].sphere.radius > largest)
            return error_at(error,
                            last_mention(entries, "obstacle", scene->obstacles[i].name, "radius"),
                            "obstacle %s would fill the tank; the limit of its radius there is %g",
                            scene->obstacles[i].name, (double)largest);
    return check_plants(scene, entries, error);
}

static bool check_model_files(const Scene *scene, const IniEntries *entries, Error *error)
{
    double bytes = 0;
    for (const ModelSettings *model = scene->models; model < scene->models + scene->model_count;
         model++) {
        const char *path = model->file.path;
        if (!path[0])
            return error_at(error, last_mention(entries, "model", model->name, NULL),
                            "[model.%s] needs a file", model->name);
        bytes += model_file_is_built_in(path) ? 0 : (double)file_size(path);
        if (bytes > MAX_MODEL_BYTES)
            return error_at(error, last_mention(entries, "model", model->name, "file"),
                            "with model %s, all models together pass the limit of %d MiB",
                            model->name, MAX_MODEL_BYTES >> 20);
    }
    return true;
}

static ModelCounts counts_of(const Model *model)
{
    ModelCounts counts = {{[PART_TRIANGLE] = model->lods[0].triangles.count,
                           [PART_POSE] = model->skin_transforms.count + model->joint_count,
                           [PART_TEXTURE] = model->textures.count}};
    for (int i = 0; i < model->textures.count; i++)
        counts.counts[PART_TEXEL] +=
            model->textures.items[i].width * model->textures.items[i].height;
    return counts;
}

/* The store gets the model at once, so that its dependencies can be watched even if it fails. */
static bool open_model(const ModelFile *file, ModelStore *models, OpenModel *text,
                       ModelCounts *counts, Error *error)
{
    ModelFile stored = *file;
    stored.model = memory_zeroed(1, sizeof *stored.model);
    LIST_APPEND(*models, stored);
    return model_file_open(text, file->path, stored.model, counts, error);
}

/* Opens into `texts` the file of each model that is not yet loaded, and checks the limits that the
 * models share. */
static bool check_model_limits(const Scene *scene, ModelStore *models, const IniEntries *entries,
                               OpenModel *texts, Error *error)
{
    ModelCounts all = {{0}};
    for (int i = 0; i < scene->model_count; i++) {
        const ModelSettings *settings = &scene->models[i];
        const Model *model = settings->file.model;
        Error cause;
        ModelCounts counts = model ? counts_of(model) : (ModelCounts){{0}};
        if ((!model && !open_model(&settings->file, models, &texts[i], &counts, &cause)) ||
            !model_limits_add(&all, &counts, settings->name, &cause))
            return error_at(error, last_mention(entries, "model", settings->name, "file"), "%s",
                            cause.text);
    }
    return true;
}

static bool read_model(ModelSettings *settings, const IniEntries *entries, OpenModel *text,
                       Error *error)
{
    ModelFile *file = &settings->file;
    Error cause;
    if (!file->model && model_file_read(text, &cause))
        file->model = text->materials.model;
    if (!file->model)
        return error_at(error, last_mention(entries, "model", settings->name, "file"), "%s",
                        cause.text);
    return !settings->animation[0] || model_find_animation(file->model, settings->animation) >= 0 ||
           error_at(error, last_mention(entries, "model", settings->name, "animation"),
                    "%s has no animation \"%s\"", file->path, settings->animation);
}

/* The editor validates a scene many times with the same models, so a warning is not repeated. */
static void warn_of_texture_budget(const ModelFile *file, int side)
{
    Model *model = file->model;
    Error warning;
    error_at(&warning, (SourceLocation){file->path, 0},
             "its textures are scaled down to at most %d pixels a side, as a scene draws %d "
             "pixels of texture",
             side, TEXEL_BUDGET);
    bool due = false;
    for (int i = 0; i < model->textures.count; i++)
        due |= int_max(model->textures.items[i].width, model->textures.items[i].height) > side;
    for (int i = 0; i < model->warnings.count; i++)
        due &= strcmp(model->warnings.items[i].text, warning.text) != 0;
    if (due)
        LIST_APPEND(model->warnings, warning);
}

static bool load_models(Scene *scene, ModelStore *models, const IniEntries *entries, Error *error)
{
    OpenModel texts[MAX_MODELS] = {0};
    bool loaded = check_model_files(scene, entries, error) &&
                  check_model_limits(scene, models, entries, texts, error);
    for (int i = 0; i < scene->model_count; i++) {
        loaded = loaded && read_model(&scene->models[i], entries, &texts[i], error);
        model_file_close(&texts[i]);
    }
    for (int i = 0; loaded && i < scene->model_count; i++)
        warn_of_texture_budget(&scene->models[i].file, texture_budget_side(scene));
    return loaded;
}

/* Models are slow to load, so they come after all other checks. */
bool scene_validate(Scene *scene, ModelStore *models, const IniEntries *entries, Error *error)
{
    return check_totals(scene, entries, error) && check_references(scene, entries, error) &&
           load_models(scene, models, entries, error);
}
