/* term/images.h: presents pictures as images, on the pixel displays (kitty, sixel). It decides
 * whether the terminal, the processor and the link can afford them, and at what resolution. */
#ifndef EELTANK_TERM_IMAGES_H
#define EELTANK_TERM_IMAGES_H
#include "base/file.h"
#include "term/detect/choose.h"
#include "term/display/display.h"
#include "term/pacing.h"
#include "term/text_layer.h"

typedef struct Images Images;

/* It borrows all three arguments, and follows any change in them. */
Images *images_create(const Capabilities *capabilities, const DisplayOptions *options,
                      Pacer *pacer);
void images_destroy(Images *images);
/* Returns the pixel display that can be used now, if any. */
ImageOffer images_offer(const Images *images);
/* Removes the images that clearing the screen would leave behind, and notes the window's size. */
void images_reset(Images *images, int columns, int rows);
/* Makes the next frame send its image, even if the picture is still. */
void images_invalidate(Images *images);

/* Begins a frame on the offered display, and returns the format to render it in. `interval` is the
 * seconds until the next frame. */
FrameFormat images_begin_frame(Images *images, const Viewport *viewport, double interval);
/* Returns how many rows from the top the frame's image hides whole, apart from holes for text. */
int images_hidden_rows(const Images *images);
/* Ends a trial frame: it is encoded to measure its cost, and is not sent. */
void images_end_trial(Images *images, const Framebuffer *picture, const TextLayer *text_layer);
/* Returns whether the frame's image must be sent although no text has changed. */
bool images_are_due(const Images *images, bool still);
/* Ends a frame, and appends its image to `out`. */
void images_end_frame(Images *images, const Framebuffer *picture, const TextLayer *text_layer,
                      bool still, Bytes *out);
#endif
