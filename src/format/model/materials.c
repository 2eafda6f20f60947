/* Keeps a model's materials by name, and finds, measures and decodes their textures. */
#include "format/model/materials.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "format/assets.h"
#include "format/model/lookup.h"
#include "world/model/texture_budget.h"

enum { MAX_WARNINGS = 8, MAX_MATERIALS = 1000000 };

void materials_warn(const MaterialSet *set, const Error *warning)
{
    Model *model = set->model;
    if (model->warnings.count > MAX_WARNINGS)
        return;
    LIST_APPEND(model->warnings, *warning);
    if (model->warnings.count > MAX_WARNINGS)
        error_at(&model->warnings.items[MAX_WARNINGS], NO_LOCATION,
                 "this model has further warnings, which are not shown");
}

static int keep_string(MaterialSet *set, const char *text)
{
    const int offset = set->strings.count;
    bytes_append(&set->strings, text, strlen(text) + 1);
    return offset;
}

bool materials_use(MaterialSet *set, const char *name, SourceLocation location, Error *error)
{
    if (dedup_find_or_add(&set->material_names, dedup_key_of_text("", 0, name)) <
        set->materials.count)
        return true;
    const FileMaterial material = {.name = keep_string(set, name),
                                   .line = location.line,
                                   .tint = {1, 1, 1},
                                   .opacity = 1,
                                   .image = NO_TEXTURE,
                                   .uv_scale = {1, 1}};
    LIST_APPEND(set->materials, material);
    return set->materials.count <= MAX_MATERIALS ||
           error_at(error, location, "passes the limit of %d materials", MAX_MATERIALS);
}

int materials_find(const MaterialSet *set, const char *name)
{
    return dedup_find(&set->material_names, dedup_key_of_text("", 0, name));
}

const char *materials_name(const MaterialSet *set, const FileMaterial *material)
{
    return (const char *)&set->strings.items[material->name];
}

static const Asset *find_built_in(const char *name)
{
    char stem[PATH_SIZE];
    lookup_replace_extension(name, "", stem);
    for (const Asset *asset = BUILT_IN_TEXTURES; asset->name; asset++)
        if (strcmp(asset->name, stem) == 0)
            return asset;
    return NULL;
}

static FILE *open_image(const MaterialSet *set, const char *path, Error *error)
{
    const Asset *asset = set->built_in ? find_built_in(path) : NULL;
    FILE *file =
        asset ? fmemopen((void *)asset->text, (size_t)asset->size, "rb") : fopen(path, "rb");
    if (!file)
        error_from_errno(error, path, "read");
    return file;
}

/* Looks from the file that names the texture, and then from the model if that is elsewhere. */
static bool find_as_named(Lookup *lookup, const char *name, const char *referrer)
{
    const char *model_path = lookup->model_path;
    const int folder = file_folder_length(referrer);
    const bool elsewhere = folder != file_folder_length(model_path) ||
                           strncmp(referrer, model_path, (size_t)folder) != 0;
    return lookup_file(lookup, referrer, name) ||
           (elsewhere && lookup_file(lookup, model_path, name));
}

/* A PNG stands in for a file of the same name in another format. An IQE material's name often has
 * no extension at all. */
static bool find_image(const MaterialSet *set, Lookup *lookup, const char *name,
                       const char *referrer)
{
    if (set->built_in) {
        snprintf(lookup->path, PATH_SIZE, "%s", name);
        return find_built_in(name);
    }
    char as_png[PATH_SIZE];
    lookup_replace_extension(name, ".png", as_png);
    if (strcasecmp(as_png, name) != 0) {
        char extended[PATH_SIZE];
        snprintf(extended, sizeof extended, "%s.png", name);
        if ((strcmp(extended, as_png) != 0 && find_as_named(lookup, extended, referrer)) ||
            find_as_named(lookup, as_png, referrer))
            return true;
    }
    return find_as_named(lookup, name, referrer);
}

static bool measure_image(const MaterialSet *set, const char *path, TextureSize *size, Error *error)
{
    FILE *file = open_image(set, path, error);
    if (!file)
        return false;
    const bool measured = texture_read_size(file, path, size, error);
    fclose(file);
    return measured;
}

