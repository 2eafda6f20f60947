/* term/display/kitty.h: encodes a picture in the kitty graphics protocol. */
#ifndef EELTANK_TERM_DISPLAY_KITTY_H
#define EELTANK_TERM_DISPLAY_KITTY_H
#include "base/file.h"
#include "term/text_layer.h"

#define KITTY_REMOVE_PICTURES "\033_Ga=d,d=I,i=7701,q=2\033\\\033_Ga=d,d=I,i=7702,q=2\033\\"

/* A zeroed Kitty is ready for use. */
typedef struct {
    /* Two image ids alternate (double buffering), so the old image stays until the new has come. */
    bool second;       /* The next frame uses the second id. */
    Bytes raw, packed; /* scratch for the RGB bytes, before and after zlib */
} Kitty;

/* Appends the picture to `out`, scaled to fill the top `rows` of the text layer, under its text.
 * `compressed` spends processor time to save bytes. */
void kitty_encode(Kitty *kitty, const Framebuffer *picture, const TextLayer *text_layer, int rows,
                  bool compressed, Bytes *out);
void kitty_release(Kitty *kitty);
#endif
