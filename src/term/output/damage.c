/* term/output/damage.c: finds the dirty cells and what each is worth, and searches for the price of
 * a byte at which a frame fits its budget. */
#include "term/output/damage.h"

#include <math.h>

#include "term/display/shapes.h"
#include "term/output/ansi.h"

/* A cell without a shape is judged by its largest error in any channel, out of 255. */
enum {
    TOLERANCE = 8,     /* It may wait while its error is at most this. */
    ERROR_LIMIT = 160, /* It stops waiting when its debt reaches this. */
    MAX_DEBT = 4000,
    UNKNOWN_ERROR = 128, /* This error is assumed where the shown colour is not known. */
};

/* A cell with a shape is judged by its mean squared error, summed over the channels. */
static const float MIN_LAMBDA = 3; /* Even on the fastest link, a byte must remove this much. */
/* Against flicker, a change must also remove this fraction of the error that it leaves. */
static const float HYSTERESIS = 0.2f;
static const float IMPORTANCE_WEIGHT = 4; /* The most important cell counts this much extra. */
/* For each frame that it waits, a cell counts this much extra, and a trail this much more. */
static const float AGING = 0.25f;
static const float TRAIL_AGING = 4;
enum {
    MAX_WAIT = 200,
    UNKNOWN_SQUARED_ERROR = 60000,
    REUSE_LIMIT = 20, /* A colour of the pen that is further off would leave a stain. */
};

static const float MAX_LAMBDA = 1e7f;
enum { SEARCH_STEPS = 12, MAX_CELL_BYTES = 56 };
enum { MAX_LOOKAHEAD = 10 }; /* A new colour is credited with its use in this many more cells. */

void damage_reset(Damage *damage, int columns, int rows)
{
    damage->columns = columns;
    LIST_RESIZE(damage->cells, columns * rows);
    for (int i = 0; i < damage->cells.count; i++)
        damage->cells.items[i] = (ShownCell){.known = false};
}

void damage_release(Damage *damage)
{
    free(damage->cells.items);
    free(damage->dirty.items);
    free(damage->selected.items);
}

double damage_known_fraction(const Damage *damage)
{
    int known = 0;
    for (int i = 0; i < damage->cells.count; i++)
        known += damage->cells.items[i].known;
    return (double)known / int_max(damage->cells.count, 1);
}

static int importance_of(const WantedCell *wanted)
{
    return wanted->shape
               ? wanted->pixels.importance
               : int_max(pixel_importance(wanted->upper), pixel_importance(wanted->lower));
}

/* A terminal erases all of a wide character when either half is overwritten, so neither half can
 * wait. */
static bool shows_wide_character(const Damage *damage, int cell)
{
    const ShownCell *shown = &damage->cells.items[cell];
    return shown->text &&
           (shown->cell.glyph == WIDE_CONTINUATION ||
            (cell + 1 < damage->cells.count && shown[1].cell.glyph == WIDE_CONTINUATION));
}

static float benefit_by_colors(ShownCell *shown, const WantedCell *wanted, bool exact)
{
    int error = UNKNOWN_ERROR;
    if (shown->known && !shown->text)
        error = int_max(1, int_max(color_error(shown->upper, wanted->upper),
                                   color_error(shown->lower, wanted->lower)));
    shown->debt = int_min(shown->debt + error, MAX_DEBT);
    /* Erasing the eel's old position matters as much as showing its new one. */
    const int importance = int_max(shown->importance, importance_of(wanted));
    if (!exact && error <= TOLERANCE && shown->debt < ERROR_LIMIT)
        return 0;
    const int benefit = shown->debt + error * (4 + importance * importance / 256);
    return (float)benefit;
}

static int gain_of(ColorSum whole, ColorSum covered, Pixel upper, Pixel lower)
{
    return color_sum_gain(covered, upper) +
           color_sum_gain(color_sum_without(whole, covered), lower);
}

/* What was important and has gone leaves a trail, which is worse than any other error. */
static float weight_of(const ShownCell *shown, const WantedCell *wanted)
{
    const float importance = (float)int_max(shown->importance, importance_of(wanted)) / 255;
    const float lost = (float)int_max(shown->importance - importance_of(wanted), 0) / 255;
    const float waited = (float)shown->debt;
    return (1 + IMPORTANCE_WEIGHT * importance * importance) *
           (1 + waited * (AGING + TRAIL_AGING * lost * lost)) / CELL_AREA;
}

