/* draw/renderer.h: from a Stage, a Moment and a View to a picture. */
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
typedef struct Painter Painter;

/* Borrows the stage and the workers. */
Painter *painter_create(const Stage *stage, Workers *workers, Simd simd);
/* Has it paint another stage from now on. The last must not have been destroyed yet. */
void painter_set_stage(Painter *painter, const Stage *stage);
void painter_destroy(Painter *painter);
/* Resizes the picture to the view. */
void painter_paint(Painter *painter, const Moment *moment, const View *view, Framebuffer *picture);
/* A cross-fade, that `share` of the way from the picture of one moment to that of another, which is
 * on the stage `next`. */
void painter_dissolve(Painter *painter, const Moment *from, const Stage *next, const Moment *to,
                      float share, const View *view, Framebuffer *picture);
/* About how many bytes a painter and its picture take, at most. */
double painter_appetite(const Stage *stage, const Moment *moment, const View *view);
/* What the last picture was drawn from. */
const Mesh *painter_mesh(const Painter *painter, Surface surface);
#endif
