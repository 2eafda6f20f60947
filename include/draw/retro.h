/* draw/retro.h: the look of a screen of 256 colours. */
#ifndef EELTANK_DRAW_RETRO_H
#define EELTANK_DRAW_RETRO_H
#include "raster/framebuffer.h"

/* Dithers to a fixed palette, in a fixed pattern, so what stands still does not crawl. */
void retro_dither(Framebuffer *picture);
#endif
