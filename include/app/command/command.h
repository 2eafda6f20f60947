/* app/command/command.h: what the program can be asked to do. Each has a row in main.c. */
#ifndef EELTANK_APP_COMMAND_COMMAND_H
#define EELTANK_APP_COMMAND_COMMAND_H
#include "app/options.h"

/* Each fills in the error unless it returns STATUS_DONE, or has already reported it. */
Status command_menu(const Options *options, Error *error);
Status command_play(const Options *options, Error *error);
Status command_watch(const Options *options, Error *error);
Status command_race(const Options *options, Error *error);
Status command_replay(const Options *options, Error *error);
Status command_serve(const Options *options, Error *error);
Status command_join(const Options *options, Error *error);
Status command_scores(const Options *options, Error *error);
Status command_render(const Options *options, Error *error);
Status command_trace(const Options *options, Error *error);
Status command_probe(const Options *options, Error *error);
Status command_check(const Options *options, Error *error);
#endif
