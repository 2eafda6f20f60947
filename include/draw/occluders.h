/* draw/occluders.h: fades whatever hides the followed eel's head. */
#ifndef EELTANK_DRAW_OCCLUDERS_H
#define EELTANK_DRAW_OCCLUDERS_H
#include "draw/frame.h"

/* Moves the triangles that lie between the camera and the head from their opaque meshes to blended
 * ones, and returns the volume in which the shaders are to fade them. Eels fade for any camera;
 * scenery and fish only for one that follows the eel. Call it after the shadow map is rendered, so
 * that what fades keeps its shadow. */
Cutaway fade_occluders(DrawContext *frame);
#endif
