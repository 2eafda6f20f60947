/* app/hud/race.h: how a race stands, in words. It needs only a Stage and a Moment. */
#ifndef EELTANK_APP_HUD_RACE_H
#define EELTANK_APP_HUD_RACE_H
#include "app/ui/panel.h"
#include "app/hud/labels.h"

enum { RACE_BOARD_ROWS = 2 };

/* The eels in order from left to right, each over its traits, from that row down; and on the top
 * row the lap, the time and the commentary. `marked` is an eel to point out, or NOT_FOUND. */
void race_board_write(Page *page, int row, const Stage *stage, const Moment *moment, int marked);
/* Names each eel in the picture. */
void race_board_label(Page *page, const Sight *sight, const Moment *moment);
/* Adds a line for each eel, with its time. */
void race_board_list(Panel *panel, const Moment *moment, bool roomy);

/* The eel that has that place, from 1. */
int race_board_eel_in(const Moment *moment, int place);
#endif
