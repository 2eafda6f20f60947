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

typedef enum {
    KITTY_DIRECT,        /* The pixels go in the escape sequences. */
    KITTY_COMPRESSED,    /* The same through zlib, which spends processor time to save bytes. */
    KITTY_SHARED_MEMORY, /* They go through shared memory, or directly if none can be had. */
    KITTY_DRY_RUN,       /* They are prepared and not sent, to measure the cost of that. */
} KittyTransfer;

/* Appends the picture to `out`, scaled to fill the top `rows` of the text layer, under its text.
 * Returns how many bytes it put in shared memory. */
int kitty_encode(Kitty *kitty, const Framebuffer *picture, const TextLayer *text_layer, int rows,
                 KittyTransfer transfer, Bytes *out);
/* Appends a command whose data is the `size` bytes of the shared memory object `name`. Its other
 * `keys` must end with a comma. */
void kitty_append_shared(const char *keys, const char *name, int size, Bytes *out);
void kitty_release(Kitty *kitty);
#endif
