#define NCURSES_WIDECHAR 1
#include "term/output/ncurses.h"

#include <curses.h>
#include <limits.h>

#include "base/maths.h"
#include "term/output/palette.h"

void ncurses_init(NcursesOutput *cells)
{
    /* ncurses would "restore" the palette on leaving, and so undo a theme that the user has set. */
    char *restore_palette = tigetstr("oc");
    if (restore_palette)
        restore_palette[0] = '\0';

    cells->colors = COLORS_NONE;
    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return;
    use_default_colors();
    /* A description with direct colour has no palette beyond the first eight. */
    cells->colors = COLORS == 256 && COLOR_PAIRS >= 4096 ? COLORS_256 : COLORS_16;
}

static short pair_of(NcursesOutput *cells, TermColor fore, TermColor back)
{
    short *pair = &cells->pairs[fore][back];
    if (*pair == 0 && cells->pair_count + 1 < int_min(COLOR_PAIRS, SHRT_MAX)) {
        *pair = (short)++cells->pair_count;
        init_pair(*pair, (short)fore, (short)back);
    }
    return *pair;
}

static void put(WINDOW *window, int column, int row, const Cell *cell, attr_t attributes,
                short pair)
{
    wchar_t text[1 + MAX_MARKS + 1] = {(wchar_t)cell->glyph};
    for (int i = 0; i < MAX_MARKS; i++)
        text[1 + i] = cell->marks.codes[i];
    cchar_t character;
    setcchar(&character, text, attributes, pair, NULL);
    mvwadd_wchnstr(window, row, column, &character, 1);
}

void ncurses_put_cell(NcursesOutput *cells, int column, int row, const Cell *cell)
{
    if (cell->glyph == WIDE_CONTINUATION)
        return;
    attr_t attributes = (cell->bold ? A_BOLD : A_NORMAL) | (cell->reverse ? A_REVERSE : A_NORMAL);
    TermColor fore = cell->fore;
    TermColor back = cell->back;
    if (fore != TERM_COLOR_DEFAULT && (COLORS < 16 || COLORS > 256)) {
        attributes |= fore >= ANSI_BRIGHT ? A_BOLD : A_NORMAL;
        fore %= ANSI_BRIGHT;
        back %= ANSI_BRIGHT;
    }
    put(stdscr, column, row, cell, attributes,
        (short)(fore == TERM_COLOR_DEFAULT ? 0 : pair_of(cells, fore, back)));
}

/* ncurses is made to believe that the cell both shows and should show a filler. Were that blank,
 * it would feel free to erase the picture; and no text has its attribute, so any text differs.
 * Were it the same in every row, ncurses would feel free to scroll them. */
void ncurses_skip_cell(int column, int row)
{
    const Cell filler = {.glyph = '!' + (uint32_t)row % 90};
    put(stdscr, column, row, &filler, A_DIM, 0);
    put(curscr, column, row, &filler, A_DIM, 0);
}

void ncurses_flush(void)
{
    move(LINES - 1, 0);
    refresh();
}

void ncurses_clear(void)
{
    clear();
    refresh();
}
