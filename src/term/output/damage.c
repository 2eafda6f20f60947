#include "term/output/damage.h"

#include <limits.h>

#include "base/maths.h"

enum {
    TOLERANCE = 8,    /* of 255: an error that is let pass for now */
    DEBT_LIMIT = 160, /* the sum of such errors, over frames, at which it no longer is */
    MOST_DEBT = 4000,
    UNKNOWN_ERROR = 128,
};

void ledger_reset(Ledger *ledger, int cells)
{
    LIST_RESIZE(ledger->accounts, cells);
    for (int i = 0; i < cells; i++)
        ledger->accounts.items[i] = (Account){.known = false};
}

void ledger_release(Ledger *ledger)
{
    free(ledger->accounts.items);
    free(ledger->due.items);
}

static int difference(Pixel a, Pixel b)
{
    return int_max(abs(pixel_red(a) - pixel_red(b)), int_max(abs(pixel_green(a) - pixel_green(b)),
                                                             abs(pixel_blue(a) - pixel_blue(b))));
}

static int importance_of(const Patch *patch)
{
    return int_max(pixel_importance(patch->upper), pixel_importance(patch->lower));
}

/* A terminal erases all of a wide character when either half is overwritten, so neither can wait.
 */
static bool shows_wide_character(const Ledger *ledger, int cell)
{
    const Account *account = &ledger->accounts.items[cell];
    return account->shown.text && (account->shown.cell.glyph == WIDE_CONTINUATION ||
                                   (cell + 1 < ledger->accounts.count &&
                                    account[1].shown.cell.glyph == WIDE_CONTINUATION));
}

/* Adds this frame's error to the cell's debt. Returns 0 if the cell can wait. */
static int urgency_of(Ledger *ledger, int cell, const Patch *wanted, bool exact)
{
    Account *account = &ledger->accounts.items[cell];
    const Patch *shown = &account->shown;
    const bool same =
        account->known && shown->text == wanted->text && cell_equal(&shown->cell, &wanted->cell);
    if (same && !(exact && account->rough)) {
        account->debt = 0;
        return 0;
    }
    if (wanted->text || shows_wide_character(ledger, cell))
        return INT_MAX;

    int error = UNKNOWN_ERROR;
    if (account->known && !shown->text)
        error = int_max(1, int_max(difference(shown->upper, wanted->upper),
                                   difference(shown->lower, wanted->lower)));
    account->debt = int_min(account->debt + error, MOST_DEBT);
    /* Wiping out where the eel was matters as much as showing where it is. */
    const int importance = int_max(importance_of(shown), importance_of(wanted));
    if (!exact && error <= TOLERANCE && account->debt < DEBT_LIMIT)
        return 0;
    return account->debt + error * (4 + importance * importance / 256);
}

static int most_urgent_first(const void *a, const void *b)
{
    const Claim *first = a;
    const Claim *second = b;
    if (first->urgency != second->urgency)
        return first->urgency > second->urgency ? -1 : 1;
    return first->cell - second->cell;
}

static int in_screen_order(const void *a, const void *b)
{
    return ((const Claim *)a)->cell - ((const Claim *)b)->cell;
}

void ledger_choose(Ledger *ledger, const Patch *wanted, int most, bool exact)
{
    int texts = 0;
    ledger->due.count = 0;
    for (int i = 0; i < ledger->accounts.count; i++) {
        const Claim claim = {i, urgency_of(ledger, i, &wanted[i], exact)};
        if (claim.urgency > 0)
            LIST_APPEND(ledger->due, claim);
        texts += claim.urgency == INT_MAX;
    }

    const int left = int_max(ledger->due.count - texts - most, 0);
    if (left > 0) {
        qsort(ledger->due.items, (size_t)ledger->due.count, sizeof(Claim), most_urgent_first);
        ledger->due.count -= left;
        qsort(ledger->due.items, (size_t)ledger->due.count, sizeof(Claim), in_screen_order);
    }
    for (int i = 0; i < ledger->due.count; i++) {
        const int cell = ledger->due.items[i].cell;
        ledger->accounts.items[cell] = (Account){.shown = wanted[cell], .known = true};
    }
}
