/* draw/scenery/model.h: a model, as a mesh. */
#ifndef EELTANK_DRAW_SCENERY_MODEL_H
#define EELTANK_DRAW_SCENERY_MODEL_H
#include "draw/frame.h"

/* Adds one of the scene's models, posed as it is so many seconds into its animation. It is centred
 * on the origin with its front toward +x and its top toward +y, and its longest side is 1. Where
 * the file gives no colour it has `color`. `footprint` is the least that can be seen, in those
 * units, but it is made coarser still to keep to `max_triangles`. The scene's speed for the model,
 * and the view's calm, are heeded here. Textures are left zero. The caller then moves the new
 * vertices to where they belong. */
void draw_model(const DrawContext *frame, int model, double seconds, Vec3 color, float footprint,
                int max_triangles, Mesh *mesh);
#endif
