/* term/detect/choose.h: how the picture is to be shown, given what is wished, what the terminal can do,
 * and what the link and the processor keep up with. */
#ifndef EELTANK_TERM_DETECT_CHOOSE_H
#define EELTANK_TERM_DETECT_CHOOSE_H
#include "term/detect/capabilities.h"

/* What a thin link costs the picture, in the order in which it is given up. */
typedef enum { THRIFT_NONE, THRIFT_CALM, THRIFT_FEW_COLORS } Thrift;

typedef struct {
    DisplayKind display;
    ColorDepth colors, text_colors;
    bool own_encoder; /* paints the picture's cells, rather than ncurses */
    bool calm;        /* the scenery should hold still */
    bool on_trial; /* true pixels are to be drawn and encoded to learn their cost, but not sent */
} Plan;

typedef struct {
    const Abilities *abilities;
    const Wishes *wishes;
    ColorDepth curses_colors;
    Thrift thrift;
    double thrift_doubted_since; /* 0 while the link suits it */

    enum { PIXELS_UNTRIED, PIXELS_IN_USE, PIXELS_REFUSED } pixels; /* by "auto" */
    int trials;
    double least_cost; /* of those */
    double shortfall;  /* seconds' worth of frames lately missed */
} Planner;

Planner planner_create(const Abilities *abilities, const Wishes *wishes, ColorDepth curses_colors);
Plan planner_plan(const Planner *planner);

/* `rate` is the link's bytes a second, for each cell of the screen. A change is acted on once it
 * has lasted a while, or `at_once`. */
void planner_watch_link(Planner *planner, double rate, double now, bool at_once);
/* `cost` is that of a trial over what can be afforded, in processor time or bytes. */
void planner_watch_trial(Planner *planner, double cost);
/* A frame of true pixels came `gap` after the last, when one was due every `interval`. */
void planner_watch_pixels(Planner *planner, double gap, double interval);
#endif
