/* term/output/cell.h: one character position of the screen. */
#ifndef EELTANK_TERM_OUTPUT_CELL_H
#define EELTANK_TERM_OUTPUT_CELL_H
#include <stdbool.h>
#include <string.h>

#include "raster/framebuffer.h"

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

/* The glyph of the cell that the right half of a wide character covers. It is not in Unicode. */
enum { WIDE_CONTINUATION = 0x110001 };

/* The combining marks on a glyph, ended by 0 if there are fewer than this. */
enum { MAX_MARKS = 3 };
typedef struct {
    uint16_t codes[MAX_MARKS];
} Marks;

/* A colour as a terminal takes it: TERM_COLOR_DEFAULT, a palette entry, or TERM_COLOR_RGB |
 * 0xRRGGBB. */
typedef int32_t TermColor;
enum { TERM_COLOR_DEFAULT = -1, TERM_COLOR_RGB = 1 << 24 };

typedef struct {
    uint32_t glyph; /* Unicode, or WIDE_CONTINUATION */
    TermColor fore, back;
    bool bold, reverse; /* for terminals with few colours, or none */
    Marks marks;
} Cell;

/* A cell that is wanted, and the colours that it stands for, by which a change is judged. */
typedef struct {
    Cell cell;
    Pixel upper, lower;
    bool text;
} WantedCell;

static inline bool cell_equal(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->fore == b->fore && a->back == b->back && a->bold == b->bold &&
           a->reverse == b->reverse && memcmp(&a->marks, &b->marks, sizeof a->marks) == 0;
}
#endif
