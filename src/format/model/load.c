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

bool model_file_is_built_in(const char *name)
{
    return find_built_in(name);
}

bool model_file_is_model(const char *source)
{
    return find_built_in(source) || has_extension(source, ".obj") || has_extension(source, ".iqe");
}

static bool open_source(Lines *lines, const char *source, Error *error)
{
    const Asset *built_in = find_built_in(source);
    if (built_in) {
        lines_open_text(lines, built_in->name, built_in->text);
        return true;
    }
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

bool model_file_open(Lines *lines, const char *source, ModelCounts *totals, Error *error)
{
    *lines = (Lines){.location = {source, 0}};
    return open_source(lines, source, error) &&
           model_limits_check_file(totals, lines, format_of(source), error);
}

Model *model_file_read(Lines *lines, Error *error)
{
    Model *model = memory_zeroed(1, sizeof *model);
    const bool ok =
        (format_of(lines->location.name) == MODEL_OBJ ? obj_read : iqe_read)(lines, model, error);
    lines_close(lines);
    if (!ok) {
        model_destroy(model);
        return NULL;
    }
    simplify_model(model);
    model->fit = transform_identity();
    return model;
}

Model *model_file_load(const char *source, Error *error)
{
    Lines lines;
    ModelCounts totals;
    Model *model =
        model_file_open(&lines, source, &totals, error) ? model_file_read(&lines, error) : NULL;
    lines_close(&lines);
    return model;
}
