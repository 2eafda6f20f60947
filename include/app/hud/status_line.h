/* app/hud/status_line.h: the status line in the bottom row of a game, drawn from a stage and a
 * snapshot alone. */
#ifndef EELTANK_APP_HUD_STATUS_LINE_H
#define EELTANK_APP_HUD_STATUS_LINE_H
#include "app/hud/hud.h"

/* Draws the score at the left of the bottom row, and returns the first free column. */
int status_line_draw_score(TextLayer *layer, const Snapshot *snapshot, int eel);
/* These three draw in the bottom row from `column`, and return the first free column. */
int status_line_write(TextLayer *layer, int column, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4);
/* A gauge is a name, then a bar of the style's foreground colour that starts with the value and is
 * `fraction` full. */
int status_line_draw_gauge(TextLayer *layer, int column, const char *name, const char *value,
                           float fraction, TextStyle style);
int status_line_draw_length(TextLayer *layer, int column, const Stage *stage, const EelPose *eel);
/* Draws the score, the state and the lunge meter of `eel`, if it exists. Returns the first free
 * column. */
int status_line_draw_stats(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel);
/* Draws the same for the player's eel, and names the keys that steer it. */
void status_line_draw(TextLayer *layer, const Bindings *bindings, const Stage *stage,
                      const Snapshot *snapshot, int eel);
#endif
