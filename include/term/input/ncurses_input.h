/* term/input/ncurses_input.h: reads the keyboard through ncurses, and feeds the input decoder. */
#ifndef EELTANK_TERM_INPUT_NCURSES_INPUT_H
#define EELTANK_TERM_INPUT_NCURSES_INPUT_H
#include <curses.h>

#include "term/input/decoder.h"

/* Reads one byte or ncurses key code from `pad`, which must be in nodelay() mode. Returns what the
 * decoder makes of it, or TERM_TIMEOUT if no input is waiting. */
TermEvent ncurses_read_input(WINDOW *pad, Decoder *decoder);
#endif
