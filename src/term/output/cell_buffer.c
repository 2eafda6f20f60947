#include "term/output/cell_buffer.h"

#include "base/maths.h"
#include "term/display/display.h"
#include "term/output/ansi.h"

/* Of 255: how far off a colour may be, to save changing it from one cell to the next. */
enum { COLOR_SLACK = 3 };

/* ncurses does not say what it sends. These are a little above what it does on average. */
enum { BYTES_TO_MOVE = 7, BYTES_TO_RECOLOR = 14 };

void cell_buffer_release(CellBuffer *cells)
{
    free(cells->wanted.items);
    damage_release(&cells->damage);
}

void cell_buffer_reset(CellBuffer *cells, int columns, int rows)
{
    cells->columns = columns;
    cells->rows = rows;
    cells->bytes_per_cell = 8;
    LIST_RESIZE(cells->wanted, columns * rows);
    damage_reset(&cells->damage, columns * rows);
    ncurses_clear();
}

void cell_buffer_invalidate_rows(CellBuffer *cells, int first_row, int rows)
{
    const int end = int_min(first_row + rows, cells->rows) * cells->columns;
    for (int at = first_row * cells->columns; at < end; at++) {
        cells->damage.cells.items[at].known = false;
        ncurses_skip_cell(at % cells->columns, at / cells->columns);
    }
}

static WantedCell patch_of_letter(CellBuffer *cells, ColorDepth colors, TextCell letter, bool utf8)
{
    const Style style = letter.style;
    Cell cell = {.glyph = utf8 ? letter.glyph : ascii_fallback(letter.glyph),
                 .fore = TERM_COLOR_DEFAULT,
                 .back = TERM_COLOR_DEFAULT,
                 .marks = utf8 ? letter.marks : (Marks){{0}}};
    if (colors == COLORS_NONE) {
        cell.reverse = style.emphasized;
        cell.bold = palette_16(style.fore) > ANSI_BRIGHT && cell.glyph != ' ';
    } else if (colors == COLORS_16) {
        cell.fore = palette_16(style.fore);
        cell.back = palette_16(style.back);
        cell.bold = cell.fore > ANSI_BRIGHT;
    } else {
        cell.fore = palette_256(&cells->palette, style.fore);
        cell.back = palette_256(&cells->palette, style.back);
    }
    return (WantedCell){.cell = cell, .text = true};
}

void cell_buffer_compose(CellBuffer *cells, const DisplayChoice *plan, const Framebuffer *picture,
                         int picture_rows, const TextLayer *page, bool utf8)
{
    const Display *display = display_of(plan->display);
    const int covered = picture && display->fit_cells ? picture_rows * cells->columns : 0;
    if (covered > 0)
        display->fit_cells(picture, plan->colors, &cells->palette, cells->wanted.items);

    const WantedCell blank = patch_of_letter(
        cells, plan->text_colors, (TextCell){.glyph = ' ', .style = {0xa0a0a0, 0, false}}, false);
    for (int i = 0; i < cells->wanted.count; i++) {
        TextCell letter = page->cells.items[i];
        if (picture && display->under_text)
            letter.style.back = 0;
        if (letter.glyph)
            cells->wanted.items[i] = patch_of_letter(cells, plan->text_colors, letter, utf8);
        else if (i >= covered)
            cells->wanted.items[i] = blank;
    }
}

bool cell_buffer_select(CellBuffer *cells, int allowance, bool exact)
{
    damage_select(&cells->damage, cells->wanted.items, 1 + (int)(allowance / cells->bytes_per_cell),
                  exact);
    return cells->damage.selected.count > 0;
}

/* Between two changes in a row, ncurses may write out the filler rather than move the cursor. */
static void distrust_between(CellBuffer *cells, int first, int last)
{
    for (int i = first + 1; first / cells->columns == last / cells->columns && i < last; i++)
        if (!cells->wanted.items[i].text)
            cells->damage.cells.items[i].known = false;
}

static int paint_with_curses(CellBuffer *cells, const DisplayChoice *plan)
{
    int bytes = 0;
    int last = -cells->columns - 1;
    Cell pen = {0};
    for (int i = 0; i < cells->damage.selected.count; i++) {
        const int at = cells->damage.selected.items[i].cell;
        const Cell *cell = &cells->wanted.items[at].cell;
        if (plan->own_encoder && !cells->wanted.items[at].text) {
            ncurses_skip_cell(at % cells->columns, at / cells->columns);
            continue;
        }
        ncurses_put_cell(&cells->curses, at % cells->columns, at / cells->columns, cell);
        if (plan->own_encoder)
            distrust_between(cells, last, at);
        const bool recolors =
            cell->fore != pen.fore || cell->back != pen.back || cell->bold != pen.bold;
        bytes += (cell->glyph > 127 ? 3 : 1) + (at == last + 1 ? 0 : BYTES_TO_MOVE) +
                 recolors * BYTES_TO_RECOLOR;
        last = at;
        pen = *cell;
    }
    ncurses_flush();
    return bytes;
}

static void paint_with_ansi(CellBuffer *cells, bool exact, Bytes *out)
{
    AnsiEncoder pen = {0};
    for (int i = 0; i < cells->damage.selected.count; i++) {
        const int at = cells->damage.selected.items[i].cell;
        const WantedCell *patch = &cells->wanted.items[at];
        if (patch->text)
            continue;
        if (!pen.out)
            pen = ansi_begin(out, cells->columns);
        cells->damage.cells.items[at].approximate = !ansi_paint(
            &pen, at % cells->columns, at / cells->columns, &patch->cell, exact ? 0 : COLOR_SLACK);
    }
    if (pen.out)
        ansi_end(&pen);
}

int cell_buffer_paint(CellBuffer *cells, const DisplayChoice *plan, bool exact, Bytes *out)
{
    const int before = out->count;
    const int by_curses = paint_with_curses(cells, plan);
    if (plan->own_encoder)
        paint_with_ansi(cells, exact, out);
    const int count = cells->damage.selected.count;
    if (count >= 8)
        cells->bytes_per_cell =
            (cells->bytes_per_cell + (double)(by_curses + out->count - before) / count) / 2;
    return by_curses;
}
