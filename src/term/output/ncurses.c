/* term/output/ncurses.c: writes cells with ncurses, and manages its colour pairs. */
#define NCURSES_WIDECHAR 1
#include "term/output/ncurses.h"

#include <curses.h>
#include <limits.h>

#include "term/output/palette.h"

/* ncurses numbers pairs with a short, which is too few for every foreground on every background.
 * It is enough for every two colours in one order, among the fixed 240 and among the ANSI 16, with
 * this many to spare for the other order. */
enum { MAX_MIRRORED_PAIRS = SHRT_MAX - 1 - 240 * 241 / 2 - 16 * 17 / 2 };

void ncurses_init(NcursesOutput *output)
{
    /* ncurses would "restore" the palette on leaving, and so undo a theme that the user has set. */
    char *restore_palette = tigetstr("oc");
    if (restore_palette)
        restore_palette[0] = '\0';

    output->colors = COLORS_NONE;
    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return;
    use_default_colors();
    /* A terminfo entry with direct colour has no palette beyond the first eight colours. */
    output->colors = COLORS == 256 && COLOR_PAIRS >= SHRT_MAX ? COLORS_256 : COLORS_16;
}

static short color_pair(NcursesOutput *output, TermColor fore, TermColor back)
{
    short *pair = &output->pairs[fore][back];
    if (*pair == 0 && output->pair_count + 1 < int_min(COLOR_PAIRS, SHRT_MAX)) {
        output->mirrored_count += output->pairs[back][fore] != 0;
        *pair = (short)++output->pair_count;
        init_pair(*pair, (short)fore, (short)back);
    }
    return *pair;
}

static void put_in_window(WINDOW *window, int column, int row, const Cell *cell, attr_t attributes,
                          short pair)
{
    wchar_t text[1 + MAX_MARKS + 1] = {(wchar_t)cell->glyph};
    for (int i = 0; i < MAX_MARKS; i++)
        text[1 + i] = cell->marks.codes[i];
    cchar_t character;
    setcchar(&character, text, attributes, pair, NULL);
    mvwadd_wchnstr(window, row, column, &character, 1);
}

void ncurses_put_cell(NcursesOutput *output, int column, int row, const Cell *cell)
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
    if (output->mirrored_count >= MAX_MIRRORED_PAIRS && fore != TERM_COLOR_DEFAULT &&
        output->pairs[fore][back] == 0 && output->pairs[back][fore] != 0) {
        put_in_window(stdscr, column, row, cell, attributes ^ A_REVERSE, output->pairs[back][fore]);
        return;
    }
    put_in_window(stdscr, column, row, cell, attributes,
                  (short)(fore == TERM_COLOR_DEFAULT ? 0 : color_pair(output, fore, back)));
}

/* Writing one filler to both stdscr and curscr makes ncurses believe that the cell is up to date.
 * The filler is not blank, or ncurses might erase the picture. It is dim, which no text is, so any
 * text differs from it. It varies by row, or ncurses might scroll the rows. */
void ncurses_skip_cell(int column, int row)
{
    const Cell filler = {.glyph = '!' + (uint32_t)row % 90};
    put_in_window(stdscr, column, row, &filler, A_DIM, 0);
    put_in_window(curscr, column, row, &filler, A_DIM, 0);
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
