/* draw/renderer.h: the scene renderer, which turns a Stage, a Snapshot and a View into a
 * picture.
 *
 * Each frame it builds one world-space mesh for each material (draw/frame.h), renders the shadow
 * map, rasterizes the meshes with their shaders (draw/shader/materials.h), refracts the result
 * through the water, and adds the overlays. Start at render_scene() in renderer.c. */
#ifndef EELTANK_DRAW_RENDERER_H
#define EELTANK_DRAW_RENDERER_H
#include "base/simd.h"
#include "base/workers.h"
#include "draw/shader/materials.h"
#include "draw/view.h"
#include "raster/framebuffer.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* A renderer holds only scratch memory and what follows from the stage, so no picture depends on an
 * earlier one. */
typedef struct Renderer Renderer;

/* Retains the stage, and borrows the workers until renderer_destroy(). */
Renderer *renderer_create(const Stage *stage, Workers *workers, Simd simd);
/* Switches to another stage, which is retained in place of the last. */
void renderer_set_stage(Renderer *renderer, const Stage *stage);
void renderer_destroy(Renderer *renderer);
/* Draws one frame, and resizes the picture to the view. */
void renderer_draw(Renderer *renderer, const Snapshot *snapshot, const View *view,
                   Framebuffer *picture);
/* Draws a cross-fade, `fraction` of the way from the picture of `from` to that of `to`, which is on
 * the stage `next`. The renderer is left on that stage. */
void renderer_cross_fade(Renderer *renderer, const Snapshot *from, const Stage *next,
                         const Snapshot *to, float fraction, const View *view,
                         Framebuffer *picture);
/* Estimates the most bytes that a renderer and its picture take. */
double renderer_memory_estimate(const Stage *stage, const Snapshot *snapshot, const View *view);
/* Returns a mesh of the last frame. It is valid until the next frame is drawn. */
const Mesh *renderer_mesh(const Renderer *renderer, MaterialId id);
#endif
