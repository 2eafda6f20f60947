/* term/present.h: puts a picture and its text on the terminal, no faster than the link takes them.
 */
#ifndef EELTANK_TERM_PRESENT_H
#define EELTANK_TERM_PRESENT_H
#include "term/detect/choose.h"
#include "term/display/display.h"
#include "term/pacing.h"

typedef struct Presenter Presenter;

/* Once ncurses has started. It borrows all three, and follows any change in them. */
Presenter *presenter_create(const Capabilities *abilities, const DisplayOptions *wishes,
                            Pacer *link);
void presenter_destroy(Presenter *screen);
/* After a resize, or whenever else the terminal may have lost what it showed. */
void presenter_reset(Presenter *screen, int columns, int rows);
void presenter_invalidate_row(Presenter *screen, int row);

DisplayChoice presenter_choice(const Presenter *screen);
/* The time from one frame to the next: that of `fps`, unless the link is very thin. */
double presenter_frame_interval(const Presenter *screen, int fps);

/* Begins a frame whose picture covers that many rows from the top. It returns false if the link
 * is still busy, and there is to be no frame just now. */
bool presenter_begin_frame(Presenter *screen, int picture_rows, double interval,
                           FrameFormat *shape);
/* Ends it. The picture is of that shape, or NULL if it has no rows. `still` says that it will not
 * be changing, and so is worth showing exactly. Returns whether there was nothing to send. */
bool presenter_present(Presenter *screen, const Framebuffer *picture, const TextLayer *page,
                       bool still);
#endif
