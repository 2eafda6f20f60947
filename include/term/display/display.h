/* term/display/display.h: the ways to show a picture on a terminal, as a table. */
#ifndef EELTANK_TERM_DISPLAY_DISPLAY_H
#define EELTANK_TERM_DISPLAY_DISPLAY_H
#include "term/detect/capabilities.h"
#include "term/output/cell.h"
#include "term/display/kitty.h"
#include "term/output/palette.h"
#include "term/display/sixel.h"

enum { USUAL_CELLS = 80 * 24 };

/* The picture that a display wants for a frame. */
typedef struct {
    int width, height, samples;
    float pixel_aspect;
    int spot; /* how many pixels side by side blur into one */
    bool few_colors;
    bool letters; /* it will be made of letters, among which text does not look out of place */
    bool calm;    /* the link is thin, so whatever need not move should not */
} PictureShape;

/* What the picture of a frame has to fit. */
typedef struct {
    const Abilities *abilities;
    int columns, rows; /* of cells, from the top left */
    int page_rows;     /* those, and the rows of text below */
    ColorDepth colors;
    bool calm;
    bool asked;  /* for by the player, rather than chosen for them */
    double rate; /* of the link, in bytes a second; infinite where that does not matter */
} Easel;

/* What the displays of true pixels keep from frame to frame. Zeroed, it is ready. */
typedef struct {
    Sixel sixel;
    Kitty kitty;
} Encoders;

/* It has either a `mosaic` or an `encode`. */
typedef struct {
    PictureShape (*shape)(const Easel *easel);
    /* Makes cells of the picture; see term/mosaic.h. */
    void (*mosaic)(const Framebuffer *picture, ColorDepth colors, Palette *palette, Patch *patches);
    /* Appends the picture in true pixels, to be shown from the cursor. */
    void (*encode)(Encoders *encoders, const Easel *easel, const Framebuffer *picture,
                   const Page *page, Bytes *out);
    const char *removal; /* takes its pictures off the screen; NULL if clearing that does */
    bool blocks;         /* its cells need UTF-8 and colour, and may have more colours than text */
    bool under_text;     /* its picture carries the backgrounds of the text */
} Display;

/* For DISPLAY_AUTO it has nothing. */
const Display *display_of(DisplayKind kind);
void encoders_release(Encoders *encoders);
#endif
