/* term/output/damage.c: gives each dirty cell a priority, from its colour error, its importance and
 * how long it has waited. */
#include "term/output/damage.h"

#include <limits.h>

enum {
    TOLERANCE = 8,     /* A cell may wait while no channel is off by more than this, of 255. */
    ERROR_LIMIT = 160, /* It stops waiting when its accumulated error reaches this. */
    MAX_ACCUMULATED_ERROR = 4000,
    UNKNOWN_ERROR = 128, /* This error is assumed where the shown colour is not known. */
};

void damage_reset(Damage *damage, int cells)
{
    LIST_RESIZE(damage->cells, cells);
    for (int i = 0; i < cells; i++)
        damage->cells.items[i] = (ShownCell){.known = false};
}

void damage_release(Damage *damage)
{
    free(damage->cells.items);
    free(damage->selected.items);
}

static int importance_of(const WantedCell *wanted)
{
    return int_max(pixel_importance(wanted->upper), pixel_importance(wanted->lower));
}

/* A terminal erases all of a wide character when either half is overwritten, so neither half can
 * wait. */
static bool shows_wide_character(const Damage *damage, int cell)
{
    const ShownCell *current = &damage->cells.items[cell];
    return current->shown.text &&
           (current->shown.cell.glyph == WIDE_CONTINUATION ||
            (cell + 1 < damage->cells.count && current[1].shown.cell.glyph == WIDE_CONTINUATION));
}

/* Accumulates this frame's error in the cell, and returns its priority: 0 if it can wait, and
 * INT_MAX if it must be sent. */
static int update_priority(Damage *damage, int cell, const WantedCell *wanted, bool exact)
{
    ShownCell *current = &damage->cells.items[cell];
    const WantedCell *shown = &current->shown;
    const bool same =
        current->known && shown->text == wanted->text && cell_equal(&shown->cell, &wanted->cell);
    if (same && !(exact && current->approximate)) {
        current->accumulated_error = 0;
        return 0;
    }
    if (wanted->text || shows_wide_character(damage, cell))
        return INT_MAX;

    int error = UNKNOWN_ERROR;
    if (current->known && !shown->text)
        error = int_max(1, int_max(color_error(shown->upper, wanted->upper),
                                   color_error(shown->lower, wanted->lower)));
    current->accumulated_error = int_min(current->accumulated_error + error, MAX_ACCUMULATED_ERROR);
    /* Erasing the eel's old position matters as much as showing its new one. */
    const int importance = int_max(importance_of(shown), importance_of(wanted));
    if (!exact && error <= TOLERANCE && current->accumulated_error < ERROR_LIMIT)
        return 0;
    return current->accumulated_error + error * (4 + importance * importance / 256);
}

static int highest_priority_first(const void *a, const void *b)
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

void damage_select(Damage *damage, const WantedCell *wanted, int max_cells, bool exact)
{
    int mandatory = 0;
    damage->selected.count = 0;
    for (int i = 0; i < damage->cells.count; i++) {
        const DirtyCell dirty = {i, update_priority(damage, i, &wanted[i], exact)};
        if (dirty.priority > 0)
            LIST_APPEND(damage->selected, dirty);
        mandatory += dirty.priority == INT_MAX;
    }

    const int deferred = int_max(damage->selected.count - mandatory - max_cells, 0);
    if (deferred > 0) {
        DirtyCell *dirty = damage->selected.items;
        qsort(dirty, (size_t)damage->selected.count, sizeof *dirty, highest_priority_first);
        damage->selected.count -= deferred;
        qsort(dirty, (size_t)damage->selected.count, sizeof *dirty, in_screen_order);
    }
    for (int i = 0; i < damage->selected.count; i++) {
        const int cell = damage->selected.items[i].cell;
        damage->cells.items[cell] = (ShownCell){.shown = wanted[cell], .known = true};
    }
}
