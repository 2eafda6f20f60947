/* Colours are written with semicolons, as 38;2;R;G;B: mosh drops the form with colons. */
#include "term/output/ansi.h"

#include "base/maths.h"

enum { UNKNOWN = -2 };

AnsiEncoder ansi_begin(Bytes *out, int columns)
{
    bytes_append_text(out, "\0337\033[m");
    return (AnsiEncoder){out, columns, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
}

void ansi_end(AnsiEncoder *pen)
{
    bytes_append_text(pen->out, "\033[m\0338");
}

void ansi_move(AnsiEncoder *pen, int column, int row)
{
    const int ahead = column - pen->column;
    if (row == pen->row && ahead == 0)
        return;
    bytes_append_text(pen->out, "\033[");
    if (row == pen->row && ahead > 0) {
        if (ahead > 1)
            bytes_append_number(pen->out, ahead);
        bytes_append_text(pen->out, "C");
    } else {
        bytes_append_number(pen->out, row + 1);
        bytes_append_text(pen->out, ";");
        bytes_append_number(pen->out, column + 1);
        bytes_append_text(pen->out, "H");
    }
    pen->column = column;
    pen->row = row;
}

static bool passes_for(TermColor have, TermColor want, int slack)
{
    if (have < TERM_COLOR_RGB || want < TERM_COLOR_RGB)
        return have == want;
    const Pixel a = (Pixel)have;
    const Pixel b = (Pixel)want;
    return abs(pixel_red(a) - pixel_red(b)) <= slack &&
           abs(pixel_green(a) - pixel_green(b)) <= slack &&
           abs(pixel_blue(a) - pixel_blue(b)) <= slack;
}

/* `layer` is 38 for the glyph's colour and 48 for what is behind it. */
static void put_ink(Bytes *out, int layer, TermColor ink)
{
    bytes_append_number(out, layer);
    bytes_append_text(out, ink < TERM_COLOR_RGB ? ";5" : ";2");
    for (int shift = ink < TERM_COLOR_RGB ? 0 : 16; shift >= 0; shift -= 8) {
        bytes_append_text(out, ";");
        bytes_append_number(out, ink >> shift & 255);
    }
}

/* Either may be UNKNOWN, for one that does not matter. */
static void change_inks(AnsiEncoder *pen, TermColor fore, TermColor back, int slack)
{
    const bool new_fore = fore != UNKNOWN && !passes_for(pen->fore, fore, slack);
    const bool new_back = back != UNKNOWN && !passes_for(pen->back, back, slack);
    if (!new_fore && !new_back)
        return;
    bytes_append_text(pen->out, "\033[");
    if (new_fore)
        put_ink(pen->out, 38, pen->fore = fore);
    if (new_fore && new_back)
        bytes_append_text(pen->out, ";");
    if (new_back)
        put_ink(pen->out, 48, pen->back = back);
    bytes_append_text(pen->out, "m");
}

bool ansi_paint(AnsiEncoder *pen, int column, int row, const Cell *cell, int slack)
{
    const TermColor upper = cell->glyph == ' ' ? cell->back : cell->fore;
    const TermColor lower = cell->back;
    ansi_move(pen, column, row);

    /* Whichever glyph lets the pen keep the most of its colours. */
    const int kept_upright =
        passes_for(pen->fore, upper, slack) + passes_for(pen->back, lower, slack);
    const int kept_flipped =
        passes_for(pen->fore, lower, slack) + passes_for(pen->back, upper, slack);
    bool exact = false;
    if (passes_for(upper, lower, slack)) {
        change_inks(pen, UNKNOWN, lower, slack);
        bytes_append_text(pen->out, " ");
        exact = pen->back == upper && pen->back == lower;
    } else if (kept_flipped > kept_upright) {
        change_inks(pen, lower, upper, slack);
        bytes_append_text(pen->out, "▄");
        exact = pen->back == upper && pen->fore == lower;
    } else {
        change_inks(pen, upper, lower, slack);
        bytes_append_text(pen->out, "▀");
        exact = pen->fore == upper && pen->back == lower;
    }
    /* Terminals differ on where the cursor is after the last column. */
    if (++pen->column == pen->columns)
        pen->row = UNKNOWN;
    return exact;
}
