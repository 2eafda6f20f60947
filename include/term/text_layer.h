/* term/text_layer.h: the text of one frame, which lies over the picture. */
#ifndef EELTANK_TERM_TEXT_LAYER_H
#define EELTANK_TERM_TEXT_LAYER_H
#include <stdbool.h>

#include "base/maths.h"
#include "base/memory.h"
#include "raster/framebuffer.h"
#include "term/output/cell.h"

/* Shown as nearly as the terminal can. Without colour, a bright `fore` is bold. */
typedef struct {
    Pixel fore, back;
    bool loud; /* without colour, it is reversed */
} Style;

/* A wide character is always followed, in its row, by one whose glyph is WIDE_CONTINUATION. */
typedef struct {
    uint32_t glyph; /* 0 where the picture shows through */
    Style style;
    Marks marks;
} Letter;

/* Zeroed, it is empty. */
typedef struct {
    int columns, rows;
    LIST_OF(Letter) letters;
} Page;

void page_clear(Page *page, int columns, int rows);
void page_release(Page *page);

/* Text is UTF-8. Whatever cannot be shown comes out as "?", so no text can reach the terminal as
 * a command. Writing is clipped to the page, and returns the column after the text. A space
 * replaces what is left of a wide character that is half clipped or half overwritten. */
int page_write(Page *page, int column, int row, Style style, const char *text);
void page_fill(Page *page, int column, int row, int width, Style style, const char *symbol);
/* Whether nothing is written in that stretch of a row. */
bool page_is_clear(const Page *page, int column, int row, int width);
int page_width_of(const char *text);
/* What stands in for a symbol on a terminal that has only ASCII. */
uint32_t page_plain_glyph(uint32_t glyph);
#endif
