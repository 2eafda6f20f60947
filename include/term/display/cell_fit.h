/* term/display/cell_fit.h: a picture as cells. `patches` takes one for each cell that the picture
 * covers. */
#ifndef EELTANK_TERM_DISPLAY_CELL_FIT_H
#define EELTANK_TERM_DISPLAY_CELL_FIT_H
#include "term/options.h"
#include "term/output/palette.h"

enum { ASCII_CELL_WIDTH = 3, ASCII_CELL_HEIGHT = 4 };

/* One pixel across and two down to a cell. It needs colour. */
void half_block_fit_cells(const Framebuffer *picture, ColorDepth colors, Palette *palette,
                          WantedCell *patches);
/* ASCII_CELL_WIDTH by ASCII_CELL_HEIGHT pixels to a cell, in at most 256 colours. */
void ascii_fit_cells(const Framebuffer *picture, ColorDepth colors, Palette *palette,
                     WantedCell *patches);
#endif
