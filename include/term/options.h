/* term/options.h: the options --display, --colors and --bandwidth. A zeroed DisplayOptions leaves
 * every choice to detection. */
#ifndef EELTANK_TERM_OPTIONS_H
#define EELTANK_TERM_OPTIONS_H
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    DISPLAY_AUTO,
    DISPLAY_BLOCKS,
    DISPLAY_HALF,
    DISPLAY_ASCII,
    DISPLAY_SIXEL,
    DISPLAY_KITTY
} DisplayKind;
static const char *const DISPLAY_NAMES[] = {[DISPLAY_AUTO] = "auto",
                                            [DISPLAY_BLOCKS] = "blocks",
                                            [DISPLAY_HALF] = "half",
                                            [DISPLAY_ASCII] = "ascii",
                                            [DISPLAY_SIXEL] = "sixel",
                                            [DISPLAY_KITTY] = "kitty",
                                            NULL};

/* After COLORS_AUTO, the depths run from the most colours to the fewest. */
typedef enum { COLORS_AUTO, COLORS_TRUE, COLORS_256, COLORS_16, COLORS_NONE } ColorDepth;
static const char *const COLOR_NAMES[] = {
    [COLORS_AUTO] = "auto", [COLORS_TRUE] = "true", [COLORS_256] = "256",
    [COLORS_16] = "16",     [COLORS_NONE] = "none", NULL};

typedef struct {
    DisplayKind display;
    ColorDepth colors;
    int bandwidth; /* in kbit/s; 0 means that it is measured */
    bool bounded;  /* Only the top left of a very large window is used, to bound the memory. */
    bool frugal;   /* The program may run unattended, so it sends no images unless asked to. */
} DisplayOptions;
#endif
