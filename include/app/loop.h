/* app/loop.h: the main loop (game loop) of every command that runs in a terminal. */
#ifndef EELTANK_APP_LOOP_H
#define EELTANK_APP_LOOP_H
#include "app/session.h"

/* Opens the terminal, runs a session from that screen until it ends, and restores the terminal. */
Status loop_run(const Options *options, const Screen *start_screen, Error *error);
#endif
