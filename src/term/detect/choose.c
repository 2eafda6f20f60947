#include "term/detect/choose.h"

#include <math.h>

#include "term/display/display.h"

/* Bytes a second for each cell that the usual scene needs in 24-bit colour, swaying and calm. */
static const double APPETITE[] = {[THRIFT_NONE] = 50, [THRIFT_CALM] = 24};
static const double MARGIN = 1.2;   /* more than that is needed to go back up, lest it waver */
static const double PATIENCE = 0.7; /* seconds that a change in the link must last */
static const double SHORTFALL_LIMIT = 0.5;
enum { TRIALS = 3 };

Planner planner_create(const Abilities *abilities, const Wishes *wishes, ColorDepth curses_colors)
{
    return (Planner){abilities, wishes, curses_colors, .least_cost = HUGE_VAL};
}

static ColorDepth poorer(ColorDepth a, ColorDepth b)
{
    return a > b ? a : b;
}

static ColorDepth choose_colors(const Planner *planner)
{
    const Abilities *abilities = planner->abilities;
    if (planner->wishes->colors != COLORS_AUTO)
        return planner->wishes->colors;
    if (abilities->colors_refused)
        return COLORS_NONE;
    return poorer(abilities->colors,
                  planner->thrift == THRIFT_FEW_COLORS ? COLORS_256 : COLORS_TRUE);
}

/* Without synchronized output, sixels tear. */
static DisplayKind choose_display(const Planner *planner, ColorDepth colors)
{
    const Abilities *abilities = planner->abilities;
    const bool pixels_possible = planner->pixels != PIXELS_REFUSED && colors == COLORS_TRUE &&
                                 planner->thrift == THRIFT_NONE && abilities->cell_width > 0;
    if (pixels_possible && abilities->kitty_graphics)
        return DISPLAY_KITTY;
    if (pixels_possible && abilities->sixel && abilities->synchronized &&
        abilities->sixel_colors >= 128)
        return DISPLAY_SIXEL;
    return colors <= COLORS_256 ? DISPLAY_HALF : DISPLAY_ASCII;
}

Plan planner_plan(const Planner *planner)
{
    const Abilities *abilities = planner->abilities;
    Plan plan = {.display = planner->wishes->display, .colors = choose_colors(planner)};
    plan.calm = planner->thrift >= THRIFT_CALM;
    plan.text_colors = poorer(plan.colors, planner->curses_colors);
    if (!abilities->ansi || plan.colors == COLORS_16)
        plan.colors = plan.text_colors;

    if (plan.display == DISPLAY_AUTO) {
        plan.display = choose_display(planner, plan.colors);
        plan.on_trial = display_of(plan.display)->encode && planner->pixels == PIXELS_UNTRIED;
    }
    if (!abilities->ansi ||
        (display_of(plan.display)->blocks && (!abilities->utf8 || plan.colors == COLORS_NONE)))
        plan.display = DISPLAY_ASCII;
    const Display *display = display_of(plan.display);
    if (display->mosaic && !display->blocks)
        plan.colors = plan.text_colors;
    /* On a thin link ours takes half the bytes of ncurses, and knows how many. */
    plan.own_encoder = display->blocks && plan.colors <= COLORS_256 &&
                       (plan.colors != plan.text_colors || plan.calm);
    return plan;
}

void planner_watch_link(Planner *planner, double rate, double now, bool at_once)
{
    Thrift suited = THRIFT_NONE;
    while (suited < THRIFT_FEW_COLORS &&
           rate < APPETITE[suited] * (suited < planner->thrift ? MARGIN : 1))
        suited++;
    if (suited != planner->thrift && planner->thrift_doubted_since == 0)
        planner->thrift_doubted_since = now;
    if (at_once || suited == planner->thrift || now > planner->thrift_doubted_since + PATIENCE) {
        planner->thrift = suited;
        planner->thrift_doubted_since = 0;
    }
}

/* The best counts, since the first has buffers to grow. */
void planner_watch_trial(Planner *planner, double cost)
{
    planner->least_cost = fmin(planner->least_cost, cost);
    if (planner->least_cost <= 1)
        planner->pixels = PIXELS_IN_USE;
    else if (++planner->trials == TRIALS)
        planner->pixels = PIXELS_REFUSED;
}

/* A tenth of the frames may be missed, and one long stall counts for no more than a short one. */
void planner_watch_pixels(Planner *planner, double gap, double interval)
{
    planner->shortfall = fmax(planner->shortfall + fmin(gap, 0.2) - 1.1 * interval, 0);
    if (planner->shortfall > SHORTFALL_LIMIT)
        planner->pixels = PIXELS_REFUSED;
}
