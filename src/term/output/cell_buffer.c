/* term/output/cell_buffer.c: composes the cells of a frame, and divides their painting between
 * ncurses and the ANSI encoder. */
#include "term/output/cell_buffer.h"

#include "term/display/display.h"
#include "term/output/ansi.h"

/* A channel may be off by this much, out of 255, to save a change of colour between cells. */
enum { COLOR_TOLERANCE = 3 };

/* ncurses does not report how many bytes it sends. These estimates are a little above its
 * average. */
enum { BYTES_TO_MOVE = 7, BYTES_TO_RECOLOR = 14 };

/* An opaque image hides this cell, so it is not painted. Blanking it would erase that part of the
 * last image, which flashes black until the next one has been decoded. */
static const WantedCell HIDDEN = {.cell = {.glyph = 0}, .text = true};

static bool is_hidden(const WantedCell *wanted)
{
    return wanted->text && wanted->cell.glyph == HIDDEN.cell.glyph;
}

void cell_buffer_release(CellBuffer *buffer)
{
    free(buffer->wanted.items);
    damage_release(&buffer->damage);
}

void cell_buffer_reset(CellBuffer *buffer, int columns, int rows)
{
    buffer->columns = columns;
    buffer->rows = rows;
    buffer->bytes_per_cell = 8;
    LIST_RESIZE(buffer->wanted, columns * rows);
    damage_reset(&buffer->damage, columns, rows);
    ncurses_clear();
}

void cell_buffer_invalidate_rows(CellBuffer *buffer, int first_row, int rows)
{
    const int end = int_min(first_row + rows, buffer->rows) * buffer->columns;
    for (int at = first_row * buffer->columns; at < end; at++) {
        buffer->damage.cells.items[at].known = false;
        ncurses_skip_cell(at % buffer->columns, at / buffer->columns);
    }
}

static WantedCell cell_from_text(CellBuffer *buffer, ColorDepth colors, TextCell text_cell,
                                 bool utf8)
{
    const TextStyle style = text_cell.style;
    Cell cell = {.glyph = utf8 ? text_cell.glyph : ascii_fallback(text_cell.glyph),
                 .fore = TERM_COLOR_DEFAULT,
                 .back = TERM_COLOR_DEFAULT,
                 .marks = utf8 ? text_cell.marks : (Marks){{0}}};
    if (colors == COLORS_NONE) {
        cell.reverse = style.emphasized;
        cell.bold = palette_16(style.fore) > ANSI_BRIGHT && cell.glyph != ' ';
    } else if (colors == COLORS_16) {
        cell.fore = palette_16(style.fore);
        cell.back = palette_16(style.back);
        cell.bold = cell.fore > ANSI_BRIGHT;
    } else {
        cell.fore = palette_256(&buffer->palette, style.fore);
        cell.back = palette_256(&buffer->palette, style.back);
    }
    return (WantedCell){.cell = cell, .text = true};
}

void cell_buffer_compose(CellBuffer *buffer, const DisplayChoice *choice,
                         const Framebuffer *picture, int picture_rows, const TextLayer *text_layer,
                         bool utf8)
{
    const Display *display = display_of(choice->display);
    const int covered = picture ? picture_rows * buffer->columns : 0;
    if (covered > 0 && display->fit_cells)
        display->fit_cells(picture, buffer->columns, choice->colors, choice->glyphs,
                           &buffer->palette, buffer->wanted.items);

    buffer->under_image = display->image ? covered : 0;

    const WantedCell blank =
        cell_from_text(buffer, choice->text_colors,
                       (TextCell){.glyph = ' ', .style = {0xa0a0a0, 0, false}}, false);
    for (int i = 0; i < buffer->wanted.count; i++) {
        TextCell text_cell = text_layer->cells.items[i];
        if (picture && display->under_text)
            text_cell.style.back = 0;
        if (text_cell.glyph)
            buffer->wanted.items[i] = cell_from_text(buffer, choice->text_colors, text_cell, utf8);
        else if (i >= covered)
            buffer->wanted.items[i] = blank;
        else if (display->image)
            buffer->wanted.items[i] = HIDDEN;
    }
}

