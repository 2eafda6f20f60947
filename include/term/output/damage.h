/* term/output/damage.h: what the screen shows now, and which cells are most worth sending.
 *
 * A cell that is only slightly off is not sent, but runs up a debt until it is. That spares most
 * of the bytes of a shimmering scene, and no cell stays wrong for long. */
#ifndef EELTANK_TERM_OUTPUT_DAMAGE_H
#define EELTANK_TERM_OUTPUT_DAMAGE_H
#include "base/memory.h"
#include "term/output/cell.h"

typedef struct {
    Patch shown;
    bool known;
    bool rough; /* it was painted with nearly the right colours */
    int debt;
} Account;

typedef struct {
    int cell, urgency;
} Claim;

/* Zeroed, it is empty. */
typedef struct {
    LIST_OF(Account) accounts; /* one for each cell */
    LIST_OF(Claim) due;        /* what ledger_choose() chose, in the order of the screen */
} Ledger;

/* Forgets what the screen shows. */
void ledger_reset(Ledger *ledger, int cells);
void ledger_release(Ledger *ledger);

/* Chooses up to `most` cells to send, and all changed text and wide characters besides, and counts
 * them as shown. With `exact` the least error is enough. */
void ledger_choose(Ledger *ledger, const Patch *wanted, int most, bool exact);
#endif
