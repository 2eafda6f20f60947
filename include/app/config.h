/* app/config.h: the player's settings, in $XDG_CONFIG_HOME/eeltank/config.ini. */
#ifndef EELTANK_APP_CONFIG_H
#define EELTANK_APP_CONFIG_H
#include "app/options.h"

/* Sets the key bindings, and those display and player options that the command line has not set. A
 * missing file is not an error. */
bool config_load(Options *options, Error *error);
/* Does the same for the file at `path`, or for no file if that is NULL. */
bool config_load_file(Options *options, const char *path, Error *error);
/* Returns whether the line is the heading of one of a settings file's sections. */
bool config_is_heading(const char *line);
#endif
