/* term/cell.h: one character position of the screen. */
#ifndef EELTANK_TERM_CELL_H
#define EELTANK_TERM_CELL_H
#include <stdbool.h>

#include "raster/framebuffer.h"

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

/* A colour as a terminal takes it: INK_DEFAULT, a palette entry, or INK_RGB | 0xRRGGBB. */
typedef int32_t Ink;
enum { INK_DEFAULT = -1, INK_RGB = 1 << 24 };

typedef struct {
    uint32_t glyph; /* Unicode, one column wide */
    Ink fore, back;
    bool bold, reverse; /* for terminals with few colours, or none */
} Cell;

/* A cell that is wanted, and the colours that it stands for, by which a change is judged. */
typedef struct {
    Cell cell;
    Pixel upper, lower;
    bool text;
} Patch;

static inline bool cell_equal(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->fore == b->fore && a->back == b->back && a->bold == b->bold &&
           a->reverse == b->reverse;
}
#endif
