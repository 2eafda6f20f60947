/* term/terminal_state.h: what terminal.c, which sets the terminal's modes, shares with events.c. It
 * is private to this folder. */
#ifndef EELTANK_TERM_TERMINAL_STATE_H
#define EELTANK_TERM_TERMINAL_STATE_H
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <termios.h>

#include "term/detect/pending.h"
#include "term/input/ncurses_input.h"
#include "term/output/queue.h"
#include "term/terminal.h"

/* A long paste gives no events, so reading stops after this many bytes to let a frame through. */
enum { MAX_READ_AT_ONCE = 16384 };

struct Terminal {
    SCREEN *curses;
    WINDOW *input_pad; /* This is a pad, because reading from a window would refresh it. */
    DisplayOptions options;
    PendingQueries pending;
    Presenter *presenter;
    OutputQueue *output;
    struct termios modes; /* the termios modes that the game runs in */
    Decoder decoder;
    double last_input;
    int columns, rows;
    bool mouse;  /* Mouse reports are wanted. They are on only while `active` is set. */
    bool active; /* The terminal is in the game's modes, and has not been restored. */
    bool hung_up;
};

/* Turns on kitty's keyboard protocol once it is detected, and updates what the crash handler will
 * write to undo the current modes. */
void terminal_update_modes(Terminal *terminal);
/* Takes the window's current size, and clears the screen. */
void terminal_reset_screen(Terminal *terminal);
/* This also runs after SIGSTOP, which cannot be caught, since a shell may have reset the modes. */
void terminal_enter_game_modes(Terminal *terminal);
/* Leaves the terminal as it was found, on closing or before a suspension. */
void terminal_restore(Terminal *terminal);
#endif
