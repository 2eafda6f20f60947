/* app/loop.h: the one frame loop, for everything that is shown on a terminal. */
#ifndef EELTANK_APP_LOOP_H
#define EELTANK_APP_LOOP_H
#include "app/session.h"

Status loop_run(const Options *options, const Screen *first, Error *error);
#endif
