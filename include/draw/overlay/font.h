/* draw/overlay/font.h: words stamped on a finished picture, in a font of five spots by seven. */
#ifndef EELTANK_DRAW_OVERLAY_FONT_H
#define EELTANK_DRAW_OVERLAY_FONT_H
#include <string.h>

#include "raster/framebuffer.h"

enum { FONT_ADVANCE = 6, FONT_HEIGHT = 7 };

static inline int font_text_width(const char *text)
{
    return (int)strlen(text) * FONT_ADVANCE - 1;
}

/* It has capitals, digits and "!?:/.-+", and "*" is a times sign; others are blank.
 * Each spot is `size` pixels a side. The letters are gold, and have a dark edge. */
void font_draw_text(Framebuffer *picture, const char *text, int left, int top, int size);
#endif
