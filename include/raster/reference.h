/* raster/reference.h: the reference rasterizer, which is written to be read.
 *
 * The game draws with raster/raster.h, and the tests hold that to this. It draws opaque triangles
 * in their vertex colours times their textures, with one sample in each pixel. The target needs
 * colour and depth. */
#ifndef EELTANK_RASTER_REFERENCE_H
#define EELTANK_RASTER_REFERENCE_H
#include "raster/raster.h"

/* Makes every pixel black, at the depth of the far plane. */
void reference_clear(Framebuffer *target);
/* Draws the mesh wherever it is nearer than what the target holds. Positions must be finite. */
void reference_draw(Framebuffer *target, const Mat4 *view_projection, const Mesh *mesh,
                    bool cull_back_faces);
#endif
