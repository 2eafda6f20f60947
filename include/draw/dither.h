/* draw/dither.h: the look of a screen of 256 colours. */
#ifndef EELTANK_DRAW_DITHER_H
#define EELTANK_DRAW_DITHER_H
#include "raster/framebuffer.h"

/* Dithers to a fixed palette, in a fixed pattern, so what stands still does not crawl. */
void dither_ordered(Framebuffer *picture);
#endif
