/* term/tty.h: direct access to the terminal device on standard input and output, bypassing ncurses.
 * Every function is async-signal-safe. */
#ifndef EELTANK_TERM_TTY_H
#define EELTANK_TERM_TTY_H
#include <stdbool.h>

/* The result of a wait: it timed out, the descriptor is ready, or the terminal hung up. */
typedef enum { TTY_NOT_YET, TTY_READY, TTY_GONE } TtyState;

/* Writes `text` to standard output, and returns whether all of it was written. */
bool tty_send(const char *text);
/* These wait until a read or a write would not block. A signal cuts the wait short. */
TtyState tty_await_input(int milliseconds);
TtyState tty_await_writable(int milliseconds);
/* Returns false while another process group has the terminal, as after `&` or under timeout(1). */
bool tty_in_foreground(void);
#endif
