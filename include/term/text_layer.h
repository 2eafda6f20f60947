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
    bool emphasized; /* without colour, it is reversed */
} Style;

/* A wide character is always followed, in its row, by one whose glyph is WIDE_CONTINUATION. */
typedef struct {
    uint32_t glyph; /* 0 where the picture shows through */
    Style style;
    Marks marks;
} TextCell;

/* Zeroed, it is empty. */
typedef struct {
    int columns, rows;
    LIST_OF(TextCell) cells;
} TextLayer;

void text_layer_clear(TextLayer *page, int columns, int rows);
void text_layer_release(TextLayer *page);

/* Text is UTF-8. Whatever cannot be shown comes out as "?", so no text can reach the terminal as
 * a command. Writing is clipped to the page, and returns the column after the text. A space
 * replaces what is left of a wide character that is half clipped or half overwritten. */
int text_layer_write(TextLayer *page, int column, int row, Style style, const char *text);
void text_layer_fill(TextLayer *page, int column, int row, int width, Style style,
                     const char *symbol);
/* Whether nothing is written in that stretch of a row. */
bool text_layer_is_clear(const TextLayer *page, int column, int row, int width);
int text_width(const char *text);
/* What stands in for a symbol on a terminal that has only ASCII. */
uint32_t ascii_fallback(uint32_t glyph);
#endif
