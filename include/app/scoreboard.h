/* app/scoreboard.h: a player's bottom row: the score, the time, and how to steer. */
#ifndef EELTANK_APP_SCOREBOARD_H
#define EELTANK_APP_SCOREBOARD_H
#include "app/panel.h"
#include "world/moment.h"
#include "world/stage.h"

void scoreboard_write(Page *page, const Bindings *bindings, const Stage *stage,
                      const Moment *moment);
#endif
