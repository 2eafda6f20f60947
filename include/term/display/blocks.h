/* term/display/blocks.h: fits a block glyph and two colours to the pixels of one cell. */
#ifndef EELTANK_TERM_DISPLAY_BLOCKS_H
#define EELTANK_TERM_DISPLAY_BLOCKS_H
#include "term/display/shapes.h"

/* Copies one cell from a picture that has `cell_width` by twice as many pixels to a cell. That
 * is BLOCK_CELL_WIDTH or half of it. */
void blocks_read_cell(const Framebuffer *picture, int cell_width, int column, int row,
                      CellSamples *pixels);
/* Fills in the rest of `wanted` with the best fit to its `pixels`, in 24-bit colour. */
void blocks_fit_cell(WantedCell *wanted, GlyphSet glyphs);
#endif
