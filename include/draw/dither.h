/* draw/dither.h: ordered (Bayer) dithering, which gives the retro style its 256-colour look. */
#ifndef EELTANK_DRAW_DITHER_H
#define EELTANK_DRAW_DITHER_H
#include "raster/framebuffer.h"

/* Dithers in place to a fixed palette of 252 colours. The pattern is fixed to the screen, so still
 * parts of the picture do not crawl. */
void dither_ordered(Framebuffer *picture);
#endif
