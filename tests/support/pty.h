/* support/pty.h: the real program, played through a pseudo-terminal. */
#ifndef EELTANK_SUPPORT_PTY_H
#define EELTANK_SUPPORT_PTY_H
#include <sys/types.h>
#include <termios.h>

#include "base/file.h"
#include "support/fake_terminals.h"
#include "support/virtual_screen.h"

typedef struct {
    const char *text;
    double due;
} Answer;

typedef struct {
    int master, slave;
    pid_t program;
    pid_t shell;           /* its parent, which waits for it as a shell with job control would */
    int reports;           /* a pipe from the shell, of wait statuses */
    double processor_time; /* in seconds, once the program has ended */
    struct termios modes_before;
    VirtualScreen screen;
    Bytes output; /* all of it, as a string */

    const FakeTerminal *terminal;
    double delay; /* of its answers, in seconds */
    LIST_OF(Answer) answers;
    int answered;
    int kitty_keys; /* how many times that protocol has been turned on, and not off */
    int key_flags;  /* of that protocol, as last pushed */
} Pty;

/* `arguments` are as for become_program(). The terminal is 80x24, and unless they say otherwise
 * an xterm-256color in a UTF-8 locale. Only one can be open. */
Pty *pty_start_as(const FakeTerminal *terminal, const char *arguments);
/* On one that answers nothing. */
Pty *pty_start(const char *arguments);
/* In a process group that does not have the terminal, as under timeout(1). */
Pty *pty_start_in_background(const char *arguments);
void pty_close(Pty *pty);

void pty_type(Pty *pty, const char *keys);
/* Sends an SGR report, but counts columns and rows from 0. */
void pty_mouse(Pty *pty, int button, int column, int row, char final);
void pty_click(Pty *pty, int column, int row);
/* On the first place where that text is, once it is. */
void pty_click_on(Pty *pty, const char *text);
void pty_resize(Pty *pty, int columns, int rows);
/* Returns how many bytes came. */
int pty_read_for(Pty *pty, double seconds);
/* Each fails the test if it does not come to pass within a generous time. */
void pty_await(Pty *pty, const char *text);
void pty_await_gone(Pty *pty, const char *text);
/* Until the game's clock has reached that time, which a slow machine may never show. */
void pty_await_clock(Pty *pty, int seconds);
void pty_await_output(Pty *pty, const char *bytes);
/* Until the program has pushed kitty's keyboard flags, and been told which took effect. */
void pty_await_kitty_keys(Pty *pty);
void pty_await_silence(Pty *pty);
/* The wait status, once the program has stopped or ended. */
int pty_await_status(Pty *pty);
/* Likewise, but none of the program's output is read in the meantime. */
int pty_read_status(Pty *pty);

bool pty_has_written(const Pty *pty, const char *bytes);
/* Modes, cursor and screen are as they were, and nothing waits to be read by the shell. */
void pty_assert_restored(Pty *pty);
/* Presses Q, checks that all is left well, and closes. */
void pty_quit(Pty *pty);

/* Whether the system has a UTF-8 locale. If not it reports a skip. */
bool has_utf8_locale(void);
#endif
