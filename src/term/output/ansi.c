/* term/output/ansi.c: encodes cursor movements and SGR colour sequences. Colours are written with
 * semicolons, as 38;2;R;G;B, because mosh drops the form with colons. */
#include "term/output/ansi.h"

enum { UNKNOWN = -2 };

AnsiEncoder ansi_begin(Bytes *out, int columns)
{
    bytes_append_text(out, "\0337\033[m");
    return (AnsiEncoder){out, columns, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
}

void ansi_end(AnsiEncoder *encoder)
{
    bytes_append_text(encoder->out, "\033[m\0338");
}

void ansi_move_cursor(AnsiEncoder *encoder, int column, int row)
{
    const int ahead = column - encoder->column;
    if (row == encoder->row && ahead == 0)
        return;
    bytes_append_text(encoder->out, "\033[");
    if (row == encoder->row && ahead > 0) {
        if (ahead > 1)
            bytes_append_number(encoder->out, ahead);
        bytes_append_text(encoder->out, "C");
    } else {
        bytes_append_number(encoder->out, row + 1);
        bytes_append_text(encoder->out, ";");
        bytes_append_number(encoder->out, column + 1);
        bytes_append_text(encoder->out, "H");
    }
    encoder->column = column;
    encoder->row = row;
}

static bool colors_match(TermColor have, TermColor want, int tolerance)
{
    if (have < TERM_COLOR_RGB || want < TERM_COLOR_RGB)
        return have == want;
    return color_error((Pixel)have, (Pixel)want) <= tolerance;
}

/* `layer` is the SGR code: 38 for the foreground, or 48 for the background. */
static void append_color(Bytes *out, int layer, TermColor color)
{
    bytes_append_number(out, layer);
    bytes_append_text(out, color < TERM_COLOR_RGB ? ";5" : ";2");
    for (int shift = color < TERM_COLOR_RGB ? 0 : 16; shift >= 0; shift -= 8) {
        bytes_append_text(out, ";");
        bytes_append_number(out, color >> shift & 255);
    }
}

/* Either colour may be UNKNOWN, which leaves it as it is. */
static void set_colors(AnsiEncoder *encoder, TermColor fore, TermColor back, int tolerance)
{
    const bool new_fore = fore != UNKNOWN && !colors_match(encoder->fore, fore, tolerance);
    const bool new_back = back != UNKNOWN && !colors_match(encoder->back, back, tolerance);
    if (!new_fore && !new_back)
        return;
    bytes_append_text(encoder->out, "\033[");
    if (new_fore)
        append_color(encoder->out, 38, encoder->fore = fore);
    if (new_fore && new_back)
        bytes_append_text(encoder->out, ";");
    if (new_back)
        append_color(encoder->out, 48, encoder->back = back);
    bytes_append_text(encoder->out, "m");
}

bool ansi_paint_cell(AnsiEncoder *encoder, int column, int row, const Cell *cell, int tolerance)
{
    const TermColor upper = cell->glyph == ' ' ? cell->back : cell->fore;
    const TermColor lower = cell->back;
    ansi_move_cursor(encoder, column, row);

    /* A space, ▄ or ▀ is chosen so that the fewest colours have to change. */
    const int kept_upright = colors_match(encoder->fore, upper, tolerance) +
                             colors_match(encoder->back, lower, tolerance);
    const int kept_flipped = colors_match(encoder->fore, lower, tolerance) +
                             colors_match(encoder->back, upper, tolerance);
    bool exact = false;
    if (colors_match(upper, lower, tolerance)) {
        set_colors(encoder, UNKNOWN, lower, tolerance);
        bytes_append_text(encoder->out, " ");
        exact = encoder->back == upper && encoder->back == lower;
    } else if (kept_flipped > kept_upright) {
        set_colors(encoder, lower, upper, tolerance);
        bytes_append_text(encoder->out, "▄");
        exact = encoder->back == upper && encoder->fore == lower;
    } else {
        set_colors(encoder, upper, lower, tolerance);
        bytes_append_text(encoder->out, "▀");
        exact = encoder->fore == upper && encoder->back == lower;
    }
    /* Terminals differ on where the cursor is after the last column. */
    if (++encoder->column == encoder->columns)
        encoder->row = UNKNOWN;
    return exact;
}
