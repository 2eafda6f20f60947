/* term/signals.h: signal handling. However the program ends, the terminal is left as it was
 * found. */
#ifndef EELTANK_TERM_SIGNALS_H
#define EELTANK_TERM_SIGNALS_H
#include <stdbool.h>

#include "term/input/decoder.h"
#include "term/output/queue.h"

/* Installs the handlers. Call it before the terminal's modes are changed, and before ncurses can
 * add its own handlers. */
void signals_install(void);
/* Keeps the process stopped while it is in the background. Returns false if a signal asks it to end
 * in the meantime. */
bool signals_await_foreground(void);
/* Saves the termios modes, to be put back by signals_restore_modes() or after a crash. */
void signals_save_modes(void);
/* Restores the saved modes and discards unread input. In the background it does nothing. */
void signals_restore_modes(void);

/* Sets what is written to the terminal after a crash, and copies both strings. `first` stops the
 * terminal from sending anything new, and `last` follows once its replies are drained. Pass NULL
 * for both when there is nothing to restore. */
void signals_set_crash_sequences(const char *first, const char *last);
/* Sets the decoder and the output queue that the crash handler uses. Both are borrowed, or NULL. */
void signals_set_streams(Decoder *decoder, const OutputQueue *queue);
/* Sets the `fences_due` that the crash handler passes to drain_input(). */
void signals_set_fences_due(int fences);
/* Puts the old handlers back. */
void signals_remove(void);
/* Call this after signals_remove(). If a signal has asked the program to end, the process now ends
 * by that signal. */
void signals_raise_ending(void);

/* Returns whether a signal such as SIGINT, SIGTERM or SIGHUP has asked the program to end. */
bool signals_end_requested(void);
/* These return whether SIGTSTP, SIGCONT or SIGWINCH has come, and clear that flag. */
bool signals_take_suspend(void);
bool signals_take_continued(void);
bool signals_take_resized(void);
/* Stops the process, and returns when it is continued. */
void signals_suspend(void);
#endif
