/* term/display/shapes.h: the table of block glyphs, with the part of a cell that each one covers.
 */
#ifndef EELTANK_TERM_DISPLAY_SHAPES_H
#define EELTANK_TERM_DISPLAY_SHAPES_H
#include "term/detect/capabilities.h"
#include "term/output/cell.h"

/* Returns the shapes that a terminal with `glyphs` can draw, and sets their `count`. Of a shape and
 * its inverse, only one is listed. */
const Shape *shapes_of(GlyphSet glyphs, int *count);
/* Returns the shape of a space, which covers nothing. */
const Shape *shape_blank(void);
/* Returns whether a space or a block glyph covers a point of its cell, which is the unit square
 * with y growing downward. */
bool shapes_glyph_covers(uint32_t glyph, float x, float y);
#endif
