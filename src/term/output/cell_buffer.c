#include "term/output/cell_buffer.h"

#include "base/maths.h"
#include "term/output/ansi.h"
#include "term/display/display.h"

/* Of 255: how far off a colour may be, to save changing it from one cell to the next. */
enum { COLOR_SLACK = 3 };

/* ncurses does not say what it sends. These are a little above what it does on average. */
enum { BYTES_TO_MOVE = 7, BYTES_TO_RECOLOR = 14 };

void cells_release(Cells *cells)
{
    free(cells->wanted.items);
    ledger_release(&cells->ledger);
}

void cells_reset(Cells *cells, int columns, int rows)
{
    cells->columns = columns;
    cells->rows = rows;
    cells->bytes_per_cell = 8;
    LIST_RESIZE(cells->wanted, columns * rows);
    ledger_reset(&cells->ledger, columns * rows);
    curses_cells_wipe();
}

void cells_distrust(Cells *cells, int first_row, int rows)
{
    const int end = int_min(first_row + rows, cells->rows) * cells->columns;
    for (int at = first_row * cells->columns; at < end; at++) {
        cells->ledger.accounts.items[at].known = false;
        curses_cells_cede(at % cells->columns, at / cells->columns);
    }
}

static Patch patch_of_letter(Cells *cells, ColorDepth colors, Letter letter, bool utf8)
{
    const Style style = letter.style;
    Cell cell = {.glyph = utf8 ? letter.glyph : page_plain_glyph(letter.glyph),
                 .fore = INK_DEFAULT,
                 .back = INK_DEFAULT,
                 .marks = utf8 ? letter.marks : (Marks){{0}}};
    if (colors == COLORS_NONE) {
        cell.reverse = style.loud;
        cell.bold = palette_16(style.fore) > ANSI_BRIGHT && cell.glyph != ' ';
    } else if (colors == COLORS_16) {
        cell.fore = palette_16(style.fore);
        cell.back = palette_16(style.back);
        cell.bold = cell.fore > ANSI_BRIGHT;
    } else {
        cell.fore = palette_256(&cells->palette, style.fore);
        cell.back = palette_256(&cells->palette, style.back);
    }
    return (Patch){.cell = cell, .text = true};
}

void cells_compose(Cells *cells, const Plan *plan, const Framebuffer *picture, int picture_rows,
                   const Page *page, bool utf8)
{
    const Display *display = display_of(plan->display);
    const int covered = picture && display->mosaic ? picture_rows * cells->columns : 0;
    if (covered > 0)
        display->mosaic(picture, plan->colors, &cells->palette, cells->wanted.items);

    const Patch blank = patch_of_letter(
        cells, plan->text_colors, (Letter){.glyph = ' ', .style = {0xa0a0a0, 0, false}}, false);
    for (int i = 0; i < cells->wanted.count; i++) {
        Letter letter = page->letters.items[i];
        if (picture && display->under_text)
            letter.style.back = 0;
        if (letter.glyph)
            cells->wanted.items[i] = patch_of_letter(cells, plan->text_colors, letter, utf8);
        else if (i >= covered)
            cells->wanted.items[i] = blank;
    }
}

bool cells_choose(Cells *cells, int allowance, bool exact)
{
    ledger_choose(&cells->ledger, cells->wanted.items, 1 + (int)(allowance / cells->bytes_per_cell),
                  exact);
    return cells->ledger.due.count > 0;
}

/* Between two changes in a row, ncurses may write out the filler rather than move the cursor. */
static void distrust_between(Cells *cells, int first, int last)
{
    for (int i = first + 1; first / cells->columns == last / cells->columns && i < last; i++)
        if (!cells->wanted.items[i].text)
            cells->ledger.accounts.items[i].known = false;
}

static int paint_with_curses(Cells *cells, const Plan *plan)
{
    int bytes = 0;
    int last = -cells->columns - 1;
    Cell pen = {0};
    for (int i = 0; i < cells->ledger.due.count; i++) {
        const int at = cells->ledger.due.items[i].cell;
        const Cell *cell = &cells->wanted.items[at].cell;
        if (plan->own_encoder && !cells->wanted.items[at].text) {
            curses_cells_cede(at % cells->columns, at / cells->columns);
            continue;
        }
        curses_cells_put(&cells->curses, at % cells->columns, at / cells->columns, cell);
        if (plan->own_encoder)
            distrust_between(cells, last, at);
        const bool recolors =
            cell->fore != pen.fore || cell->back != pen.back || cell->bold != pen.bold;
        bytes += (cell->glyph > 127 ? 3 : 1) + (at == last + 1 ? 0 : BYTES_TO_MOVE) +
                 recolors * BYTES_TO_RECOLOR;
        last = at;
        pen = *cell;
    }
    curses_cells_flush();
    return bytes;
}

static void paint_with_ansi(Cells *cells, bool exact, Bytes *out)
{
    Pen pen = {0};
    for (int i = 0; i < cells->ledger.due.count; i++) {
        const int at = cells->ledger.due.items[i].cell;
        const Patch *patch = &cells->wanted.items[at];
        if (patch->text)
            continue;
        if (!pen.out)
            pen = ansi_begin(out, cells->columns);
        cells->ledger.accounts.items[at].rough = !ansi_paint(
            &pen, at % cells->columns, at / cells->columns, &patch->cell, exact ? 0 : COLOR_SLACK);
    }
    if (pen.out)
        ansi_end(&pen);
}

int cells_paint(Cells *cells, const Plan *plan, bool exact, Bytes *out)
{
    const int before = out->count;
    const int by_curses = paint_with_curses(cells, plan);
    if (plan->own_encoder)
        paint_with_ansi(cells, exact, out);
    const int count = cells->ledger.due.count;
    if (count >= 8)
        cells->bytes_per_cell =
            (cells->bytes_per_cell + (double)(by_curses + out->count - before) / count) / 2;
    return by_curses;
}
