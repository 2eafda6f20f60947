#include "term/detect/choose.h"

#include <math.h>

#include "term/display/display.h"

/* Bytes a second for each cell that the usual scene needs in 24-bit colour, swaying and calm. */
static const double APPETITE[] = {[DEGRADE_NONE] = 50, [DEGRADE_STATIC_SCENERY] = 24};
static const double MARGIN = 1.2;   /* more than that is needed to go back up, lest it waver */
static const double PATIENCE = 0.7; /* seconds that a change in the link must last */
static const double SHORTFALL_LIMIT = 0.5;
enum { TRIALS = 3 };

DisplayChooser chooser_create(const Capabilities *abilities, const DisplayOptions *wishes,
                              ColorDepth curses_colors)
{
    return (DisplayChooser){abilities, wishes, curses_colors, .min_cost = HUGE_VAL};
}

static ColorDepth poorer(ColorDepth a, ColorDepth b)
{
    return a > b ? a : b;
}

static ColorDepth choose_colors(const DisplayChooser *planner)
{
    const Capabilities *abilities = planner->capabilities;
    if (planner->options->colors != COLORS_AUTO)
        return planner->options->colors;
    if (abilities->colors_refused)
        return COLORS_NONE;
    return poorer(abilities->colors,
                  planner->degradation == DEGRADE_FEW_COLORS ? COLORS_256 : COLORS_TRUE);
}

/* Without synchronized output, sixels tear. */
static DisplayKind choose_display(const DisplayChooser *planner, ColorDepth colors)
{
    const Capabilities *abilities = planner->capabilities;
    const bool pixels_possible = planner->pixels != PIXELS_REFUSED && colors == COLORS_TRUE &&
                                 planner->degradation == DEGRADE_NONE && abilities->cell_width > 0;
    if (pixels_possible && abilities->kitty_graphics)
        return DISPLAY_KITTY;
    if (pixels_possible && abilities->sixel && abilities->synchronized &&
        abilities->sixel_colors >= 128)
        return DISPLAY_SIXEL;
    return colors <= COLORS_256 ? DISPLAY_HALF : DISPLAY_ASCII;
}

DisplayChoice chooser_choice(const DisplayChooser *planner)
{
    const Capabilities *abilities = planner->capabilities;
    DisplayChoice plan = {.display = planner->options->display, .colors = choose_colors(planner)};
    plan.static_scenery = planner->degradation >= DEGRADE_STATIC_SCENERY;
    plan.text_colors = poorer(plan.colors, planner->curses_colors);
    if (!abilities->ansi || plan.colors == COLORS_16)
        plan.colors = plan.text_colors;

    if (plan.display == DISPLAY_AUTO) {
        plan.display = choose_display(planner, plan.colors);
        plan.on_trial = display_of(plan.display)->encode && planner->pixels == PIXELS_UNTRIED;
    }
    if (!abilities->ansi || (display_of(plan.display)->needs_unicode &&
                             (!abilities->utf8 || plan.colors == COLORS_NONE)))
        plan.display = DISPLAY_ASCII;
    const Display *display = display_of(plan.display);
    if (display->fit_cells && !display->needs_unicode)
        plan.colors = plan.text_colors;
    /* On a thin link ours takes half the bytes of ncurses, and knows how many. */
    plan.own_encoder = display->needs_unicode && plan.colors <= COLORS_256 &&
                       (plan.colors != plan.text_colors || plan.static_scenery);
    return plan;
}

void chooser_report_link(DisplayChooser *planner, double rate, double now, bool at_once)
{
    Degradation suited = DEGRADE_NONE;
    while (suited < DEGRADE_FEW_COLORS &&
           rate < APPETITE[suited] * (suited < planner->degradation ? MARGIN : 1))
        suited++;
    if (suited != planner->degradation && planner->mismatch_since == 0)
        planner->mismatch_since = now;
    if (at_once || suited == planner->degradation || now > planner->mismatch_since + PATIENCE) {
        planner->degradation = suited;
        planner->mismatch_since = 0;
    }
}

/* The best counts, since the first has buffers to grow. */
void chooser_report_trial(DisplayChooser *planner, double cost)
{
    planner->min_cost = fmin(planner->min_cost, cost);
    if (planner->min_cost <= 1)
        planner->pixels = PIXELS_IN_USE;
    else if (++planner->trials == TRIALS)
        planner->pixels = PIXELS_REFUSED;
}

/* A tenth of the frames may be missed, and one long stall counts for no more than a short one. */
void chooser_report_pixel_frame(DisplayChooser *planner, double gap, double interval)
{
    planner->shortfall = fmax(planner->shortfall + fmin(gap, 0.2) - 1.1 * interval, 0);
    if (planner->shortfall > SHORTFALL_LIMIT)
        planner->pixels = PIXELS_REFUSED;
}
