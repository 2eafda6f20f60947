/* app/hud/status_line.h: the bottom row of a game. It all follows from a stage and a moment. */
#ifndef EELTANK_APP_HUD_STATUS_LINE_H
#define EELTANK_APP_HUD_STATUS_LINE_H
#include "app/ui/panel.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* The bottom row: how the game stands for that eel, if there is one. Returns the first free column.
 */
int status_line_draw_stats(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel);
/* The same for the first eel, which there must be, and how to steer it. */
void status_line_draw(TextLayer *layer, const Bindings *bindings, const Stage *stage,
                      const Snapshot *snapshot);
#endif