static float benefit_by_pixels(ShownCell *shown, const WantedCell *wanted, bool exact,
                               DirtyCell *dirty)
{
    const CellSamples *pixels = &wanted->pixels;
    dirty->whole = color_sum_of(pixels);
    dirty->covered = color_sum_under(pixels, wanted->shape);
    dirty->weight = weight_of(shown, wanted);
    const int gain = gain_of(dirty->whole, dirty->covered, wanted->upper, wanted->lower);
    if (shown->known && shown->shape) {
        const float remaining_error = (float)(cell_samples_energy(pixels) - gain);
        dirty->gain_to_beat = gain_of(dirty->whole, color_sum_under(pixels, shown->shape),
                                      shown->upper, shown->lower) +
                              (exact ? 0 : (int)(HYSTERESIS * remaining_error));
    } else {
        dirty->gain_to_beat = gain - UNKNOWN_SQUARED_ERROR * CELL_AREA;
    }
    dirty->mean = color_sum_mean(dirty->whole);
    if (exact)
        dirty->gain_to_beat = int_min(dirty->gain_to_beat, gain - CELL_AREA);
    shown->debt = gain > dirty->gain_to_beat ? int_min(shown->debt + 1, MAX_WAIT) : 0;
    return dirty->weight * (float)(gain - dirty->gain_to_beat);
}

/* A palette may have put a space or a shade in place of the shape's glyph. */
static bool can_invert(const WantedCell *wanted)
{
    return wanted->shape && wanted->shape->inverse && wanted->cell.glyph == wanted->shape->glyph;
}

static bool shows(const ShownCell *shown, const WantedCell *wanted)
{
    const Cell *cell = &wanted->cell;
    if (!shown->known || shown->text != wanted->text)
        return false;
    return cell_equal(&shown->cell, cell) ||
           (can_invert(wanted) && shown->cell.glyph == wanted->shape->inverse &&
            shown->cell.fore == cell->back && shown->cell.back == cell->fore);
}

/* Lists the dirty cells, and adds this frame to the debt of each. */
static void find_dirty_cells(Damage *damage, const WantedCell *wanted, bool exact)
{
    damage->dirty.count = 0;
    for (int i = 0; i < damage->cells.count; i++) {
        ShownCell *shown = &damage->cells.items[i];
        if (shows(shown, &wanted[i]) && !(exact && shown->approximate)) {
            shown->debt = 0;
            continue;
        }
        DirtyCell dirty = {.cell = i, .benefit = INFINITY};
        if (!wanted[i].text && !shows_wide_character(damage, i))
            dirty.benefit = wanted[i].shape ? benefit_by_pixels(shown, &wanted[i], exact, &dirty)
                                            : benefit_by_colors(shown, &wanted[i], exact);
        if (dirty.benefit > 0)
            LIST_APPEND(damage->dirty, dirty);
    }
}

/* A colour as the terminal is told it, and the colour in the picture that it stands for. */
typedef struct {
    TermColor code;
    Pixel look;
} Ink;

/* One way to paint a cell. `upper` is the colour under the shape, whichever glyph draws it. */
typedef struct {
    const Shape *shape;
    uint32_t glyph;
    Ink upper, lower;
    bool inverted;
    int bytes;
    float profit; /* benefit - lambda * bytes */
} Candidate;

/* The search for the best way to paint one cell. */
typedef struct {
    const DirtyCell *dirty, *end; /* the cell, and the end of its list */
    const AnsiEncoder *pen;
    float lambda;
    int move_bytes;
    int reuse_limit; /* A colour of the pen may stand in for one that is this near. */
    Candidate best;
} Search;

static Cell cell_of(const Candidate *candidate)
{
    const TermColor upper = candidate->upper.code;
    const TermColor lower = candidate->lower.code;
    return (Cell){.glyph = candidate->glyph,
                  .fore = candidate->inverted ? lower : upper,
                  .back = candidate->inverted ? upper : lower};
}

