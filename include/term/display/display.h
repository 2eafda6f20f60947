/* term/display/display.h: the ways to show a picture on a terminal, as a table. */
#ifndef EELTANK_TERM_DISPLAY_DISPLAY_H
#define EELTANK_TERM_DISPLAY_DISPLAY_H
#include "term/detect/capabilities.h"
#include "term/display/kitty.h"
#include "term/display/sixel.h"
#include "term/output/cell.h"
#include "term/output/palette.h"

enum { STANDARD_CELL_COUNT = 80 * 24 };

/* The picture that a display wants for a frame. */
typedef struct {
    int width, height, samples;
    float pixel_aspect;
    int footprint_pixels; /* how many pixels side by side blur into one */
    bool few_colors;
    bool ascii; /* it will be made of letters, among which text does not look out of place */
    bool static_scenery; /* the link is thin, so whatever need not move should not */
} FrameFormat;

/* What the picture of a frame has to fit. */
typedef struct {
    const Capabilities *capabilities;
    int columns, rows; /* of cells, from the top left */
    int window_rows;   /* those, and the rows of text below */
    ColorDepth colors;
    bool static_scenery;
    bool forced; /* for by the player, rather than chosen for them */
    double rate; /* of the link, in bytes a second; infinite where that does not matter */
} Viewport;

/* What the displays of true pixels keep from frame to frame. Zeroed, it is ready. */
typedef struct {
    Sixel sixel;
    Kitty kitty;
} Encoders;

/* It has either a `mosaic` or an `encode`. */
typedef struct {
    FrameFormat (*frame_format)(const Viewport *easel);
    /* Makes cells of the picture; see term/mosaic.h. */
    void (*fit_cells)(const Framebuffer *picture, ColorDepth colors, Palette *palette,
                      WantedCell *patches);
    /* Appends the picture in true pixels, to be shown from the cursor. */
    void (*encode)(Encoders *encoders, const Viewport *easel, const Framebuffer *picture,
                   const TextLayer *page, Bytes *out);
    const char *erase_sequence; /* takes its pictures off the screen; NULL if clearing that does */
    bool needs_unicode; /* its cells need UTF-8 and colour, and may have more colours than text */
    bool under_text;    /* its picture carries the backgrounds of the text */
} Display;

/* For DISPLAY_AUTO it has nothing. */
const Display *display_of(DisplayKind kind);
void encoders_release(Encoders *encoders);
#endif
