/* format/model/simplify.h: mesh simplification, which makes the levels of detail (LOD) that are
 * drawn when a model is small on screen. */
#ifndef EELTANK_FORMAT_MODEL_SIMPLIFY_H
#define EELTANK_FORMAT_MODEL_SIMPLIFY_H
#include "world/model/model.h"

/* Appends coarser levels after the model's full mesh. Each has at most two thirds of the triangles
 * of the one before. */
void simplify_model(Model *model);
#endif
