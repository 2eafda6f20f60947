#include "term/text_layer.h"

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

typedef struct {
    uint32_t glyph;
    char plain;
} Symbol;

/* Only what nearly every font has: ─ │ ┌ ┐ └ ┘ ▲ ▼ ► ◄ · */
static const Symbol SYMBOLS[] = {
    {0x2500, '-'}, {0x2502, '|'}, {0x250c, '+'}, {0x2510, '+'}, {0x2514, '+'}, {0x2518, '+'},
    {0x25b2, '^'}, {0x25bc, 'v'}, {0x25ba, '>'}, {0x25c4, '<'}, {0x00b7, '.'},
};

void text_layer_clear(TextLayer *page, int columns, int rows)
{
    page->columns = columns;
    page->rows = rows;
    LIST_RESIZE(page->cells, columns * rows);
    for (int i = 0; i < page->cells.count; i++)
        page->cells.items[i].glyph = 0;
}

void text_layer_release(TextLayer *page)
{
    free(page->cells.items);
}

/* Terminals disagree on the width of a soft hyphen. A symbol can be shown even without a locale. */
static bool can_show(uint32_t glyph)
{
    enum { SOFT_HYPHEN = 0xad };
    return text_is_printable(glyph) && glyph != SOFT_HYPHEN &&
           (utf8_char_columns(glyph) > 0 || ascii_fallback(glyph) != '?');
}

/* Joiners and variation selectors are left out, since some terminals widen or merge cells for them.
 */
static bool can_show_as_mark(uint32_t code)
{
    enum { ZERO_WIDTH_JOINER = 0x200d, TEXT_STYLE = 0xfe0e, EMOJI_STYLE = 0xfe0f };
    return text_is_printable(code) && code <= UINT16_MAX && code != ZERO_WIDTH_JOINER &&
           code != TEXT_STYLE && code != EMOJI_STYLE;
}

/* Moves past all characters that have no width. */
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
static void split_at(const TextLayer *page, TextCell *line, int column)
{
    if (column < page->columns && line[column].glyph == WIDE_CONTINUATION)
        line[column - 1] = line[column] = (TextCell){.glyph = ' ', .style = line[column].style};
}

static void put(TextLayer *page, int column, int row, TextCell letter, int width)
{
    const int first = int_max(column, 0);
    const int end = int_min(column + width, page->columns);
    if (first >= end || row < 0 || row >= page->rows)
        return;
    TextCell *line = &page->cells.items[row * page->columns];
    split_at(page, line, first);
    split_at(page, line, end);
    line[first] = end - first == width ? letter : (TextCell){.glyph = ' ', .style = letter.style};
    if (end - first == 2)
        line[first + 1] = (TextCell){.glyph = WIDE_CONTINUATION, .style = letter.style};
}

int text_layer_write(TextLayer *page, int column, int row, Style style, const char *text)
{
    take_marks(&text); /* These have nothing to combine with. */
    while (*text) {
        const uint32_t glyph = utf8_next(&text);
        const bool shown = can_show(glyph);
        const int width = shown && utf8_char_columns(glyph) == 2 ? 2 : 1;
        put(page, column, row, (TextCell){shown ? glyph : '?', style, take_marks(&text)}, width);
        column += width;
    }
    return column;
}

void text_layer_fill(TextLayer *page, int column, int row, int width, Style style,
                     const char *symbol)
{
    for (int i = 0; i < width; i++)
        text_layer_write(page, column + i, row, style, symbol);
}

bool text_layer_is_clear(const TextLayer *page, int column, int row, int width)
{
    for (int at = int_max(column, 0); at < int_min(column + width, page->columns); at++)
        if (page->cells.items[row * page->columns + at].glyph)
            return false;
    return true;
}

int text_width(const char *text)
{
    return utf8_columns(text);
}

uint32_t ascii_fallback(uint32_t glyph)
{
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (SYMBOLS[i].glyph == glyph)
            return (uint32_t)SYMBOLS[i].plain;
    return glyph <= '~' ? glyph : '?';
}
