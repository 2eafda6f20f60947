/* format/model/simplify.h: cheaper likenesses of a model, for when it is small in the picture. */
#ifndef EELTANK_FORMAT_MODEL_SIMPLIFY_H
#define EELTANK_FORMAT_MODEL_SIMPLIFY_H
#include "world/model/model.h"

/* Adds them after the exact one. Each has at most two thirds of the facets of the last. */
void simplify_model(Model *model);
#endif
