/* format/model/obj.h: the reader for Wavefront OBJ files, with the diffuse colours from their MTL
 * files. */
#ifndef EELTANK_FORMAT_MODEL_OBJ_H
#define EELTANK_FORMAT_MODEL_OBJ_H
#include "format/text/lines.h"
#include "world/model/model.h"

/* Fills in a zeroed model, which the caller destroys even on failure. The text must have passed
 * model_limits_check_file(). */
bool obj_read(Lines *lines, Model *model, Error *error);
#endif
