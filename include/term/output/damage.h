/* term/output/damage.h: damage tracking. It remembers what the screen shows, and ranks the dirty
 * cells so that those most worth sending go first.
 *
 * A cell whose colour is only slightly off is not sent, but accumulates its error until the sum
 * passes a limit. That saves most of the bytes of a shimmering scene, and no cell stays wrong for
 * long. */
#ifndef EELTANK_TERM_OUTPUT_DAMAGE_H
#define EELTANK_TERM_OUTPUT_DAMAGE_H
#include "base/memory.h"
#include "term/output/cell.h"

/* What one cell of the terminal shows now. */
typedef struct {
    WantedCell shown;
    bool known;            /* `shown` is valid. Otherwise the terminal may show anything there. */
    bool approximate;      /* The cell was painted in colours that are close, but not exact. */
    int accumulated_error; /* the sum of its colour errors over the frames that it has waited */
} ShownCell;

/* A cell that needs painting. `cell` is its index, and the highest priority is sent first. */
typedef struct {
    int cell, priority;
} DirtyCell;

/* A zeroed Damage is empty. */
typedef struct {
    LIST_OF(ShownCell) cells;    /* one for each cell of the screen, row by row */
    LIST_OF(DirtyCell) selected; /* what damage_select() chose, in screen order */
} Damage;

/* Sets the number of cells, and marks them all as unknown. */
void damage_reset(Damage *damage, int cells);
void damage_release(Damage *damage);

/* Selects up to `max_cells` dirty cells of the picture, and all changed text and wide characters
 * besides, and records them as shown. With `exact`, any error makes a cell dirty. */
void damage_select(Damage *damage, const WantedCell *wanted, int max_cells, bool exact);
#endif
