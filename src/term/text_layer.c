/* term/text_layer.c: writes UTF-8 text into cells, allowing for wide characters and combining
 * marks. */
#include "term/text_layer.h"

#include "base/text.h"

typedef struct {
    uint32_t glyph;
    char ascii;
} AsciiFallback;

/* The interface uses only symbols that nearly every font has: ─ │ ┌ ┐ └ ┘ ▲ ▼ ► ◄ · */
static const AsciiFallback FALLBACKS[] = {
    {0x2500, '-'}, {0x2502, '|'}, {0x250c, '+'}, {0x2510, '+'}, {0x2514, '+'}, {0x2518, '+'},
    {0x25b2, '^'}, {0x25bc, 'v'}, {0x25ba, '>'}, {0x25c4, '<'}, {0x00b7, '.'},
};

void text_layer_clear(TextLayer *layer, int columns, int rows)
{
    layer->columns = columns;
    layer->rows = rows;
    LIST_RESIZE(layer->cells, columns * rows);
    for (int i = 0; i < layer->cells.count; i++)
        layer->cells.items[i].glyph = 0;
}

void text_layer_release(TextLayer *layer)
{
    free(layer->cells.items);
}

/* Terminals disagree on the width of a soft hyphen, so it is refused. A symbol in FALLBACKS can be
 * shown even without a locale. */
static bool can_show(uint32_t glyph)
{
    enum { SOFT_HYPHEN = 0xad };
    return text_is_printable(glyph) && glyph != SOFT_HYPHEN &&
           (utf8_char_columns(glyph) > 0 || ascii_fallback(glyph) != '?');
}

/* Joiners and variation selectors are dropped, since some terminals widen or merge cells for
 * them. */
static bool can_show_as_mark(uint32_t code)
{
    enum { ZERO_WIDTH_JOINER = 0x200d, TEXT_STYLE = 0xfe0e, EMOJI_STYLE = 0xfe0f };
    return text_is_printable(code) && code <= UINT16_MAX && code != ZERO_WIDTH_JOINER &&
           code != TEXT_STYLE && code != EMOJI_STYLE;
}

/* Advances `text` past all zero-width characters, and returns those that can be shown. */
static Marks take_marks(const char **text)
{
    Marks marks = {{0}};
    int count = 0;
    for (const char *next = *text; *next; *text = next) {
        const uint32_t code = utf8_next(&next);
        if (utf8_char_columns(code) != 0)
            break;
        if (count < MAX_MARKS && can_show_as_mark(code))
            marks.codes[count++] = (uint16_t)code;
    }
    return marks;
}

/* Turns into spaces any wide character that lies across the left edge of that column. */
static void split_wide_character(const TextLayer *layer, TextCell *line, int column)
{
    if (column < layer->columns && line[column].glyph == WIDE_CONTINUATION)
        line[column - 1] = line[column] = (TextCell){.glyph = ' ', .style = line[column].style};
}

static void put_cell(TextLayer *layer, int column, int row, TextCell cell, int width)
{
    const int first = int_max(column, 0);
    const int end = int_min(column + width, layer->columns);
    if (first >= end || row < 0 || row >= layer->rows)
        return;
    TextCell *line = &layer->cells.items[row * layer->columns];
    split_wide_character(layer, line, first);
    split_wide_character(layer, line, end);
    line[first] = end - first == width ? cell : (TextCell){.glyph = ' ', .style = cell.style};
    if (end - first == 2)
        line[first + 1] = (TextCell){.glyph = WIDE_CONTINUATION, .style = cell.style};
}

int text_layer_write(TextLayer *layer, int column, int row, TextStyle style, const char *text)
{
    take_marks(&text); /* Leading marks have nothing to combine with. */
    while (*text) {
        const uint32_t glyph = utf8_next(&text);
        const bool shown = can_show(glyph);
        const int width = shown && utf8_char_columns(glyph) == 2 ? 2 : 1;
        put_cell(layer, column, row, (TextCell){shown ? glyph : '?', style, take_marks(&text)},
                 width);
        column += width;
    }
    return column;
}

void text_layer_fill(TextLayer *layer, int column, int row, int width, TextStyle style,
                     const char *symbol)
{
    for (int i = 0; i < width; i++)
        text_layer_write(layer, column + i, row, style, symbol);
}

bool text_layer_is_clear(const TextLayer *layer, int column, int row, int width)
{
    for (int at = int_max(column, 0); at < int_min(column + width, layer->columns); at++)
        if (layer->cells.items[row * layer->columns + at].glyph)
            return false;
    return true;
}

uint32_t ascii_fallback(uint32_t glyph)
{
    for (int i = 0; i < COUNT_OF(FALLBACKS); i++)
        if (FALLBACKS[i].glyph == glyph)
            return (uint32_t)FALLBACKS[i].ascii;
    return glyph <= '~' ? glyph : '?';
}
