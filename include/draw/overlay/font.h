/* draw/overlay/font.h: a 5x7 bitmap font, for text on a finished picture. */
#ifndef EELTANK_DRAW_OVERLAY_FONT_H
#define EELTANK_DRAW_OVERLAY_FONT_H
#include <string.h>

#include "raster/framebuffer.h"

/* These are in font pixels. The advance includes the gap between letters. */
enum { FONT_ADVANCE = 6, FONT_HEIGHT = 7 };

/* Text may pass behind eels, prey and dangers, which it tells by the importance of their pixels. */
typedef enum { TEXT_ON_TOP, TEXT_BEHIND_CREATURES } TextOrder;

/* Returns the width in font pixels. */
static inline int font_text_width(const char *text)
{
    return (int)strlen(text) * FONT_ADVANCE - 1;
}

/* Draws gold letters with a dark edge, clipped to the picture. Each font pixel is `size` units a
 * side, and `left` and `top` are in units too. A unit is `unit` pixels a side.
 * The font has capitals, digits and "!?:/.-+", and "*" is a times sign; other characters are
 * blank. */
void font_draw_text(Framebuffer *picture, const char *text, int left, int top, int size, int unit,
                    TextOrder order);
#endif
