/* term/detect/capabilities.h: capability detection: what the terminal can do. It starts from what
 * terminfo and the environment say, and term/detect/query.h adds to that as the terminal
 * replies. */
#ifndef EELTANK_TERM_DETECT_CAPABILITIES_H
#define EELTANK_TERM_DETECT_CAPABILITIES_H
#include <stdbool.h>

#include "term/options.h"

/* The block glyphs that a terminal shows well. Each set includes those before it. */
typedef enum {
    GLYPHS_HALVES,   /* the half blocks and the shades */
    GLYPHS_BLOCKS,   /* all of U+2580 to U+259F, with the quadrants and eighths */
    GLYPHS_SEXTANTS, /* U+1FB00 to U+1FB3B */
    GLYPHS_WEDGES,   /* U+1FB3C to U+1FB6F */
    /* This one is apart from that order. It is the part of GLYPHS_BLOCKS that leaves no seams where
     * the font stops short of a cell's bottom edge, so that the background shows there. */
    GLYPHS_SEAMLESS,
} GlyphSet;

typedef enum {
    DETECTION_PENDING,
    DETECTION_DONE,       /* The terminal has answered every round of queries. */
    DETECTION_UNANSWERED, /* It has answered none, and the time for that is up. */
} Detection;

typedef struct {
    Detection detection;
    char type[48];     /* the value of TERM, made safe to print */
    const char *model; /* the terminal's name, if its replies identify it; otherwise NULL */
    ColorDepth colors;
    GlyphSet glyphs;
    bool colors_refused; /* NO_COLOR is set. */
    bool utf8;           /* The terminal shows UTF-8. */
    bool utf8_possible;  /* ncurses can write UTF-8, and neither the user nor TERM rules it out. */
    bool ansi;           /* The terminal takes the escape sequences of term/output/ansi.h. */
    bool basic;          /* It is a console or a VT, which may print an unknown sequence. */
    bool remote;         /* It is at the far end of SSH. */
    bool multiplexed;  /* tmux, screen or mosh runs on our side of any link, and answers for it. */
    bool synchronized; /* It has synchronized output, and so can show a whole frame at once. */
    bool kitty_keys, kitty_graphics, sixel; /* It supports each of these protocols. */
    bool key_releases;  /* It confirmed that it reports key releases, after KITTY_KEYS_PUSH. */
    bool shared_memory; /* It has read a kitty image from this system's shared memory. */
    bool short_glyphs;  /* Its font may stop short of the bottom of a cell. */
    bool smooth_sixel;  /* It can show one sixel image after another without tearing. */
    int sixel_colors, sixel_width, sixel_height; /* its limits for a sixel image */
    int cell_width, cell_height;                 /* in pixels; 0 if unknown */
} Capabilities;

/* Sets a locale in which ncurses can write UTF-8, if that is allowed. Call it before ncurses
 * starts. */
void capabilities_choose_locale(Capabilities *capabilities);
/* Reads terminfo and the environment. Call it after ncurses has started. */
void capabilities_from_environment(Capabilities *capabilities);
/* Derives a cell's size in pixels from the window's, if the system knows that. */
void capabilities_measure_cell(Capabilities *capabilities);
/* Sets a cell's size in pixels, but only if it is plausible, since some SSH clients make one up. */
void capabilities_set_cell_size(Capabilities *capabilities, int width, int height);
/* Returns a cell's height divided by its width, or a typical ratio if the size is unknown. */
float capabilities_cell_aspect(const Capabilities *capabilities);
#endif
