/* term/output/palette.h: colour quantization to a terminal's fixed palette of 256 or 16 colours. */
#ifndef EELTANK_TERM_OUTPUT_PALETTE_H
#define EELTANK_TERM_OUTPUT_PALETTE_H
#include "term/output/cell.h"

/* The 16 ANSI colours, whose exact shades depend on the user's theme. Adding ANSI_BRIGHT gives a
 * colour's bright form. */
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

/* A cache for palette_256(). A zeroed Palette is ready for use. */
typedef struct {
    uint8_t nearest[32 * 32 * 32]; /* indexed by 15-bit RGB; 0 until looked up */
} Palette;

/* Returns the best match among entries 16 to 255, which are the same on every terminal. */
TermColor palette_256(Palette *palette, Pixel color);
/* Returns the colour of an entry from 16 to 255. */
Pixel palette_color_of(TermColor entry);
/* Returns the ANSI colour of the same hue, in its bright form for a bright colour. Only a very dark
 * colour gives black. */
TermColor palette_16(Pixel color);
/* Returns the luma (Rec. 601), from 0 to 255. */
int palette_brightness(Pixel color);
/* Returns the largest of the red, green and blue channels. */
int palette_peak(Pixel color);
#endif
