/* draw/renderer.h: from a Stage, a Snapshot and a View to a picture. */
#ifndef EELTANK_DRAW_RENDERER_H
#define EELTANK_DRAW_RENDERER_H
#include "base/simd.h"
#include "base/workers.h"
#include "draw/shader/materials.h"
#include "draw/view.h"
#include "raster/framebuffer.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* Holds only room to work in, and what follows from the stage: no picture depends on the last. */
typedef struct Renderer Renderer;

/* Borrows the stage and the workers. */
Renderer *renderer_create(const Stage *stage, Workers *workers, Simd simd);
/* Has it paint another stage from now on. The last must not have been destroyed yet. */
void renderer_set_stage(Renderer *renderer, const Stage *stage);
void renderer_destroy(Renderer *renderer);
/* Resizes the picture to the view. */
void renderer_draw(Renderer *renderer, const Snapshot *snapshot, const View *view,
                   Framebuffer *picture);
/* A cross-fade, that `fraction` of the way from the picture of one moment to that of another, which
 * is on the stage `next`. */
void renderer_cross_fade(Renderer *renderer, const Snapshot *from, const Stage *next,
                         const Snapshot *to, float fraction, const View *view,
                         Framebuffer *picture);
/* About how many bytes a painter and its picture take, at most. */
double renderer_memory_estimate(const Stage *stage, const Snapshot *snapshot, const View *view);
/* What the last picture was drawn from. */
const Mesh *renderer_mesh(const Renderer *renderer, MaterialId id);
#endif
