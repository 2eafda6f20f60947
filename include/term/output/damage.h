/* term/output/damage.h: damage tracking. It remembers what the screen shows, and spends a frame's
 * bytes where they remove the most error.
 *
 * This is rate-distortion optimization. Each way to paint a dirty cell has a benefit and a size,
 * and the one with the greatest benefit - lambda * bytes is taken, if that is positive. Lambda, the
 * price of a byte, rises until the frame fits its budget. So a slow link gets a coarse picture
 * first, which later frames refine. The benefit grows while a cell waits, so no cell stays wrong
 * for long. */
#ifndef EELTANK_TERM_OUTPUT_DAMAGE_H
#define EELTANK_TERM_OUTPUT_DAMAGE_H
#include "base/memory.h"
#include "term/output/cell.h"

/* What one cell of the terminal shows now. The first members are as in WantedCell. */
typedef struct {
    Cell cell;
    Pixel upper, lower;
    const Shape *shape;
    bool text;
    uint8_t importance;
    bool known;       /* The members above are valid. Otherwise the terminal may show anything. */
    bool approximate; /* The cell was painted in colours that are close, but not exact. */
    int debt; /* It grows while the cell waits: by 1 a frame with a shape, or else by the error. */
} ShownCell;

/* A cell that is worth painting if bytes are cheap enough. */
typedef struct {
    int cell;      /* its index */
    float benefit; /* that of painting it as wanted; infinite if it cannot wait */
    /* These are set for a cell with a shape. A gain is as from color_sum_gain(). */
    ColorSum covered, whole;
    Pixel mean;
    int gain_to_beat;
    float weight; /* the benefit of each unit of gain beyond that */
} DirtyCell;

/* A zeroed Damage is empty. */
typedef struct {
    int columns;
    LIST_OF(ShownCell) cells; /* one for each cell of the screen, row by row */
    LIST_OF(DirtyCell) dirty;
    LIST_OF(int) selected; /* the cells that damage_select() chose, in screen order */
    bool over_budget;      /* It had to leave out some that were worth sending. */
} Damage;

typedef struct {
    int bytes;
    float bytes_per_cell; /* the estimated size of a cell that has no shape */
    bool exact;           /* Any difference makes a cell dirty, and none is approximated. */
} DamageBudget;

/* Sets the size, and marks all cells as unknown. */
void damage_reset(Damage *damage, int columns, int rows);
void damage_release(Damage *damage);

/* Selects the cells of the picture that fit the budget, and all changed text and wide characters
 * besides. What is to be painted in each is recorded in `cells`, as shown. */
void damage_select(Damage *damage, const WantedCell *wanted, DamageBudget budget);
/* Returns the fraction of the cells whose content is known. */
double damage_known_fraction(const Damage *damage);
#endif
