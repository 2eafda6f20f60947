/* raster/raster.h: meshes in, colour and depth out.
 *
 * Corners snap to 1/256 of a sample, and a sample on an edge belongs to the triangle whose top
 * or left edge that is, so a mesh covers each sample exactly once. The nearest opaque surface
 * wins, and of two equally near the first. Only then is it shaded, with attributes interpolated
 * in true perspective. The result has the same bytes with any threads and instruction set. */
#ifndef EELTANK_RASTER_RASTER_H
#define EELTANK_RASTER_RASTER_H
#include "base/mat4.h"
#include "base/simd.h"
#include "base/workers.h"
#include "raster/material.h"

enum {
    RASTER_MAX_SAMPLES = 8,  /* along each side of a pixel */
    RASTER_MAX_SIDE = 16384, /* of a picture, in samples */
};

typedef struct Raster Raster;

typedef struct {
    Framebuffer *target; /* if it keeps only depth, nothing is shaded */
    int samples;
    Mat4 view_projection;
    Pixel background;
    bool overlay; /* it draws over what the target holds, rather than over the background */
} RenderPass;

/* Borrows the workers. Its shaders must be of the same instruction set. */
Raster *raster_create(Workers *workers, Simd simd);
void raster_destroy(Raster *raster);

void raster_begin(Raster *raster, const RenderPass *pass);
/* The mesh and the material's uniforms must stay as they are until raster_finish(). */
void raster_draw(Raster *raster, const Mesh *mesh, const Material *material);
/* Does all the work, and unless it is an overlay fills the whole target. */
void raster_finish(Raster *raster);
#endif
