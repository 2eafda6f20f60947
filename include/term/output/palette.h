/* term/output/palette.h: colour quantization to a terminal's fixed palette of 256 or 16 colours. */
#ifndef EELTANK_TERM_OUTPUT_PALETTE_H
#define EELTANK_TERM_OUTPUT_PALETTE_H
#include "base/vec3.h"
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

enum { PALETTE_FIRST_FIXED = 16, PALETTE_SIZE = 256, PALETTE_KEY_COUNT = 32 * 32 * 32 };

/* The best ways to show one colour of a picture. The errors are squared distances. */
typedef struct {
    Vec3 color;         /* the graded colour, in the space in which errors are measured */
    uint8_t solid;      /* the best single entry; 0 until looked up */
    uint8_t fore, back; /* the best two entries to mix */
    uint8_t quarters;   /* the foreground's share of that mix, from 0 to 2 */
    float solid_error, mix_error;
} PaletteMatch;

/* Lookup tables that are filled on demand. A zeroed Palette is ready for use. */
typedef struct {
    uint8_t nearest[PALETTE_KEY_COUNT];      /* for palette_256(); 0 until looked up */
    PaletteMatch matches[PALETTE_KEY_COUNT]; /* for shades_quantize() */
    Vec3 entries[PALETTE_SIZE];              /* each entry's colour, as in PaletteMatch */
} Palette;

/* Returns a colour's index in the lookup tables, which is its 15-bit RGB. */
static inline int palette_key(Pixel color)
{
    return pixel_red(color) >> 3 << 10 | pixel_green(color) >> 3 << 5 | pixel_blue(color) >> 3;
}

/* Returns the one colour that stands for all those with the same key. */
static inline Pixel palette_key_color(Pixel color)
{
    return (color & 0xf8f8f8) | (color >> 5 & 0x070707);
}

/* Returns the best match among entries 16 to 255, which are the same on every terminal. */
TermColor palette_256(Palette *palette, Pixel color);
/* Returns the colour of an entry from 16 to 255. */
Pixel palette_color_of(TermColor entry);
/* Returns the ANSI colour of the same hue, in its bright form for a bright colour. Only a very dark
 * colour gives black. */
TermColor palette_16(Pixel color);
/* Converts sRGB to Björn Ottosson's OKLab, in which distance is perceived difference. x is
 * lightness, from 0 to 1. */
Vec3 palette_oklab(Pixel color);
/* Returns the luma (Rec. 601), from 0 to 255. */
int palette_brightness(Pixel color);
/* Returns the largest of the red, green and blue channels. */
int palette_peak(Pixel color);
#endif
