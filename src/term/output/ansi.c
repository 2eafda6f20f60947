/* term/output/ansi.c: encodes cursor movements and SGR colour sequences. Colours are written with
 * semicolons, as 38;2;R;G;B, because mosh drops the form with colons. */
#include "term/output/ansi.h"

#include "base/utf8.h"

enum { UNKNOWN = -2 };

AnsiEncoder ansi_model(int columns)
{
    return (AnsiEncoder){NULL, columns, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
}

AnsiEncoder ansi_begin(Bytes *out, int columns)
{
    bytes_append_text(out, "\0337\033[m");
    AnsiEncoder encoder = ansi_model(columns);
    encoder.out = out;
    return encoder;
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

/* `fore` may be UNKNOWN, which leaves it as it is. */
static void set_colors(AnsiEncoder *encoder, TermColor fore, TermColor back)
{
    const bool new_fore = fore != UNKNOWN && fore != encoder->fore;
    const bool new_back = back != encoder->back;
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

static void advance_cursor(AnsiEncoder *encoder)
{
    /* Terminals differ on where the cursor is after the last column. */
    if (++encoder->column == encoder->columns)
        encoder->row = UNKNOWN;
}

void ansi_paint_cell(AnsiEncoder *encoder, int column, int row, const Cell *cell)
{
    ansi_move_cursor(encoder, column, row);
    set_colors(encoder, cell->glyph == ' ' ? UNKNOWN : cell->fore, cell->back);
    bytes_append_text(encoder->out, utf8_encode(cell->glyph).text);
    advance_cursor(encoder);
}

static TermColor reused(TermColor have, TermColor want, int tolerance)
{
    return colors_match(have, want, tolerance) ? have : want;
}

bool ansi_paint_halves(AnsiEncoder *encoder, int column, int row, const Cell *cell, int tolerance)
{
    const TermColor upper = cell->glyph == ' ' ? cell->back : cell->fore;
    const TermColor lower = cell->back;

    /* A space, ▄ or ▀ is chosen so that the fewest colours have to change. */
    const int kept_upright = colors_match(encoder->fore, upper, tolerance) +
                             colors_match(encoder->back, lower, tolerance);
    const int kept_flipped = colors_match(encoder->fore, lower, tolerance) +
                             colors_match(encoder->back, upper, tolerance);
    const bool flat = colors_match(upper, lower, tolerance);
    const bool flipped = !flat && kept_flipped > kept_upright;
    const TermColor fore = flipped ? lower : upper;
    const TermColor back = flipped ? upper : lower;
    const Cell painted = {.glyph = flat      ? ' '
                                   : flipped ? LOWER_HALF
                                             : UPPER_HALF,
                          .fore = reused(encoder->fore, fore, tolerance),
                          .back = reused(encoder->back, back, tolerance)};
    ansi_paint_cell(encoder, column, row, &painted);
    return painted.back == back && (flat ? painted.back : painted.fore) == fore;
}

void ansi_model_cell(AnsiEncoder *encoder, int column, int row, const Cell *cell)
{
    encoder->column = column;
    encoder->row = row;
    encoder->fore = cell->glyph == ' ' ? encoder->fore : cell->fore;
    encoder->back = cell->back;
    advance_cursor(encoder);
}

static int digits(int number)
{
    return 1 + (number > 9) + (number > 99) + (number > 999);
}

int ansi_move_bytes(const AnsiEncoder *encoder, int column, int row)
{
    const int ahead = column - encoder->column;
    if (row != encoder->row || ahead < 0)
        return 4 + digits(row + 1) + digits(column + 1);
    return ahead == 0 ? 0 : 3 + (ahead > 1 ? digits(ahead) : 0);
}

/* This includes the ; or m that follows the colour. */
static int color_bytes(TermColor color)
{
    if (color < TERM_COLOR_RGB)
        return 6 + digits(color);
    return 8 + digits(color >> 16 & 255) + digits(color >> 8 & 255) + digits(color & 255);
}

int ansi_cell_bytes(const AnsiEncoder *encoder, const Cell *cell)
{
    const int colors =
        (cell->glyph != ' ' && cell->fore != encoder->fore ? color_bytes(cell->fore) : 0) +
        (cell->back != encoder->back ? color_bytes(cell->back) : 0);
    const int glyph = 1 + (cell->glyph > 0x7f) + (cell->glyph > 0x7ff) + (cell->glyph > 0xffff);
    return (colors > 0 ? 2 + colors : 0) + glyph;
}
