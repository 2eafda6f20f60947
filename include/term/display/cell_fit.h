/* term/display/cell_fit.h: a picture as cells. `patches` takes one for each cell that the picture covers. */
#ifndef EELTANK_TERM_DISPLAY_CELL_FIT_H
#define EELTANK_TERM_DISPLAY_CELL_FIT_H
#include "term/output/palette.h"
#include "term/options.h"

enum { ASCII_CELL_WIDTH = 3, ASCII_CELL_HEIGHT = 4 };

/* One pixel across and two down to a cell. It needs colour. */
void mosaic_of_halves(const Framebuffer *picture, ColorDepth colors, Palette *palette,
                      Patch *patches);
/* ASCII_CELL_WIDTH by ASCII_CELL_HEIGHT pixels to a cell, in at most 256 colours. */
void mosaic_of_ascii(const Framebuffer *picture, ColorDepth colors, Palette *palette,
                     Patch *patches);
#endif
