#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "support/suite.h"
#include "term/output/ncurses.h"
#include "term/output/palette.h"

static void assert_colors_shown(NcursesOutput *output, TermColor fore, TermColor back)
{
    ncurses_put_cell(output, 0, 0, &(Cell){'x', fore, .back = back});
    cchar_t character;
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes = 0;
    short pair = 0;
    short colors[2] = {0};
    mvin_wch(0, 0, &character);
    getcchar(&character, text, &attributes, &pair, NULL);
    pair_content(pair, &colors[0], &colors[1]);
    const bool reversed = (attributes & A_REVERSE) != 0;
    if (colors[reversed] != fore || colors[!reversed] != back)
        ck_abort_msg("%d on %d is shown as %d on %d", fore, back, colors[reversed],
                     colors[!reversed]);
}

START_TEST(every_foreground_can_be_shown_on_every_background)
{
    static NcursesOutput output;
    FILE *file = fopen("output", "w+");
    SCREEN *curses = newterm("xterm-256color", file, file);
    ck_assert_ptr_nonnull(curses);
    ncurses_init(&output);
    ck_assert_int_eq(output.colors, COLORS_256);
    for (TermColor fore = PALETTE_FIRST_FIXED; fore < PALETTE_SIZE; fore++)
        for (TermColor back = PALETTE_FIRST_FIXED; back < PALETTE_SIZE; back++)
            assert_colors_shown(&output, fore, back);
    endwin();
    delscreen(curses);
    ck_assert_int_eq(fclose(file), 0);
}
END_TEST

SUITE(term_output_ncurses, every_foreground_can_be_shown_on_every_background)
