/* format/model/iqe.h: the reader for Inter-Quake Export (IQE), a text format with meshes, a
 * skeleton and animations. */
#ifndef EELTANK_FORMAT_MODEL_IQE_H
#define EELTANK_FORMAT_MODEL_IQE_H
#include "format/text/lines.h"
#include "world/model/model.h"

/* Fills in a zeroed model, which the caller destroys even on failure. The text must have passed
 * model_limits_check_file(). */
bool iqe_read(Lines *lines, Model *model, Error *error);
#endif
