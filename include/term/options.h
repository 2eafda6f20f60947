/* term/options.h: the options --display, --colors and --bandwidth. A zeroed DisplayOptions leaves
 * every choice to detection. */
#ifndef EELTANK_TERM_OPTIONS_H
#define EELTANK_TERM_OPTIONS_H
#include <stdbool.h>

#define DISPLAY_NAMES "auto|half|ascii|sixel|kitty"
typedef enum {
    DISPLAY_AUTO,
    DISPLAY_HALF,
    DISPLAY_ASCII,
    DISPLAY_SIXEL,
    DISPLAY_KITTY
} DisplayKind;

/* After COLORS_AUTO, the depths run from the most colours to the fewest. */
#define COLOR_NAMES "auto|true|256|16|none"
typedef enum { COLORS_AUTO, COLORS_TRUE, COLORS_256, COLORS_16, COLORS_NONE } ColorDepth;

typedef struct {
    DisplayKind display;
    ColorDepth colors;
    int bandwidth; /* in kbit/s; 0 means that it is measured */
    bool bounded;  /* Only the top left of a very large window is used, to bound the memory. */
} DisplayOptions;
#endif
