/* format/model/iqe.h: the Inter-Quake Export format, which has meshes, a skeleton and animations.
 */
#ifndef EELTANK_FORMAT_MODEL_IQE_H
#define EELTANK_FORMAT_MODEL_IQE_H
#include "format/text/lines.h"
#include "world/model/model.h"

/* The model starts zeroed, and is to be destroyed whether or not it is read. */
bool iqe_read(Lines *lines, Model *model, Error *error);
#endif
