/* term/output/cell_buffer.h: the back buffer of character cells. Each frame composes it from the
 * picture and the text, selects the changed cells that fit the byte budget, and paints those. */
#ifndef EELTANK_TERM_OUTPUT_CELL_BUFFER_H
#define EELTANK_TERM_OUTPUT_CELL_BUFFER_H
#include "base/file.h"
#include "term/detect/choose.h"
#include "term/output/damage.h"
#include "term/output/ncurses.h"
#include "term/output/palette.h"
#include "term/text_layer.h"

/* To prepare a CellBuffer, zero it, call ncurses_init() on `curses`, and then call
 * cell_buffer_reset(). */
typedef struct {
    int columns, rows;
    LIST_OF(WantedCell) wanted; /* what each cell should show, row by row */
    int under_image;            /* how many cells, from the first, an opaque image covers */
    Damage damage;
    Palette palette;
    NcursesOutput curses;
    double bytes_per_cell; /* a moving average of what it costs to paint a cell */
} CellBuffer;

void cell_buffer_release(CellBuffer *buffer);
/* Sets the size, and clears the screen. */
void cell_buffer_reset(CellBuffer *buffer, int columns, int rows);
/* Marks rows as unknown, so that they are painted again. */
void cell_buffer_invalidate_rows(CellBuffer *buffer, int first_row, int rows);

/* Fills `wanted` with the text over the picture, which covers the top `picture_rows`. On a pixel
 * display those are the rows that the image hides. Without `utf8`, the text is reduced to ASCII. */
void cell_buffer_compose(CellBuffer *buffer, const DisplayChoice *choice,
                         const Framebuffer *picture, int picture_rows, const TextLayer *text_layer,
                         bool utf8);
/* Selects as many changed cells as should fit in `byte_budget`, and returns whether there are any.
 * `exact` is as for damage_select(). */
bool cell_buffer_select(CellBuffer *buffer, int byte_budget, bool exact);
/* Paints the selected cells, except those under an opaque image. ncurses sends its own at once, and
 * the result is an estimate of their bytes. Those for the ANSI encoder are appended to `out`. */
int cell_buffer_paint(CellBuffer *buffer, const DisplayChoice *choice, bool exact, Bytes *out);
/* Paints all text over the image, and returns an estimate of its bytes. Call it after the image.
 * Only the image erases a label's old place, so a label that came first would show twice for as
 * long as the terminal takes to decode the image. */
int cell_buffer_paint_over_image(CellBuffer *buffer, const DisplayChoice *choice);
#endif
