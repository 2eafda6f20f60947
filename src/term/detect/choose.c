/* term/detect/choose.c: the rules that choose a display, and that degrade the picture on a slow
 * link. */
#include "term/detect/choose.h"

#include "term/display/display.h"

/* A typical scene in 24-bit colour needs this many bytes a second for each cell, with moving and
 * with static scenery. */
static const double RATE_NEEDED[] = {[DEGRADE_NONE] = 50, [DEGRADE_STATIC_SCENERY] = 24};
/* Going back up a step needs this many times the rate, so that the choice does not oscillate. */
static const double HYSTERESIS = 1.2;
static const double SETTLE_TIME = 0.7; /* A change in the link must last this many seconds. */

DisplayChooser chooser_create(const Capabilities *capabilities, const DisplayOptions *options,
                              ColorDepth curses_colors)
{
    return (DisplayChooser){capabilities, options, curses_colors, DEGRADE_NONE, 0};
}

static ColorDepth fewer_colors(ColorDepth a, ColorDepth b)
{
    return a > b ? a : b;
}

static DisplayKind cell_display(const DisplayChooser *chooser)
{
    const DisplayKind asked = chooser->options->display;
    if (display_of(asked)->fit_cells)
        return asked;
    return chooser->capabilities->glyphs >= GLYPHS_BLOCKS ? DISPLAY_BLOCKS : DISPLAY_HALF;
}

/* Blocks keep their colours on any link, since they save bytes by being coarse where they can. */
static ColorDepth choose_colors(const DisplayChooser *chooser)
{
    const Capabilities *capabilities = chooser->capabilities;
    if (chooser->options->colors != COLORS_AUTO)
        return chooser->options->colors;
    if (capabilities->colors_refused)
        return COLORS_NONE;
    const bool reduced =
        chooser->degradation == DEGRADE_FEW_COLORS && cell_display(chooser) != DISPLAY_BLOCKS;
    return fewer_colors(capabilities->colors, reduced ? COLORS_256 : COLORS_TRUE);
}

/* A pixel display that was asked for, but is not on offer, gives way to a cell display. */
static DisplayKind choose_display(const DisplayChooser *chooser, ColorDepth colors,
                                  ImageOffer offer)
{
    const DisplayKind asked = chooser->options->display;
    if (asked != DISPLAY_AUTO && (asked == offer.display || !display_of(asked)->image))
        return asked;
    if (offer.display != DISPLAY_AUTO && colors == COLORS_TRUE &&
        chooser->degradation == DEGRADE_NONE)
        return offer.display;
    return colors <= COLORS_256 ? cell_display(chooser) : DISPLAY_ASCII;
}

DisplayChoice chooser_choice(const DisplayChooser *chooser, ImageOffer offer)
{
    const Capabilities *capabilities = chooser->capabilities;
    DisplayChoice choice = {.colors = choose_colors(chooser)};
    choice.static_scenery = chooser->degradation >= DEGRADE_STATIC_SCENERY;
    choice.text_colors = fewer_colors(choice.colors, chooser->curses_colors);
    if (!capabilities->ansi || choice.colors == COLORS_16)
        choice.colors = choice.text_colors;

    choice.display = choose_display(chooser, choice.colors, offer);
    if (!capabilities->ansi || (display_of(choice.display)->needs_unicode &&
                                (!capabilities->utf8 || choice.colors == COLORS_NONE)))
        choice.display = DISPLAY_ASCII;
    if (choice.display == DISPLAY_BLOCKS && choice.colors == COLORS_16)
        choice.display = DISPLAY_HALF;
    choice.glyphs = capabilities->glyphs > GLYPHS_BLOCKS ? capabilities->glyphs : GLYPHS_BLOCKS;
    if (capabilities->short_glyphs)
        choice.glyphs = GLYPHS_SEAMLESS;
    const Display *display = display_of(choice.display);
    choice.on_trial = display->image && offer.on_trial;
    if (display->fit_cells && !display->needs_unicode)
        choice.colors = choice.text_colors;
    /* On a slow link the ANSI encoder takes half the bytes of ncurses, and knows how many it
     * sent. */
    choice.own_encoder = display->needs_unicode && choice.colors <= COLORS_256 &&
                         (choice.colors != choice.text_colors || choice.static_scenery ||
                          choice.display == DISPLAY_BLOCKS);
    return choice;
}

void chooser_report_link(DisplayChooser *chooser, double rate, double now, bool at_once)
{
    Degradation suited = DEGRADE_NONE;
    while (suited < DEGRADE_FEW_COLORS &&
           rate < RATE_NEEDED[suited] * (suited < chooser->degradation ? HYSTERESIS : 1))
        suited++;
    if (suited != chooser->degradation && chooser->mismatch_since == 0)
        chooser->mismatch_since = now;
    if (at_once || suited == chooser->degradation || now > chooser->mismatch_since + SETTLE_TIME) {
        chooser->degradation = suited;
        chooser->mismatch_since = 0;
    }
}
