/* term/display/shades.h: reduces a cell of 24-bit colour to a terminal's fixed palette. The shade
 * characters mix two entries, and so give the colours that lie between them. */
#ifndef EELTANK_TERM_DISPLAY_SHADES_H
#define EELTANK_TERM_DISPLAY_SHADES_H
#include "term/output/palette.h"

/* These are ░ and ▒, which ink a quarter and a half of a cell. ▓ is ░ with its colours swapped. */
enum { LIGHT_SHADE = 0x2591, MEDIUM_SHADE = 0x2592 };

/* Returns the cell of 256 colours that looks most like `glyph` in `fore` on `back`, after colour
 * grading. It is that glyph, a space or a shade. `coverage` is the fraction of the cell that the
 * glyph inks. The result depends only on the arguments, and not on earlier calls. */
Cell shades_quantize(Palette *palette, uint32_t glyph, Pixel fore, Pixel back, float coverage);
/* Returns the ANSI colour for scenery: blue, green, yellow, white, or black if it is dark or a dim
 * grey. The other colours are kept for creatures. */
TermColor shades_scenery_color(Pixel color);
/* Returns the cell of 16 colours for two pixels, one above the other. */
Cell shades_16_colors(Pixel upper, Pixel lower);
#endif
