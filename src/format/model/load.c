/* Loads a model: finds its text, checks its limits, parses it, and adds levels of detail. */
#include "format/model/load.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "format/assets.h"
#include "format/model/readers.h"
#include "format/model/simplify.h"

static const Asset *find_built_in(const char *name)
{
    for (const Asset *asset = BUILT_IN_MODELS; asset->name; asset++)
        if (strcasecmp(asset->name, name) == 0)
            return asset;
    return NULL;
}

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* Returns the name of a common format that is not read, if the path is in one, or else NULL. */
static const char *foreign_format(const char *path)
{
    static const char *const FORMATS[][2] = {
        {".gltf", "glTF"},     {".glb", "binary glTF"}, {".stl", "STL"},       {".ply", "PLY"},
        {".fbx", "FBX"},       {".dae", "COLLADA"},     {".3ds", "3DS"},       {".3mf", "3MF"},
        {".blend", "Blender"}, {".usdz", "USD"},        {".iqm", "binary IQM"}};
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (has_extension(path, FORMATS[i][0]))
            return FORMATS[i][1];
    return NULL;
}

bool model_file_is_built_in(const char *name)
{
    return find_built_in(name);
}

bool model_file_is_model(const char *source)
{
    return find_built_in(source) || has_extension(source, ".obj") ||
           has_extension(source, ".iqe") || foreign_format(source);
}

static bool open_source(Lines *lines, const char *source, Error *error)
{
    const Asset *built_in = find_built_in(source);
    if (built_in) {
        lines_open_text(lines, built_in->name, built_in->text);
        return true;
    }
    if (foreign_format(source))
        return error_at(error, (SourceLocation){source, 0},
                        "%s files are not read; export the model as OBJ (in Blender: File > Export "
                        "> Wavefront)",
                        foreign_format(source));
    if (model_file_is_model(source))
        return lines_open(lines, source, MAX_MODEL_BYTES, error);
    Suggestion suggestion = suggestion_begin(file_basename(source));
    for (const Asset *asset = BUILT_IN_MODELS; asset->name; asset++)
        suggestion_consider(&suggestion, asset->name);
    return error_at(error, (SourceLocation){source, 0},
                    "is not a built-in model, and does not end in .obj or .iqe%s",
                    suggestion.advice);
}

static ModelFormat format_of(const char *source)
{
    return has_extension(source, ".obj") ? MODEL_OBJ : MODEL_IQE;
}

bool model_file_open(OpenModel *file, const char *source, Model *model, ModelCounts *totals,
                     Error *error)
{
    *file = (OpenModel){.lines.location = {source, 0},
                        .materials = {.model = model, .built_in = find_built_in(source)}};
    const ModelFormat format = format_of(source);
    if (!open_source(&file->lines, source, error) ||
        !model_limits_check_file(totals, &file->lines, format, error) ||
        !(format == MODEL_OBJ ? obj_read_materials : iqe_read_materials)(&file->lines, totals,
                                                                         &file->materials, error))
        return false;
    totals->counts[PART_TEXTURE] = file->materials.request_images.count;
    totals->counts[PART_TEXEL] = file->materials.texels;
    return true;
}

bool model_file_read(OpenModel *file, Error *error)
{
    Model *model = file->materials.model;
    const char *name = file->lines.location.name;
    materials_decode(&file->materials);
    const bool ok =
        (format_of(name) == MODEL_OBJ ? obj_read : iqe_read)(&file->lines, &file->materials, error);
    model_file_close(file); /* This frees the text before the levels of detail need memory. */
    if (!ok)
        return false;
    if (model->lods[0].triangles.count == 0)
        return error_at(error, (SourceLocation){name, 0},
                        "has no faces, so there is nothing to draw; export it as a mesh");
    simplify_model(model);
    model->fit = transform_identity();
    return true;
}

void model_file_close(OpenModel *file)
{
    lines_close(&file->lines);
    materials_release(&file->materials);
}

Model *model_file_load(const char *source, Error *error)
{
    Model *model = memory_zeroed(1, sizeof *model);
    OpenModel file;
    ModelCounts totals;
    const bool ok =
        model_file_open(&file, source, model, &totals, error) && model_file_read(&file, error);
    model_file_close(&file);
    if (ok)
        return model;
    model_destroy(model);
    return NULL;
}
