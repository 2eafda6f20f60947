/* app/commands.h: what the program can be asked to do. Each has a row in main.c. */
#ifndef EELTANK_APP_COMMANDS_H
#define EELTANK_APP_COMMANDS_H
#include "app/options.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_MISUSED } Status;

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

static inline void report(const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "eeltank: %s\n", error->text);
}

/* Of something that did not stop the command. It may be NULL, or empty. */
static inline void warn(const Error *warning)
{
    fflush(stdout);
    if (warning && warning->text[0])
        fprintf(stderr, "eeltank: warning: %s\n", warning->text);
}
#endif
