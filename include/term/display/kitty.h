/* term/display/kitty.h: a picture by the kitty graphics protocol. */
#ifndef EELTANK_TERM_DISPLAY_KITTY_H
#define EELTANK_TERM_DISPLAY_KITTY_H
#include "base/file.h"
#include "term/text_layer.h"

#define KITTY_REMOVE_PICTURES "\033_Ga=d,d=I,i=7701,q=2\033\\\033_Ga=d,d=I,i=7702,q=2\033\\"

/* Zeroed, it is ready. */
typedef struct {
    bool second; /* which of two images is next: the old one stays up until the new has come */
    Bytes raw, packed;
} Kitty;

/* Appends it, to fill that many of the page's rows from the top, under its text. */
void kitty_encode(Kitty *kitty, const Framebuffer *picture, const TextLayer *page, int rows,
                  bool compressed, Bytes *out);
void kitty_release(Kitty *kitty);
#endif
