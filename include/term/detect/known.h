/* term/detect/known.h: the tables of known terminals. They hold what no query reveals, such as the
 * glyphs that a terminal draws without a font. */
#ifndef EELTANK_TERM_DETECT_KNOWN_H
#define EELTANK_TERM_DETECT_KNOWN_H
#include "term/detect/capabilities.h"

typedef enum {
    TRAIT_PRINTS_QUERIES = 1, /* It prints a query that it does not know, or passes it on. */
    TRAIT_MULTIPLEXER = 2,    /* It stands between the program and the real terminal. */
    TRAIT_NO_MORE_COLORS = 4, /* It misreads a greater depth, whatever the environment says. */
    TRAIT_KITTY_GRAPHICS = 8, /* It may have kitty's graphics without kitty's keys. */
    TRAIT_SMOOTH_SIXEL = 16,  /* It animates sixels well without synchronized output. */
    TRAIT_FALSE_KITTY = 32,   /* Until it got kitty's keys, it accepted images but showed none. */
    TRAIT_SHORT_GLYPHS = 64,  /* Its blocks come from a font, and may not fill their cells. */
} TerminalTrait;

typedef struct {
    const char *name;
    ColorDepth colors; /* the depth that it is known to have */
    GlyphSet glyphs;
    unsigned traits; /* a set of TerminalTrait */
} KnownTerminal;

/* Looks a terminal up by its reply to DA1, in the form of TermEvent.reply, and the first two
 * numbers of its reply to DA2. Returns NULL if it is unknown. */
const KnownTerminal *known_by_attributes(const char *primary, int kind, int version);
/* Looks a terminal up by the text of its reply to XTVERSION, such as "kitty(0.26.5)". */
const KnownTerminal *known_by_version(const char *text);
#endif
