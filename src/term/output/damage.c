#include "term/output/damage.h"

#include <limits.h>

#include "base/maths.h"

enum {
    TOLERANCE = 8,    /* of 255: an error that is let pass for now */
    DEBT_LIMIT = 160, /* the sum of such errors, over frames, at which it no longer is */
    MOST_DEBT = 4000,
    UNKNOWN_ERROR = 128,
};

void damage_reset(Damage *ledger, int cells)
{
    LIST_RESIZE(ledger->cells, cells);
    for (int i = 0; i < cells; i++)
        ledger->cells.items[i] = (ShownCell){.known = false};
}

void damage_release(Damage *ledger)
{
    free(ledger->cells.items);
    free(ledger->selected.items);
}

static int difference(Pixel a, Pixel b)
{
    return int_max(abs(pixel_red(a) - pixel_red(b)), int_max(abs(pixel_green(a) - pixel_green(b)),
                                                             abs(pixel_blue(a) - pixel_blue(b))));
}

static int importance_of(const WantedCell *patch)
{
    return int_max(pixel_importance(patch->upper), pixel_importance(patch->lower));
}

/* A terminal erases all of a wide character when either half is overwritten, so neither can wait.
 */
static bool shows_wide_character(const Damage *ledger, int cell)
{
    const ShownCell *account = &ledger->cells.items[cell];
    return account->shown.text &&
           (account->shown.cell.glyph == WIDE_CONTINUATION ||
            (cell + 1 < ledger->cells.count && account[1].shown.cell.glyph == WIDE_CONTINUATION));
}

/* Adds this frame's error to the cell's debt. Returns 0 if the cell can wait. */
static int urgency_of(Damage *ledger, int cell, const WantedCell *wanted, bool exact)
{
    ShownCell *account = &ledger->cells.items[cell];
    const WantedCell *shown = &account->shown;
    const bool same =
        account->known && shown->text == wanted->text && cell_equal(&shown->cell, &wanted->cell);
    if (same && !(exact && account->approximate)) {
        account->accumulated_error = 0;
        return 0;
    }
    if (wanted->text || shows_wide_character(ledger, cell))
        return INT_MAX;

    int error = UNKNOWN_ERROR;
    if (account->known && !shown->text)
        error = int_max(1, int_max(difference(shown->upper, wanted->upper),
                                   difference(shown->lower, wanted->lower)));
    account->accumulated_error = int_min(account->accumulated_error + error, MOST_DEBT);
    /* Wiping out where the eel was matters as much as showing where it is. */
    const int importance = int_max(importance_of(shown), importance_of(wanted));
    if (!exact && error <= TOLERANCE && account->accumulated_error < DEBT_LIMIT)
        return 0;
    return account->accumulated_error + error * (4 + importance * importance / 256);
}

static int most_urgent_first(const void *a, const void *b)
{
    const DirtyCell *first = a;
    const DirtyCell *second = b;
    if (first->priority != second->priority)
        return first->priority > second->priority ? -1 : 1;
    return first->cell - second->cell;
}

static int in_screen_order(const void *a, const void *b)
{
    return ((const DirtyCell *)a)->cell - ((const DirtyCell *)b)->cell;
}

void damage_select(Damage *ledger, const WantedCell *wanted, int most, bool exact)
{
    int texts = 0;
    ledger->selected.count = 0;
    for (int i = 0; i < ledger->cells.count; i++) {
        const DirtyCell claim = {i, urgency_of(ledger, i, &wanted[i], exact)};
        if (claim.priority > 0)
            LIST_APPEND(ledger->selected, claim);
        texts += claim.priority == INT_MAX;
    }

    const int left = int_max(ledger->selected.count - texts - most, 0);
    if (left > 0) {
        qsort(ledger->selected.items, (size_t)ledger->selected.count, sizeof(DirtyCell),
              most_urgent_first);
        ledger->selected.count -= left;
        qsort(ledger->selected.items, (size_t)ledger->selected.count, sizeof(DirtyCell),
              in_screen_order);
    }
    for (int i = 0; i < ledger->selected.count; i++) {
        const int cell = ledger->selected.items[i].cell;
        ledger->cells.items[cell] = (ShownCell){.shown = wanted[cell], .known = true};
    }
}
