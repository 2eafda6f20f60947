/* app/ui/playhead.h: the transport controls of a replay: its position, speed and pause state, and
 * the seek bar that shows them. */
#ifndef EELTANK_APP_UI_PLAYHEAD_H
#define EELTANK_APP_UI_PLAYHEAD_H
#include "app/ui/panel.h"

/* With only `length` set, a playhead plays from the start at normal speed. The position, `ticks`,
 * runs from 0 to `length`. */
typedef struct {
    double ticks, length;
    int speed_exponent; /* The speed is 2 to this power. */
    bool paused;
} Playhead;

bool playhead_is_moving(const Playhead *head);
void playhead_advance(Playhead *head, double seconds);
/* Returns whether the action was a transport control, and so was handled. */
bool playhead_on_action(Playhead *head, Action action);
/* Adds six lines of help to the panel. */
void playhead_add_help(Panel *panel, const Bindings *bindings);

/* Draws the time, the seek bar, the length and the speed on the bottom row. */
void playhead_draw(const Playhead *head, TextLayer *layer);
/* Handles a click on that row, which is `columns` wide. A click on the bar seeks, one to its left
 * pauses, and one to its right changes the speed. A drag only seeks. */
void playhead_on_mouse(Playhead *head, int columns, int column, bool dragged);
#endif
