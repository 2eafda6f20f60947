#include "term/page.h"

#include "base/maths.h"

typedef struct {
    uint32_t glyph;
    char plain;
} Symbol;

/* Only what nearly every font has: ─ │ ┌ ┐ └ ┘ ▲ ▼ ► ◄ · */
static const Symbol SYMBOLS[] = {
    {0x2500, '-'}, {0x2502, '|'}, {0x250c, '+'}, {0x2510, '+'}, {0x2514, '+'}, {0x2518, '+'},
    {0x25b2, '^'}, {0x25bc, 'v'}, {0x25ba, '>'}, {0x25c4, '<'}, {0x00b7, '.'},
};

void page_clear(Page *page, int columns, int rows)
{
    page->columns = columns;
    page->rows = rows;
    LIST_RESIZE(page->letters, columns * rows);
    for (int i = 0; i < page->letters.count; i++)
        page->letters.items[i].glyph = 0;
}

void page_release(Page *page)
{
    free(page->letters.items);
}

bool page_can_show(uint32_t glyph)
{
    return (glyph >= ' ' && glyph <= '~') || (glyph >= 0xa1 && glyph < 0x250 && glyph != 0xad) ||
           (glyph >= 0x391 && glyph < 0x480) || (glyph > '~' && page_plain_glyph(glyph) != '?');
}

/* Reads one character, and moves past it. */
static uint32_t take_glyph(const char **text)
{
    uint32_t glyph = (uint8_t) * (*text)++;
    if (glyph >= 0x80)
        glyph &= glyph >= 0xe0 ? 0x0f : 0x1f;
    while ((**text & 0xc0) == 0x80)
        glyph = glyph << 6 | (*(*text)++ & 0x3f);
    return page_can_show(glyph) ? glyph : '?';
}

int page_write(Page *page, int column, int row, Style style, const char *text)
{
    for (; *text; column++) {
        const Letter letter = {take_glyph(&text), style};
        if (column >= 0 && column < page->columns && row >= 0 && row < page->rows)
            page->letters.items[row * page->columns + column] = letter;
    }
    return column;
}

void page_fill(Page *page, int column, int row, int width, Style style, const char *symbol)
{
    for (int i = 0; i < width; i++)
        page_write(page, column + i, row, style, symbol);
}

bool page_is_clear(const Page *page, int column, int row, int width)
{
    for (int at = int_max(column, 0); at < int_min(column + width, page->columns); at++)
        if (page->letters.items[row * page->columns + at].glyph)
            return false;
    return true;
}

int page_width_of(const char *text)
{
    int width = 0;
    for (; *text; width++)
        take_glyph(&text);
    return width;
}

uint32_t page_plain_glyph(uint32_t glyph)
{
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (SYMBOLS[i].glyph == glyph)
            return (uint32_t)SYMBOLS[i].plain;
    return glyph <= '~' ? glyph : '?';
}
