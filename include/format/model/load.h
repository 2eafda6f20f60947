/* format/model/load.h: loading a model from an OBJ or an IQE file. See eeltank-scene(5). */
#ifndef EELTANK_FORMAT_MODEL_LOAD_H
#define EELTANK_FORMAT_MODEL_LOAD_H
#include "format/model/limits.h"
#include "world/model/model.h"

enum { MAX_MODEL_BYTES = 256 << 20 }; /* in the files of a scene together */

bool model_file_is_built_in(const char *name);
/* Whether it is built in, or has a name that ends as a model's does. */
bool model_file_is_model(const char *source);
/* `source` is the name of a built-in model, or else a path. NULL on failure. */
Model *model_file_load(const char *source, Error *error);

/* The same in two steps, so that several can be weighed before any is read. The lines are to be
 * closed whether or not it opens, though reading closes them early. */
bool model_file_open(Lines *lines, const char *source, ModelCounts *bulk, Error *error);
Model *model_file_read(Lines *lines, Error *error);
#endif
