/* term/tty.h: the terminal as a device: standard input and output, past ncurses.
 * A signal handler may call any of these. */
#ifndef EELTANK_TERM_TTY_H
#define EELTANK_TERM_TTY_H
#include <stdbool.h>

typedef enum { TTY_NOT_YET, TTY_READY, TTY_GONE } TtyState;

/* Returns whether all of it was written. */
bool tty_send(const char *text);
/* These wait for something to read, or for room to write. A signal cuts the wait short. */
TtyState tty_await_input(int milliseconds);
TtyState tty_await_room(int milliseconds);
/* False while another process group has the terminal, as after `&` or under timeout(1). */
bool tty_in_foreground(void);
#endif
