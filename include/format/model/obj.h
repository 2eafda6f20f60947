/* format/model/obj.h: Wavefront's OBJ format, with the diffuse colours of the MTL files beside it.
 */
#ifndef EELTANK_FORMAT_MODEL_OBJ_H
#define EELTANK_FORMAT_MODEL_OBJ_H
#include "format/text/lines.h"
#include "world/model/model.h"

/* The model starts zeroed, and is to be destroyed whether or not it is read. */
bool obj_read(Lines *lines, Model *model, Error *error);
#endif
