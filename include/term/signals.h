/* term/signals.h: however the program ends, the terminal is left as it was found. */
#ifndef EELTANK_TERM_SIGNALS_H
#define EELTANK_TERM_SIGNALS_H
#include <stdbool.h>

#include "term/input/decoder.h"
#include "term/output/queue.h"

/* Call it before the terminal's modes are changed, and before ncurses can add its own handlers. */
void signals_install(void);
/* Stays stopped while the process is in the background. Returns false if a signal asks it to end
 * in the meantime. */
bool signals_await_foreground(void);
/* Notes the terminal's modes, to be put back by signals_restore_modes() or after a crash. */
void signals_save_modes(void);
/* Also discards unread input. In the background it does nothing. */
void signals_restore_modes(void);

/* What to write to the terminal after a crash: `first` stops it sending anything new, and `last`
 * follows once its answers are drained. Both are NULL while it is not ours to put right. */
void signals_set_crash_sequences(const char *first, const char *last);
/* What input and output pass through, for use after a crash. Both are borrowed, or NULL. */
void signals_set_streams(Decoder *decoder, const OutputQueue *queue);
/* What to give drain_input() after a crash. */
void signals_set_fences_due(int fences);
/* Puts the old handlers back. */
void signals_remove(void);
/* After signals_remove(): if a signal has asked the program to end, it now ends by that signal. */
void signals_raise_ending(void);

bool signals_end_requested(void);
/* Each is true once for each time that it happens. */
bool signals_take_suspend(void);
bool signals_take_continued(void);
bool signals_take_resized(void);
/* Stops the process, and returns when it is continued. */
void signals_suspend(void);
#endif