/* `credit` is the profit that the candidate brings to other cells. */
static void consider(Search *search, Candidate candidate, float credit)
{
    const DirtyCell *dirty = search->dirty;
    const Cell cell = cell_of(&candidate);
    const int gain =
        gain_of(dirty->whole, dirty->covered, candidate.upper.look, candidate.lower.look);
    candidate.bytes = search->move_bytes + ansi_cell_bytes(search->pen, &cell);
    candidate.profit = credit + dirty->weight * (float)(gain - dirty->gain_to_beat) -
                       search->lambda * (float)candidate.bytes;
    if (candidate.profit > search->best.profit)
        search->best = candidate;
}

/* Lists `ink`, and after it the pen's colour `held` if that is near enough. Returns the count. */
static int inks_for(const Search *search, Ink ink, TermColor held, Ink inks[2])
{
    inks[0] = ink;
    if (held < TERM_COLOR_RGB || held == ink.code)
        return 1;
    inks[1] = (Ink){held, (Pixel)held & PIXEL_COLOR_MASK};
    return color_error(inks[1].look, ink.look) <= search->reuse_limit ? 2 : 1;
}

static void consider_shape(Search *search, const WantedCell *wanted, bool inverted)
{
    const AnsiEncoder *pen = search->pen;
    Ink uppers[2];
    Ink lowers[2];
    const int upper_count = inks_for(search, (Ink){wanted->cell.fore, wanted->upper},
                                     inverted ? pen->back : pen->fore, uppers);
    const int lower_count = inks_for(search, (Ink){wanted->cell.back, wanted->lower},
                                     inverted ? pen->fore : pen->back, lowers);
    const uint32_t glyph = inverted ? wanted->shape->inverse : wanted->cell.glyph;
    for (int i = 0; i < upper_count; i++)
        for (int j = 0; j < lower_count; j++)
            consider(search,
                     (Candidate){wanted->shape, glyph, uppers[i], lowers[j], .inverted = inverted},
                     0);
}

/* Returns the profit of painting the cells that follow as spaces of `color`, at a byte each. No
 * cell would pay alone for the colour of a wide, plain area. */
static float profit_of_run(const Search *search, Pixel color)
{
    float profit = 0;
    const DirtyCell *first = search->dirty;
    for (int i = 1; i <= MAX_LOOKAHEAD && first + i < search->end; i++) {
        const DirtyCell *next = first + i;
        const float more =
            next->weight * (float)(color_sum_gain(next->whole, color) - next->gain_to_beat) -
            search->lambda;
        if (next->cell != first->cell + i || more <= 0 ||
            color_error(next->mean, color) > search->reuse_limit)
            break;
        profit += more;
    }
    return profit;
}

/* The run is credited only to a cell that would otherwise wait, so that it costs no cell its shape.
 */
static void consider_space(Search *search)
{
    const Pixel mean = search->dirty->mean;
    Ink inks[2];
    const int count =
        inks_for(search, (Ink){(TermColor)mean | TERM_COLOR_RGB, mean}, search->pen->back, inks);
    for (int i = 0; i < count; i++)
        consider(search, (Candidate){shape_blank(), ' ', inks[i], inks[i], .inverted = false}, 0);
    if (search->best.profit <= 0 &&
        color_sum_gain(search->dirty->whole, mean) > search->dirty->gain_to_beat)
        consider(search, (Candidate){shape_blank(), ' ', inks[0], inks[0], .inverted = false},
                 profit_of_run(search, mean));
}

static Candidate as_wanted(const WantedCell *wanted)
{
    return (Candidate){wanted->shape,
                       wanted->cell.glyph,
                       {wanted->cell.fore, wanted->upper},
                       {wanted->cell.back, wanted->lower},
                       .inverted = false};
}

/* Returns the best way to paint a cell. It is not worth painting unless the profit is positive. */
static Candidate best_candidate(Search *search, const WantedCell *wanted, DamageBudget budget)
{
    const float benefit = search->dirty->benefit;
    if (isinf(benefit) || !wanted->shape) {
        Candidate only = as_wanted(wanted);
        only.profit = benefit - search->lambda * budget.bytes_per_cell;
        return only;
    }
    if (benefit <= search->lambda)
        return search->best;
    if (wanted->shape->area == 0)
        consider(search, as_wanted(wanted), 0);
    else
        consider_shape(search, wanted, false);
    if (can_invert(wanted))
        consider_shape(search, wanted, true);
    if (!budget.exact && wanted->cell.back >= TERM_COLOR_RGB)
        consider_space(search);
    return search->best;
}

