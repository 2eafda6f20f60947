/* app/config.h: the player's settings, in $XDG_CONFIG_HOME/eeltank/config.ini. */
#ifndef EELTANK_APP_CONFIG_H
#define EELTANK_APP_CONFIG_H
#include "app/options.h"

/* Sets the key bindings, and those display and player options that the command line has not set. A
 * missing file is not an error. */
bool config_load(Options *options, Error *error);
#endif
