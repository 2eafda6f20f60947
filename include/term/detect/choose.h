/* term/detect/choose.h: how the picture is to be shown, given what is wished, what the terminal can
 * do, and what the link and the processor keep up with. */
#ifndef EELTANK_TERM_DETECT_CHOOSE_H
#define EELTANK_TERM_DETECT_CHOOSE_H
#include "term/detect/capabilities.h"

/* What a thin link costs the picture, in the order in which it is given up. */
typedef enum { DEGRADE_NONE, DEGRADE_STATIC_SCENERY, DEGRADE_FEW_COLORS } Degradation;

typedef struct {
    DisplayKind display;
    ColorDepth colors, text_colors;
    bool own_encoder;    /* paints the picture's cells, rather than ncurses */
    bool static_scenery; /* the scenery should hold still */
    bool on_trial; /* true pixels are to be drawn and encoded to learn their cost, but not sent */
} DisplayChoice;

typedef struct {
    const Capabilities *capabilities;
    const DisplayOptions *options;
    ColorDepth curses_colors;
    Degradation degradation;
    double mismatch_since; /* 0 while the link suits it */

    enum { PIXELS_UNTRIED, PIXELS_IN_USE, PIXELS_REFUSED } pixels; /* by "auto" */
    int trials;
    double min_cost;  /* of those */
    double shortfall; /* seconds' worth of frames lately missed */
} DisplayChooser;

DisplayChooser chooser_create(const Capabilities *abilities, const DisplayOptions *wishes,
                              ColorDepth curses_colors);
DisplayChoice chooser_choice(const DisplayChooser *planner);

/* `rate` is the link's bytes a second, for each cell of the screen. A change is acted on once it
 * has lasted a while, or `at_once`. */
void chooser_report_link(DisplayChooser *planner, double rate, double now, bool at_once);
/* `cost` is that of a trial over what can be afforded, in processor time or bytes. */
void chooser_report_trial(DisplayChooser *planner, double cost);
/* A frame of true pixels came `gap` after the last, when one was due every `interval`. */
void chooser_report_pixel_frame(DisplayChooser *planner, double gap, double interval);
#endif
