/* format/model_file.h: loading a model from an OBJ or an IQE file. See eeltank-scene(5). */
#ifndef EELTANK_FORMAT_MODEL_FILE_H
#define EELTANK_FORMAT_MODEL_FILE_H
#include "base/error.h"
#include "world/model.h"

bool model_file_is_built_in(const char *name);
/* Whether it is built in, or has a name that ends as a model's does. */
bool model_file_is_model(const char *source);
/* `source` is the name of a built-in model, or else a path. NULL on failure. */
Model *model_file_load(const char *source, Error *error);
#endif
