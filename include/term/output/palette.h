/* term/output/palette.h: colours, as near as a terminal's fixed palette comes to them. */
#ifndef EELTANK_TERM_OUTPUT_PALETTE_H
#define EELTANK_TERM_OUTPUT_PALETTE_H
#include "term/output/cell.h"

/* The first sixteen, whose exact shades are the user's own affair. */
enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE,
    ANSI_BRIGHT
};

/* Remembers what has been looked up. Zeroed, it is ready. */
typedef struct {
    uint8_t nearest[32 * 32 * 32]; /* 0 until known */
} Palette;

/* Among entries 16 to 255, which are the same everywhere. */
TermColor palette_256(Palette *palette, Pixel color);
Pixel palette_color_of(TermColor entry);
/* By hue, and bright if it is. Only what is very dark gives black. */
TermColor palette_16(Pixel color);
/* As the eye weighs it, from 0 to 255. */
int palette_brightness(Pixel color);
/* Its strongest channel. */
int palette_peak(Pixel color);
#endif
