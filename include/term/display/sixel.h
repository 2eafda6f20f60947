/* term/display/sixel.h: encodes a picture as DEC sixel graphics. */
#ifndef EELTANK_TERM_DISPLAY_SIXEL_H
#define EELTANK_TERM_DISPLAY_SIXEL_H
#include "base/file.h"
#include "term/text_layer.h"

enum { SIXEL_MAX_COLORS = 255 };

/* The encoder keeps its palette from frame to frame, until too many colours match it poorly. A
 * zeroed Sixel is ready for use. */
typedef struct {
    Pixel colors[SIXEL_MAX_COLORS];
    int color_count;
    uint8_t *nearest;      /* indexed by 18-bit RGB: 1 + the nearest entry, or 0 until looked up */
    int poor_matches;      /* how many colours were far from every entry of this palette */
    Bytes entries, sixels; /* scratch for a row's palette indices, and for a band's bits */
} Sixel;

typedef struct {
    int zoom;                    /* the terminal's pixels to each of the picture's, along a side */
    int cell_width, cell_height; /* in the terminal's pixels */
    int max_colors;
    const TextLayer *text_layer; /* The image is transparent over the cells that hold text. */
} SixelLayout;

/* Appends the picture to `out`, to be shown at the cursor. */
void sixel_encode(Sixel *sixel, const Framebuffer *picture, const SixelLayout *layout, Bytes *out);
void sixel_release(Sixel *sixel);
#endif
