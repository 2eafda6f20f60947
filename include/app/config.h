/* app/config.h: the player's own settings, in $XDG_CONFIG_HOME/eeltank/config.ini. */
#ifndef EELTANK_APP_CONFIG_H
#define EELTANK_APP_CONFIG_H
#include "app/options.h"

/* Sets the options' bindings, and whatever of the display and the player the command line has
 * not. There need be no file. */
bool config_load(Options *options, Error *error);
#endif
