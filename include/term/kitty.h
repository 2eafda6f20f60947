/* term/kitty.h: a picture by the kitty graphics protocol. */
#ifndef EELTANK_TERM_KITTY_H
#define EELTANK_TERM_KITTY_H
#include "base/file.h"
#include "raster/framebuffer.h"

#define KITTY_REMOVE_PICTURES "\033_Ga=d,d=I,i=7701,q=2\033\\\033_Ga=d,d=I,i=7702,q=2\033\\"

/* Zeroed, it is ready. */
typedef struct {
    bool second; /* which of two images is next: the old one stays up until the new has come */
    Bytes raw, packed;
} Kitty;

/* Appends it, to be stretched over that many cells from the cursor. It lies under all text and
 * all cells that have a background of their own. */
void kitty_encode(Kitty *kitty, const Framebuffer *picture, int columns, int rows, bool compressed,
                  Bytes *out);
void kitty_release(Kitty *kitty);
#endif
