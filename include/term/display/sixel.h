/* term/display/sixel.h: a picture as DEC sixels. */
#ifndef EELTANK_TERM_DISPLAY_SIXEL_H
#define EELTANK_TERM_DISPLAY_SIXEL_H
#include "base/file.h"
#include "term/text_layer.h"

enum { SIXEL_MAX_COLORS = 255 };

/* Its palette is kept from frame to frame for as long as it serves. Zeroed, it is ready. */
typedef struct {
    Pixel colors[SIXEL_MAX_COLORS];
    int color_count;
    uint8_t *nearest;      /* for each colour of 18 bits, 1 + its entry; 0 until it is known */
    int misfits;           /* colours met since, that no entry is near */
    Bytes entries, sixels; /* room to work in */
} Sixel;

typedef struct {
    int zoom; /* the terminal's pixels to each of the picture's, along a side */
    int cell_width, cell_height;
    int most_colors;
    const TextLayer *page; /* its text is left uncovered */
} SixelLayout;

/* Appends it, to be shown from the cursor. */
void sixel_encode(Sixel *sixel, const Framebuffer *picture, const SixelLayout *layout, Bytes *out);
void sixel_release(Sixel *sixel);
#endif
