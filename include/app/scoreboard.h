/* app/scoreboard.h: what a player is told of the game. It all follows from a stage and a moment. */
#ifndef EELTANK_APP_SCOREBOARD_H
#define EELTANK_APP_SCOREBOARD_H
#include "app/panel.h"
#include "world/moment.h"
#include "world/stage.h"

/* The bottom row: how the game stands, and how to steer. */
void scoreboard_write(Page *page, const Bindings *bindings, const Stage *stage,
                      const Moment *moment);
#endif
