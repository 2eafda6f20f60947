/* term/present.h: puts a picture and its text on the terminal, no faster than the link takes them.
 */
#ifndef EELTANK_TERM_PRESENT_H
#define EELTANK_TERM_PRESENT_H
#include "term/display/display.h"
#include "term/pacing.h"
#include "term/detect/choose.h"

typedef struct Screen Screen;

/* Once ncurses has started. It borrows all three, and follows any change in them. */
Screen *screen_create(const Abilities *abilities, const Wishes *wishes, Link *link);
void screen_destroy(Screen *screen);
/* After a resize, or whenever else the terminal may have lost what it showed. */
void screen_reset(Screen *screen, int columns, int rows);
void screen_distrust_row(Screen *screen, int row);

Plan screen_plan(const Screen *screen);
/* The time from one frame to the next: that of `fps`, unless the link is very thin. */
double screen_interval(const Screen *screen, int fps);

/* Begins a frame whose picture covers that many rows from the top. It returns false if the link
 * is still busy, and there is to be no frame just now. */
bool screen_begin(Screen *screen, int picture_rows, double interval, PictureShape *shape);
/* Ends it. The picture is of that shape, or NULL if it has no rows. `still` says that it will not
 * be changing, and so is worth showing exactly. Returns whether there was nothing to send. */
bool screen_present(Screen *screen, const Framebuffer *picture, const Page *page, bool still);
#endif
