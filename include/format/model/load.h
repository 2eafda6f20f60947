/* format/model/load.h: loads a model from an OBJ or IQE file. See eeltank-scene(5). */
#ifndef EELTANK_FORMAT_MODEL_LOAD_H
#define EELTANK_FORMAT_MODEL_LOAD_H
#include "format/model/limits.h"
#include "world/model/model.h"

enum { MAX_MODEL_BYTES = 256 << 20 }; /* This limits a scene's model files together. */

bool model_file_is_built_in(const char *name);
/* Returns whether `source` names a built-in model, or ends in .obj or .iqe. */
bool model_file_is_model(const char *source);
/* Loads a built-in model by name, or else a file by path. Returns NULL on failure. The caller
 * destroys the model. */
Model *model_file_load(const char *source, Error *error);

/* These two do the same in two steps, so that several models can be checked against the limits
 * before any is parsed. The caller closes `lines` even on failure. model_file_read() closes them
 * early, to free their memory. */
bool model_file_open(Lines *lines, const char *source, ModelCounts *totals, Error *error);
Model *model_file_read(Lines *lines, Error *error);
#endif
