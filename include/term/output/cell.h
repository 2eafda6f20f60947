/* term/output/cell.h: a character cell of the screen, with its glyph and colours. */
#ifndef EELTANK_TERM_OUTPUT_CELL_H
#define EELTANK_TERM_OUTPUT_CELL_H
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "term/output/cell_samples.h"

/* These are the Unicode block elements ▀, ▄ and █. */
enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

/* This glyph marks the cell under the right half of a wide character. It is outside Unicode. */
enum { WIDE_CONTINUATION = 0x110001 };

/* Marks holds the combining marks on a glyph, ended by 0 if there are fewer than MAX_MARKS. */
enum { MAX_MARKS = 3 };
typedef struct {
    uint16_t codes[MAX_MARKS];
} Marks;

/* A colour in the terminal's terms. It is TERM_COLOR_DEFAULT, or an index into the palette, or
 * TERM_COLOR_RGB | 0xRRGGBB. */
typedef int32_t TermColor;
enum { TERM_COLOR_DEFAULT = -1, TERM_COLOR_RGB = 1 << 24 };

typedef struct {
    uint32_t glyph; /* a Unicode code point, or WIDE_CONTINUATION */
    TermColor fore, back;
    bool bold, reverse; /* for terminals with few colours, or none */
    Marks marks;
} Cell;

/* A cell as the next frame should show it. `upper` and `lower` are the pixels that it stands for,
 * by which damage tracking measures a change. `text` is set if it comes from the text layer.
 *
 * A cell may also have a `shape`. Then `upper` is its colour under the shape and `lower` its
 * colour elsewhere, before any palette, and damage tracking measures it against `pixels`. */
typedef struct {
    Cell cell;
    Pixel upper, lower;
    bool text;
    const Shape *shape;
    CellSamples pixels;
} WantedCell;

/* Returns the largest difference between two colours in any one channel, from 0 to 255. */
static inline int color_error(Pixel a, Pixel b)
{
    return int_max(abs(pixel_red(a) - pixel_red(b)), int_max(abs(pixel_green(a) - pixel_green(b)),
                                                             abs(pixel_blue(a) - pixel_blue(b))));
}

static inline bool cell_equal(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->fore == b->fore && a->back == b->back && a->bold == b->bold &&
           a->reverse == b->reverse && memcmp(&a->marks, &b->marks, sizeof a->marks) == 0;
}
#endif
