/* term/detect/choose.h: chooses the display and the colour depth, from the options, the terminal's
 * capabilities, and what the link keeps up with. */
#ifndef EELTANK_TERM_DETECT_CHOOSE_H
#define EELTANK_TERM_DETECT_CHOOSE_H
#include "term/detect/capabilities.h"

/* The steps by which the picture degrades on a slow link. Each includes those before it. */
typedef enum { DEGRADE_NONE, DEGRADE_STATIC_SCENERY, DEGRADE_FEW_COLORS } Degradation;

typedef struct {
    DisplayKind display;            /* never DISPLAY_AUTO */
    ColorDepth colors, text_colors; /* the depths of the picture and of the text */
    GlyphSet glyphs;                /* those that DISPLAY_BLOCKS may use */
    bool own_encoder;    /* The ANSI encoder paints the picture's cells, in place of ncurses. */
    bool static_scenery; /* The scenery should hold still, to save bytes. */
    bool on_trial; /* The frame is rendered and encoded to measure its cost, but is not sent. */
} DisplayChoice;

/* The pixel display that term/images.h can provide. A zeroed ImageOffer offers none. */
typedef struct {
    DisplayKind display;
    bool on_trial; /* Its cost has yet to be measured. */
} ImageOffer;

typedef struct {
    const Capabilities *capabilities;
    const DisplayOptions *options;
    ColorDepth curses_colors; /* the greatest depth that ncurses can show */
    Degradation degradation;
    double mismatch_since; /* when `degradation` stopped suiting the link; 0 while it suits */
} DisplayChooser;

/* The chooser borrows `capabilities` and `options`. */
DisplayChooser chooser_create(const Capabilities *capabilities, const DisplayOptions *options,
                              ColorDepth curses_colors);
DisplayChoice chooser_choice(const DisplayChooser *chooser, ImageOffer offer);

/* Reports the link's `rate`, in bytes a second for each cell of the screen. A change takes effect
 * once it has lasted a while, or now if `at_once`. */
void chooser_report_link(DisplayChooser *chooser, double rate, double now, bool at_once);
#endif
