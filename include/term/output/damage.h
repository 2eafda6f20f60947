/* term/output/damage.h: what the screen shows now, and which cells are most worth sending.
 *
 * A cell that is only slightly off is not sent, but runs up a debt until it is. That spares most
 * of the bytes of a shimmering scene, and no cell stays wrong for long. */
#ifndef EELTANK_TERM_OUTPUT_DAMAGE_H
#define EELTANK_TERM_OUTPUT_DAMAGE_H
#include "base/memory.h"
#include "term/output/cell.h"

typedef struct {
    WantedCell shown;
    bool known;
    bool approximate; /* it was painted with nearly the right colours */
    int accumulated_error;
} ShownCell;

typedef struct {
    int cell, priority;
} DirtyCell;

/* Zeroed, it is empty. */
typedef struct {
    LIST_OF(ShownCell) cells;    /* one for each cell */
    LIST_OF(DirtyCell) selected; /* what damage_select() chose, in the order of the screen */
} Damage;

/* Forgets what the screen shows. */
void damage_reset(Damage *ledger, int cells);
void damage_release(Damage *ledger);

/* Chooses up to `most` cells to send, and all changed text and wide characters besides, and counts
 * them as shown. With `exact` the least error is enough. */
void damage_select(Damage *ledger, const WantedCell *wanted, int most, bool exact);
#endif
