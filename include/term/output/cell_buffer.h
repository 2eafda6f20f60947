/* term/output/cell_buffer.h: brings the terminal's cells up to date, the most important first. */
#ifndef EELTANK_TERM_OUTPUT_CELL_BUFFER_H
#define EELTANK_TERM_OUTPUT_CELL_BUFFER_H
#include "base/file.h"
#include "term/detect/choose.h"
#include "term/output/damage.h"
#include "term/output/ncurses.h"
#include "term/output/palette.h"
#include "term/text_layer.h"

/* Zeroed, and with `curses` initialised, it is ready to be reset. */
typedef struct {
    int columns, rows;
    LIST_OF(WantedCell) wanted;
    Damage damage;
    Palette palette;
    NcursesOutput curses;
    double bytes_per_cell; /* lately */
} CellBuffer;

void cell_buffer_release(CellBuffer *cells);
/* Clears the screen. */
void cell_buffer_reset(CellBuffer *cells, int columns, int rows);
/* Those rows may no longer show what they did. */
void cell_buffer_invalidate_rows(CellBuffer *cells, int first_row, int rows);

/* Settles what each cell should show. The picture covers its top `picture_rows`. */
void cell_buffer_compose(CellBuffer *cells, const DisplayChoice *plan, const Framebuffer *picture,
                         int picture_rows, const TextLayer *page, bool utf8);
/* Chooses as many changes as should fit in the bytes allowed. Returns whether there are any. */
bool cell_buffer_select(CellBuffer *cells, int allowance, bool exact);
/* Has ncurses send its share of them, and returns about how many bytes that took. The rest are
 * added to `out`. */
int cell_buffer_paint(CellBuffer *cells, const DisplayChoice *plan, bool exact, Bytes *out);
#endif
