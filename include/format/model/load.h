/* format/model/load.h: loads a model from an OBJ or IQE file. See eeltank-scene(5). */
#ifndef EELTANK_FORMAT_MODEL_LOAD_H
#define EELTANK_FORMAT_MODEL_LOAD_H
#include "format/model/materials.h"
#include "world/model/model.h"

enum { MAX_MODEL_BYTES = 256 << 20 }; /* This limits a scene's model files together. */

bool model_file_is_built_in(const char *name);
/* Returns whether `source` names a built-in model, or ends as a model file does, even one in a
 * format that is not read. */
bool model_file_is_model(const char *source);
/* Loads a built-in model by name, or else a file by path. Returns NULL on failure. The caller
 * destroys the model. */
Model *model_file_load(const char *source, Error *error);

/* A model whose text and materials have been read and counted, but not yet parsed or decoded. */
typedef struct {
    Lines lines;
    MaterialSet materials;
} OpenModel;

/* These do the same in two steps, so that several models can be checked against the limits before
 * any is parsed. They fill in a zeroed `model`, which lists its dependencies even on failure. The
 * caller closes `file` even on failure, and may close it twice. */
bool model_file_open(OpenModel *file, const char *source, Model *model, ModelCounts *totals,
                     Error *error);
bool model_file_read(OpenModel *file, Error *error);
void model_file_close(OpenModel *file);
#endif
