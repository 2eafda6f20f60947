/* term/detect/capabilities.h: what the terminal can do. It starts as what is safe to presume, and
 * term/inquiry.h improves on that as the terminal answers. */
#ifndef EELTANK_TERM_DETECT_CAPABILITIES_H
#define EELTANK_TERM_DETECT_CAPABILITIES_H
#include <stdbool.h>

#include "term/options.h"

typedef struct {
    char type[48];     /* TERM, safe to print */
    const char *model; /* what its answers show it to be, or NULL */
    ColorDepth colors;
    bool colors_refused; /* by NO_COLOR */
    bool utf8;
    bool utf8_possible; /* ncurses can write it, and neither the user nor the type rules it out */
    bool ansi;          /* it takes the escape sequences that our own encoder writes */
    bool basic;         /* a console or a VT, which may print what it does not understand */
    bool remote;        /* it is at the far end of SSH */
    bool multiplexed;  /* tmux, screen or mosh stands on our side of any link, and answers for it */
    bool synchronized; /* it can hold the screen still until a frame is complete */
    bool kitty_keys, kitty_graphics, sixel;
    bool key_releases; /* It confirmed that flag of kitty's keys after the flags were pushed. */
    int sixel_colors, sixel_width, sixel_height; /* the most that it takes */
    int cell_width, cell_height;                 /* in pixels; 0 if unknown */
} Capabilities;

/* Before ncurses starts: gives it a locale in which it can write UTF-8, if that is allowed. */
void capabilities_choose_locale(Capabilities *abilities);
/* After: what the terminal's description and the environment say. */
void capabilities_from_environment(Capabilities *abilities);
/* Takes the size of a cell from the window's, if the system knows that. */
void capabilities_measure_cell(Capabilities *abilities);
/* Takes a cell's size in pixels only if it is plausible, since some SSH clients make one up. */
void capabilities_set_cell_size(Capabilities *abilities, int width, int height);
/* A cell's height over its width. */
float capabilities_cell_aspect(const Capabilities *abilities);
#endif
