/* draw/scenery/model.h: turns a loaded model into a mesh, by linear blend skinning. */
#ifndef EELTANK_DRAW_SCENERY_MODEL_H
#define EELTANK_DRAW_SCENERY_MODEL_H
#include "draw/frame.h"

/* Appends one of the scene's models, skinned to its pose at `seconds` into its animation. The
 * scene's speed for the model and View.static_scenery are applied here. The result is centred on
 * the origin with its front toward +x, its top toward +y and a longest side of 1; the caller then
 * moves the new vertices into position. Vertices with no colour of their own get `color`, and
 * texture coordinates name a surface of model_surfaces.h, or else give a gloss. `footprint`, the
 * smallest visible size in those units, chooses the level of detail, which is lowered further to
 * keep to `max_triangles`. */
void draw_model(const DrawContext *frame, int model, double seconds, Vec3 color, float footprint,
                int max_triangles, Mesh *mesh);
#endif
