/* term/text_layer.h: a grid of text that is laid over the picture of one frame. */
#ifndef EELTANK_TERM_TEXT_LAYER_H
#define EELTANK_TERM_TEXT_LAYER_H
#include <stdbool.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "raster/framebuffer.h"
#include "term/output/cell.h"

/* The colours of text, which are shown as nearly as the terminal can. Without colour, a bright
 * `fore` is shown as bold. */
typedef struct {
    Pixel fore, back;
    bool emphasized; /* Without colour, the text is shown in reverse video. */
} TextStyle;

/* One cell of text. A double-width character is always followed, in its row, by a cell whose glyph
 * is WIDE_CONTINUATION. */
typedef struct {
    uint32_t glyph; /* a Unicode code point, or 0 where the picture shows through */
    TextStyle style;
    Marks marks;
} TextCell;

/* A zeroed TextLayer is empty. The cells are stored row by row. */
typedef struct {
    int columns, rows;
    LIST_OF(TextCell) cells;
} TextLayer;

/* Sets the layer's size, and erases all its text. */
void text_layer_clear(TextLayer *layer, int columns, int rows);
void text_layer_release(TextLayer *layer);

/* Writes UTF-8 text, clipped to the layer, and returns the column after it. A character that cannot
 * be shown becomes "?", so no text can reach the terminal as an escape sequence. A space replaces
 * what is left of a wide character that is half clipped or half overwritten. */
int text_layer_write(TextLayer *layer, int column, int row, TextStyle style, const char *text);
/* Writes `symbol`, which is one column wide, `width` times along a row. */
void text_layer_fill(TextLayer *layer, int column, int row, int width, TextStyle style,
                     const char *symbol);
/* Returns whether `width` cells of a row hold no text. The row must lie within the layer. */
bool text_layer_is_clear(const TextLayer *layer, int column, int row, int width);
/* Returns the character that replaces `glyph` on a terminal that has only ASCII, or '?'. */
uint32_t ascii_fallback(uint32_t glyph);
#endif