static bool count_texels(MaterialSet *set, const char *path, TextureSize size,
                         SourceLocation location, Error *error)
{
    if (size.width > MAX_TEXTURE_SIDE || size.height > MAX_TEXTURE_SIDE)
        return error_at(error, location,
                        "texture %s is %" PRIu32 "x%" PRIu32
                        ", which passes the limit of %d pixels a side; scale it down",
                        path, size.width, size.height, MAX_TEXTURE_SIDE);
    set->texels += (int)(size.width * size.height);
    return set->texels <= MAX_TEXELS ||
           error_at(error, location,
                    "with %s, which is %" PRIu32 "x%" PRIu32
                    ", the textures pass the limit of %d pixels; scale them down",
                    path, size.width, size.height, MAX_TEXELS);
}

bool materials_add_image(MaterialSet *set, const char *name, SourceLocation location,
                         const char *model_path, int *image, Error *error)
{
    const int request = dedup_find_or_add(
        &set->requests, dedup_key_of_text(location.name, file_folder_length(location.name), name));
    if (request < set->request_images.count) {
        *image = set->request_images.items[request];
        return true;
    }
    *image = NO_TEXTURE;
    LIST_APPEND(set->request_images, NO_TEXTURE);
    if (set->request_images.count > MAX_TEXTURES)
        return error_at(error, location, "passes the limit of %d textures", MAX_TEXTURES);

    Lookup lookup = {
        .kind = LOOKUP_TEXTURE, .model_path = model_path, .tried = &set->model->dependencies};
    const char *path = lookup.path;
    TextureSize size;
    Error warning;
    Error cause;
    if (!find_image(set, &lookup, name, location.name)) {
        warning = lookup_warning(&lookup, name, location);
    } else if (!measure_image(set, path, &size, &cause)) {
        error_at(&warning, location, "%s", cause.text);
    } else {
        *image = dedup_find_or_add(&set->image_paths, dedup_key_of_text("", 0, path));
        set->request_images.items[request] = *image;
        if (*image < set->images.count)
            return true;
        const FileImage found = {keep_string(set, path), size, NO_TEXTURE};
        LIST_APPEND(set->images, found);
        return count_texels(set, path, size, location, error);
    }
    materials_warn(set, &warning);
    return true;
}

/* A texture that passes the budget by itself is never drawn whole. It is reduced at once, because
 * every game and stage has its own copy of a model. */
static void reduce_to_budget(const MaterialSet *set, const char *path, ModelTexture *texture)
{
    ModelTexture size = *texture;
    while (size.width * size.height > TEXEL_BUDGET)
        size = texture_budget_size(&size, int_max(size.width, size.height) - 1);
    if (size.width == texture->width && size.height == texture->height)
        return;
    Error warning;
    error_at(&warning, (SourceLocation){path, 0},
             "is %dx%d, and is scaled down to %dx%d, as a scene draws %d pixels of texture",
             texture->width, texture->height, size.width, size.height, TEXEL_BUDGET);
    materials_warn(set, &warning);
    size = texture_budget_reduce(texture, int_max(size.width, size.height));
    free(texture->rgba.items);
    *texture = size;
}

void materials_decode(MaterialSet *set)
{
    for (int i = 0; i < set->images.count; i++) {
        FileImage *image = &set->images.items[i];
        const char *path = (const char *)&set->strings.items[image->path];
        ModelTexture texture = {0};
        Error warning;
        FILE *file = open_image(set, path, &warning);
        if (file && texture_read(file, path, image->size, &texture, &warning)) {
            reduce_to_budget(set, path, &texture);
            image->texture = set->model->textures.count;
            LIST_APPEND(set->model->textures, texture);
        } else {
            materials_warn(set, &warning);
        }
        if (file)
            fclose(file);
    }
}

int materials_texture(const MaterialSet *set, const FileMaterial *material)
{
    return material->image == NO_TEXTURE ? NO_TEXTURE : set->images.items[material->image].texture;
}

void materials_release(MaterialSet *set)
{
    free(set->materials.items);
    dedup_release(&set->material_names);
    free(set->images.items);
    dedup_release(&set->image_paths);
    dedup_release(&set->requests);
    free(set->request_images.items);
    free(set->strings.items);
    *set = (MaterialSet){.model = set->model};
}
