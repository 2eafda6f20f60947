/* term/present.h: presents a frame: it puts a picture and its text on the terminal, no faster than
 * the link carries them.
 *
 * A frame takes these steps. pacing.h gives a byte budget, detect/choose.h picks a display, and
 * display/display.h converts the pixels. For cells, output/damage.h then selects those most worth
 * sending, and output/ncurses.h or output/ansi.h writes them. */
#ifndef EELTANK_TERM_PRESENT_H
#define EELTANK_TERM_PRESENT_H
#include "term/detect/choose.h"
#include "term/display/display.h"
#include "term/pacing.h"

/* Synchronized output (mode 2026): the terminal shows all that lies between these at once. */
#define SYNCHRONIZED_BEGIN "\033[?2026h"
#define SYNCHRONIZED_END "\033[?2026l"

typedef struct Presenter Presenter;

/* How much of the picture the terminal has been sent. */
typedef enum { PAINTED_PARTLY, PAINTED_COARSELY, PAINTED_FULLY } PaintProgress;

/* Call this after ncurses has started. The presenter borrows all three arguments, and follows any
 * change in them. */
Presenter *presenter_create(const Capabilities *capabilities, const DisplayOptions *options,
                            Pacer *pacer);
void presenter_destroy(Presenter *presenter);
/* Clears the screen. Call it after a resize, or whenever the terminal may have lost its
 * contents. */
void presenter_reset(Presenter *presenter, int columns, int rows);
/* Makes the next frame repaint one row, counted from 0. */
void presenter_invalidate_row(Presenter *presenter, int row);

DisplayChoice presenter_choice(const Presenter *presenter);
/* Returns the seconds from one frame to the next: 1 / `fps`, or more on a very slow link. */
double presenter_frame_interval(const Presenter *presenter, int fps);
PaintProgress presenter_progress(const Presenter *presenter);

/* Begins a frame whose picture covers the top `picture_rows`, and sets the `format` to render it
 * in. `interval` is the seconds until the next frame. Returns false if the link is still busy, and
 * the frame must be skipped. */
bool presenter_begin_frame(Presenter *presenter, int picture_rows, double interval,
                           FrameFormat *format);
/* Ends the frame, and sends it. `picture` has the format from presenter_begin_frame(), or is NULL
 * if it has no rows. `still` says that it will not change, and so is worth showing exactly. Returns
 * true if there was nothing to send. */
bool presenter_present(Presenter *presenter, const Framebuffer *picture,
                       const TextLayer *text_layer, bool still);
#endif
