/* term/terminal.h: the entry to this layer. It takes over the terminal, waits for its events, and
 * restores it.
 *
 * input/ decodes keys and the mouse, detect/ finds the terminal's capabilities, and present.h shows
 * frames. */
#ifndef EELTANK_TERM_TERMINAL_H
#define EELTANK_TERM_TERMINAL_H
#include "base/error.h"
#include "term/input/decoder.h"
#include "term/present.h"

typedef struct Terminal Terminal;

/* Returns NULL on failure, or if a signal asks the program to end while it waits in the background.
 * Only one Terminal may be open. While it is, no write to standard output blocks. */
Terminal *terminal_open(const DisplayOptions *options, Error *error);
/* Restores the terminal and frees the Terminal. After this, or a failure to open, call
 * signals_raise_ending() once all messages are printed. */
void terminal_close(Terminal *terminal);

/* Turns mouse reporting (clicks, drags and the wheel) on or off. While it is on, the user cannot
 * select text. */
void terminal_want_mouse(Terminal *terminal, bool wanted);
/* Rings the bell. Call it between frames, when no escape sequence is half sent. */
void terminal_bell(const Terminal *terminal);
/* Returns the next event, or TERM_TIMEOUT at `deadline`, which is a time from clock_now(). */
TermEvent terminal_wait(Terminal *terminal, double deadline);
/* Returns whether the terminal has stopped reading, or has stopped answering after it once did. Ask
 * just after TERM_TIMEOUT, since at other times replies may be waiting unread. */
bool terminal_is_unresponsive(const Terminal *terminal);
void terminal_size(const Terminal *terminal, int *columns, int *rows);
/* The Terminal owns what these return. */
Presenter *terminal_presenter(Terminal *terminal);
const Capabilities *terminal_capabilities(const Terminal *terminal);
const Pacer *terminal_pacer(const Terminal *terminal);
#endif
