/* raster/raster.h: the fast software rasterizer, which turns meshes into colour and depth. To learn
 * how it works, read src/raster/reference.c and then src/raster/pipeline.h.
 *
 * Vertices snap to 1/256 of a sample, and the top-left fill rule makes a mesh cover each sample
 * exactly once. The depth test keeps the nearest opaque surface, or the first of two that are
 * equally near. Only that one is shaded, with perspective-correct attributes. The result has the
 * same bytes for any number of threads and any instruction set. */
#ifndef EELTANK_RASTER_RASTER_H
#define EELTANK_RASTER_RASTER_H
#include "base/mat4.h"
#include "base/simd.h"
#include "base/workers.h"
#include "raster/material.h"

enum {
    RASTER_MAX_SAMPLES = 8,  /* along each side of a pixel */
    RASTER_MAX_SIDE = 16384, /* the largest width or height, in samples */
    /* Vertices snap to a fixed-point grid with SUBPIXEL_STEPS steps from one sample to the next. */
    SUBPIXEL_BITS = 8,
    SUBPIXEL_STEPS = 1 << SUBPIXEL_BITS,
    /* Triangles are clipped at the sides only where they reach this many samples from the centre.
     * That bounds an edge function's slope, so that its change across a tile fits in 30 bits. */
    RASTER_GUARD_BAND = 12000,
};

typedef struct Raster Raster;

typedef struct {
    /* If it has only a depth plane, as a shadow map does, nothing is shaded. */
    Framebuffer *target;
    /* The supersampling factor: each pixel is the average of samples x samples. */
    int samples;
    Mat4 view_projection;
    Pixel background;
    bool overlay; /* The pass draws over the target's colours instead of over the background. */
} RenderPass;

/* Creates a rasterizer that borrows `workers`. The shaders given to it must be compiled for
 * `simd`. */
Raster *raster_create(Workers *workers, Simd simd);
void raster_destroy(Raster *raster);

/* Starts a pass. The target must stay valid until raster_finish(). */
void raster_begin(Raster *raster, const RenderPass *pass);
/* Queues a draw call. The mesh and the material's uniforms must not change until
 * raster_finish(). */
void raster_draw(Raster *raster, const Mesh *mesh, const Material *material);
/* Draws all that is queued. Unless the pass is an overlay, it writes every pixel of the target. */
void raster_finish(Raster *raster);
#endif