static void record(Damage *damage, int cell, const WantedCell *wanted, const Candidate *candidate)
{
    LIST_APPEND(damage->selected, cell);
    damage->cells.items[cell] =
        (ShownCell){.cell = wanted->shape ? cell_of(candidate) : wanted->cell,
                    .upper = candidate->upper.look,
                    .lower = candidate->lower.look,
                    .shape = candidate->shape,
                    .text = wanted->text,
                    .importance = (uint8_t)importance_of(wanted),
                    .known = true};
}

/* A run of cells is cheap only as a whole, so a frame's size can jump as lambda falls. Lambda is
 * therefore `low` until the bytes that `high` leaves spare have been used, and then `high`. */
typedef struct {
    float low, high;
    float spare_bytes;
} Lambda;

/* Goes through the dirty cells as the encoder will, and returns the bytes that are worth sending.
 * With `commit`, those cells are selected. Once over budget, only cells that cannot wait are. */
static float plan_frame(Damage *damage, const WantedCell *wanted, DamageBudget budget,
                        Lambda lambda, bool commit)
{
    AnsiEncoder pen = ansi_model(damage->columns);
    const DirtyCell *end = damage->dirty.items + damage->dirty.count;
    float bytes = 0;
    for (int i = 0; i < damage->dirty.count; i++) {
        const DirtyCell *dirty = &damage->dirty.items[i];
        const int at = dirty->cell;
        const int column = at % damage->columns;
        const int row = at / damage->columns;
        if (bytes > (float)budget.bytes && !isinf(dirty->benefit))
            continue;
        Search search = {dirty,
                         end,
                         &pen,
                         lambda.spare_bytes > 0 ? lambda.low : lambda.high,
                         ansi_move_bytes(&pen, column, row),
                         .reuse_limit = budget.exact ? -1 : REUSE_LIMIT};
        const Candidate best = best_candidate(&search, &wanted[at], budget);
        if (best.profit <= 0)
            continue;
        if (best.shape) {
            const Cell cell = cell_of(&best);
            ansi_model_cell(&pen, column, row, &cell);
        }
        const float size = best.shape ? (float)best.bytes : budget.bytes_per_cell;
        if (!isinf(dirty->benefit)) {
            bytes += size;
            /* Whether a cell with a shape would go at `high` depends on its neighbours. */
            if (best.shape || dirty->benefit <= lambda.high * size)
                lambda.spare_bytes -= size;
        }
        if (commit)
            record(damage, at, &wanted[at], &best);
    }
    return bytes;
}

static float bytes_at(Damage *damage, const WantedCell *wanted, DamageBudget budget, float lambda)
{
    return plan_frame(damage, wanted, budget, (Lambda){lambda, lambda, 0}, false);
}

/* Finds by bisection the lambda at which the frame just fits. */
static Lambda find_lambda(Damage *damage, const WantedCell *wanted, DamageBudget budget)
{
    /* A cell without a shape has a tolerance in place of a least price. */
    bool shaped = false;
    for (int i = 0; i < damage->dirty.count && !shaped; i++)
        shaped = wanted[damage->dirty.items[i].cell].shape != NULL;
    const float least = shaped && !budget.exact ? MIN_LAMBDA : 1 / MAX_LAMBDA;
    damage->over_budget = budget.bytes / MAX_CELL_BYTES < damage->dirty.count &&
                          bytes_at(damage, wanted, budget, least) > (float)budget.bytes;
    if (!damage->over_budget)
        return (Lambda){least, least, 0};
    Lambda lambda = {least, MAX_LAMBDA, (float)budget.bytes};
    for (int step = 0; step < SEARCH_STEPS; step++) {
        const float middle = sqrtf(lambda.low * lambda.high);
        const float spare = (float)budget.bytes - bytes_at(damage, wanted, budget, middle);
        lambda = spare < 0 ? (Lambda){middle, lambda.high, lambda.spare_bytes}
                           : (Lambda){lambda.low, middle, spare};
    }
    return lambda;
}

void damage_select(Damage *damage, const WantedCell *wanted, DamageBudget budget)
{
    budget.bytes = int_max(budget.bytes, MAX_CELL_BYTES);
    find_dirty_cells(damage, wanted, budget.exact);
    damage->selected.count = 0;
    plan_frame(damage, wanted, budget, find_lambda(damage, wanted, budget), true);
}
