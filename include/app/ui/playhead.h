/* app/ui/playhead.h: a place in a recording, how it moves, and the row that shows it. */
#ifndef EELTANK_APP_UI_PLAYHEAD_H
#define EELTANK_APP_UI_PLAYHEAD_H
#include "app/ui/panel.h"

/* Zeroed but for its length, it plays from the start at the true speed. */
typedef struct {
    double ticks, length;
    int speed_exponent; /* the speed is 2 to this power */
    bool paused;
} Playhead;

bool playhead_is_moving(const Playhead *head);
void playhead_advance(Playhead *head, double seconds);
/* Returns whether the action is one of its own. */
bool playhead_on_action(Playhead *head, Action action);
/* Adds six lines to the help. */
void playhead_add_help(Panel *panel, const Bindings *bindings);

/* The bottom row: the time, a bar, the length and the speed. */
void playhead_draw(const Playhead *head, TextLayer *page);
/* In that row, of so many columns: on the bar it seeks, to the left it pauses, and to the right it
 * changes speed. A drag only seeks. */
void playhead_on_mouse(Playhead *head, int columns, int column, bool dragged);
#endif
