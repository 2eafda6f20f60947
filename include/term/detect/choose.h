/* term/detect/choose.h: chooses the display and the colour depth, from the options, the terminal's
 * capabilities, and what the link and the processor keep up with. */
#ifndef EELTANK_TERM_DETECT_CHOOSE_H
#define EELTANK_TERM_DETECT_CHOOSE_H
#include "term/detect/capabilities.h"

/* The steps by which the picture degrades on a slow link. Each includes those before it. */
typedef enum { DEGRADE_NONE, DEGRADE_STATIC_SCENERY, DEGRADE_FEW_COLORS } Degradation;

typedef struct {
    DisplayKind display;            /* never DISPLAY_AUTO */
    ColorDepth colors, text_colors; /* the depths of the picture and of the text */
    bool own_encoder;    /* The ANSI encoder paints the picture's cells, in place of ncurses. */
    bool static_scenery; /* The scenery should hold still, to save bytes. */
    bool on_trial; /* The frame is rendered and encoded to measure its cost, but is not sent. */
} DisplayChoice;

typedef struct {
    const Capabilities *capabilities;
    const DisplayOptions *options;
    ColorDepth curses_colors; /* the greatest depth that ncurses can show */
    Degradation degradation;
    double mismatch_since; /* when `degradation` stopped suiting the link; 0 while it suits */

    /* This says how far --display auto has got with a pixel display (sixel or kitty). */
    enum { PIXELS_UNTRIED, PIXELS_IN_USE, PIXELS_REFUSED } pixels;
    int trials;       /* how many trial frames cost too much */
    double min_cost;  /* the cost of the cheapest trial frame */
    double shortfall; /* the seconds by which recent frames were late, in all */
} DisplayChooser;

/* The chooser borrows `capabilities` and `options`. */
DisplayChooser chooser_create(const Capabilities *capabilities, const DisplayOptions *options,
                              ColorDepth curses_colors);
DisplayChoice chooser_choice(const DisplayChooser *chooser);

/* Reports the link's `rate`, in bytes a second for each cell of the screen. A change takes effect
 * once it has lasted a while, or now if `at_once`. */
void chooser_report_link(DisplayChooser *chooser, double rate, double now, bool at_once);
/* Reports a trial frame. `cost` is its processor time or its bytes as a fraction of the budget, so
 * at most 1 is affordable. */
void chooser_report_trial(DisplayChooser *chooser, double cost);
/* Reports that a pixel display's frame came `gap` seconds after the last, when one was due every
 * `interval`. */
void chooser_report_pixel_frame(DisplayChooser *chooser, double gap, double interval);
#endif
