/* app/scoreboard.h: what a player is told of the game. It all follows from a stage and a moment. */
#ifndef EELTANK_APP_SCOREBOARD_H
#define EELTANK_APP_SCOREBOARD_H
#include "app/panel.h"
#include "world/moment.h"
#include "world/stage.h"

/* The bottom row: how the game stands for that eel, if there is one. Returns the first free column.
 */
int scoreboard_write_standing(Page *page, const Stage *stage, const Moment *moment, int eel);
/* The same for the first eel, which there must be, and how to steer it. */
void scoreboard_write(Page *page, const Bindings *bindings, const Stage *stage,
                      const Moment *moment);
#endif
