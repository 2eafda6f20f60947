/* format/model/readers.h: a reader for each model format. Each fills in a zeroed model, which the
 * caller destroys even on failure. The text must have passed model_limits_check_file(). */
#ifndef EELTANK_FORMAT_MODEL_READERS_H
#define EELTANK_FORMAT_MODEL_READERS_H
#include "format/text/lines.h"
#include "world/model/model.h"

/* Reads Inter-Quake Export (IQE), a text format with meshes, a skeleton and animations. */
bool iqe_read(Lines *lines, Model *model, Error *error);
/* Reads Wavefront OBJ, with the diffuse colours from its MTL files. */
bool obj_read(Lines *lines, Model *model, Error *error);
#endif
