/* term/screen.h: puts a picture and its text on the terminal, sending little more than it must. */
#ifndef EELTANK_TERM_SCREEN_H
#define EELTANK_TERM_SCREEN_H
#include <stdbool.h>

#include "term/abilities.h"
#include "term/page.h"

typedef struct Screen Screen;

/* The picture that a screen wants, to cover its top rows. */
typedef struct {
    int width, height, samples;
    float pixel_aspect;
    int spot; /* how many pixels side by side blur into one */
    bool few_colors;
    bool letters; /* it will be made of letters, among which text does not look out of place */
} PictureShape;

/* Once ncurses has started. It borrows both, and follows any change in them. */
Screen *screen_create(const Abilities *abilities, const Wishes *wishes);
void screen_destroy(Screen *screen);
/* After a resize, or whenever else the terminal may have lost what it showed. */
void screen_reset(Screen *screen, int columns, int rows);

PictureShape screen_shape(const Screen *screen, int rows);
/* The picture is of that shape, or NULL. `still` says that it will not be changing, and so is
 * worth showing exactly. Returns whether there is nothing left to send. */
bool screen_present(Screen *screen, const Framebuffer *picture, const Page *page, bool still);
#endif