bool cell_buffer_select(CellBuffer *buffer, int byte_budget, bool exact)
{
    /* Even a still picture is painted coarsely all over before any of it is made exact. */
    exact = exact && damage_known_fraction(&buffer->damage) == 1;
    damage_select(&buffer->damage, buffer->wanted.items,
                  (DamageBudget){byte_budget, (float)buffer->bytes_per_cell, exact});
    return buffer->damage.selected.count > 0;
}

/* Between two changes in a row, ncurses may write out the filler of ncurses_skip_cell() rather than
 * move the cursor, which overwrites the picture there. */
static void invalidate_between(CellBuffer *buffer, int first, int last)
{
    for (int i = first + 1; first / buffer->columns == last / buffer->columns && i < last; i++)
        if (!buffer->wanted.items[i].text)
            buffer->damage.cells.items[i].known = false;
}

/* The filler would show over an image too, so changes with hidden cells between are flushed apart.
 */
static bool hidden_between(const CellBuffer *buffer, int first, int last)
{
    for (int i = first + 1; first >= last - last % buffer->columns && i < last; i++)
        if (is_hidden(&buffer->wanted.items[i]))
            return true;
    return false;
}

/* Paints the selected cells, but skips those whose index is below `first`. */
static int paint_with_curses(CellBuffer *buffer, const DisplayChoice *choice, int first)
{
    int bytes = 0;
    int last = -buffer->columns - 1;
    Cell previous = {0};
    for (int i = 0; i < buffer->damage.selected.count; i++) {
        const int at = buffer->damage.selected.items[i];
        const Cell *cell = &buffer->wanted.items[at].cell;
        if (at < first || is_hidden(&buffer->wanted.items[at]) ||
            (choice->own_encoder && !buffer->wanted.items[at].text)) {
            ncurses_skip_cell(at % buffer->columns, at / buffer->columns);
            continue;
        }
        if (hidden_between(buffer, last, at))
            ncurses_flush();
        ncurses_put_cell(&buffer->curses, at % buffer->columns, at / buffer->columns, cell);
        if (choice->own_encoder)
            invalidate_between(buffer, last, at);
        const bool recolors = cell->fore != previous.fore || cell->back != previous.back ||
                              cell->bold != previous.bold;
        bytes += (cell->glyph > 127 ? 3 : 1) + (at == last + 1 ? 0 : BYTES_TO_MOVE) +
                 recolors * BYTES_TO_RECOLOR;
        last = at;
        previous = *cell;
    }
    ncurses_flush();
    return bytes;
}

static void paint_with_ansi(CellBuffer *buffer, bool exact, Bytes *out)
{
    AnsiEncoder encoder = {0};
    for (int i = 0; i < buffer->damage.selected.count; i++) {
        const int at = buffer->damage.selected.items[i];
        const int column = at % buffer->columns;
        const int row = at / buffer->columns;
        ShownCell *shown = &buffer->damage.cells.items[at];
        if (shown->text)
            continue;
        if (!encoder.out)
            encoder = ansi_begin(out, buffer->columns);
        if (shown->shape)
            ansi_paint_cell(&encoder, column, row, &shown->cell);
        else
            shown->approximate = !ansi_paint_halves(&encoder, column, row, &shown->cell,
                                                    exact ? 0 : COLOR_TOLERANCE);
    }
    if (encoder.out)
        ansi_end(&encoder);
}

int cell_buffer_paint(CellBuffer *buffer, const DisplayChoice *choice, bool exact, Bytes *out)
{
    const int before = out->count;
    const int curses_bytes = paint_with_curses(buffer, choice, buffer->under_image);
    if (choice->own_encoder)
        paint_with_ansi(buffer, exact, out);
    const int count = buffer->damage.selected.count;
    if (count >= 8)
        buffer->bytes_per_cell =
            (buffer->bytes_per_cell + (double)(curses_bytes + out->count - before) / count) / 2;
    return curses_bytes;
}

int cell_buffer_paint_over_image(CellBuffer *buffer, const DisplayChoice *choice)
{
    /* Konsole paints an image's transparent pixels black, so unchanged text is sent again too. */
    Damage *damage = &buffer->damage;
    damage->selected.count = 0;
    for (int at = 0; at < buffer->under_image; at++) {
        if (!is_hidden(&buffer->wanted.items[at])) {
            ncurses_skip_cell(at % buffer->columns, at / buffer->columns);
            LIST_APPEND(damage->selected, at);
        }
    }
    return paint_with_curses(buffer, choice, 0);
}
