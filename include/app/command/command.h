/* app/command/command.h: the subcommands, such as play and render. Each has a row in the table in
 * app/main.c. */
#ifndef EELTANK_APP_COMMAND_COMMAND_H
#define EELTANK_APP_COMMAND_COMMAND_H
#include "app/options.h"

/* A command that does not return STATUS_DONE fills in the error, unless it has already printed
 * it. */
Status command_play(const Options *options, Error *error);
Status command_serve(const Options *options, Error *error);
Status command_join(const Options *options, Error *error);
Status command_scores(const Options *options, Error *error);
Status command_render(const Options *options, Error *error);
Status command_trace(const Options *options, Error *error);
Status command_probe(const Options *options, Error *error);
Status command_check(const Options *options, Error *error);
#endif
