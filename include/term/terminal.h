/* term/terminal.h: takes over the terminal, waits on it, and hands it back. */
#ifndef EELTANK_TERM_TERMINAL_H
#define EELTANK_TERM_TERMINAL_H
#include "base/error.h"
#include "term/input/keys.h"
#include "term/present.h"

typedef struct Terminal Terminal;

typedef struct {
    enum {
        TERM_TIMEOUT,
        TERM_KEY,
        TERM_MOUSE,
        TERM_FOCUS_LOST, /* so the releases of the keys that are down will not be reported */
        TERM_CHANGED,    /* its size or its abilities: the next frame must be drawn afresh */
        TERM_RESUMED,    /* likewise, after having been suspended */
        TERM_END,        /* it has hung up, or a signal asks the program to end */
    } kind;
    Key key;
    Mouse mouse;
} TermEvent;

/* NULL on failure, or if a signal asks the program to end while it waits in the background. Only
 * one may be open. No write to standard output blocks while it is. */
Terminal *terminal_open(const DisplayOptions *wishes, Error *error);
/* After this, or a failure to open, call signals_raise_ending() once all has been printed. */
void terminal_close(Terminal *terminal);

/* Whether clicks, drags and the wheel are to be news. While they are, text cannot be selected. */
void terminal_want_mouse(Terminal *terminal, bool wanted);
/* Between frames, when no sequence is half sent. */
void terminal_ring(const Terminal *terminal);
/* `deadline` is on the clock of base/clock.h. */
TermEvent terminal_wait(Terminal *terminal, double deadline);
/* Whether the terminal has stopped reading, or stopped answering after it once did. Answers may
 * be waiting unread, except just after TERM_TIMEOUT. */
bool terminal_is_unresponsive(const Terminal *terminal);
void terminal_size(const Terminal *terminal, int *columns, int *rows);
Presenter *terminal_presenter(Terminal *terminal);
const Capabilities *terminal_capabilities(const Terminal *terminal);
const Pacer *terminal_pacer(const Terminal *terminal);
#endif
