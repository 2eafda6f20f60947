/* term/output/cell_buffer.h: brings the terminal's cells up to date, the most important first. */
#ifndef EELTANK_TERM_OUTPUT_CELL_BUFFER_H
#define EELTANK_TERM_OUTPUT_CELL_BUFFER_H
#include "base/file.h"
#include "term/output/ncurses.h"
#include "term/output/damage.h"
#include "term/text_layer.h"
#include "term/output/palette.h"
#include "term/detect/choose.h"

/* Zeroed, and with `curses` initialised, it is ready to be reset. */
typedef struct {
    int columns, rows;
    LIST_OF(Patch) wanted;
    Ledger ledger;
    Palette palette;
    CursesCells curses;
    double bytes_per_cell; /* lately */
} Cells;

void cells_release(Cells *cells);
/* Clears the screen. */
void cells_reset(Cells *cells, int columns, int rows);
/* Those rows may no longer show what they did. */
void cells_distrust(Cells *cells, int first_row, int rows);

/* Settles what each cell should show. The picture covers its top `picture_rows`. */
void cells_compose(Cells *cells, const Plan *plan, const Framebuffer *picture, int picture_rows,
                   const Page *page, bool utf8);
/* Chooses as many changes as should fit in the bytes allowed. Returns whether there are any. */
bool cells_choose(Cells *cells, int allowance, bool exact);
/* Has ncurses send its share of them, and returns about how many bytes that took. The rest are
 * added to `out`. */
int cells_paint(Cells *cells, const Plan *plan, bool exact, Bytes *out);
#endif
