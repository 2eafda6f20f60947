/* term/signals.h: however the program ends, the terminal is left as it was found. */
#ifndef EELTANK_TERM_SIGNALS_H
#define EELTANK_TERM_SIGNALS_H
#include <stdbool.h>

/* Call it before the terminal's modes are changed, and before ncurses can add its own handlers. */
void signals_install(void);
/* What to write to the terminal after a crash: `first` stops it sending anything new, and `last`
 * follows once its answers are drained. Both are NULL while it is not ours to put right. */
void signals_set_farewell(const char *first, const char *last);
/* What to give drain_answers() after a crash; -1 if the terminal does not answer. */
void signals_set_fences_due(int fences);
/* Puts the old handlers back. If a signal has asked the program to end, it now does. */
void signals_remove(void);

bool signals_ask_to_end(void);
/* Each is true once for each time that it happens. */
bool signals_ask_to_suspend(void);
bool signals_say_continued(void);
/* Stops the process, and returns when it is continued. */
void signals_suspend(void);
#endif
