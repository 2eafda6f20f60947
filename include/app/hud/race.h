/* app/hud/race.h: how a race stands, in words. It needs only a Stage and a Snapshot. */
#ifndef EELTANK_APP_HUD_RACE_H
#define EELTANK_APP_HUD_RACE_H
#include "app/hud/labels.h"
#include "app/ui/panel.h"

enum { RACE_HUD_ROWS = 2 };

/* The eels in order from left to right, each over its traits, from that row down; and on the top
 * row the lap, the time and the commentary. `marked` is an eel to point out, or NOT_FOUND. */
void race_hud_draw_standings(TextLayer *layer, int row, const Stage *stage,
                             const Snapshot *snapshot, int marked);
/* Names each eel in the picture. */
void race_hud_draw_labels(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot);
/* Adds a line for each eel, with its time. */
void race_hud_add_results(Panel *panel, const Snapshot *snapshot, bool spacious);

/* The eel that has that place, from 1. */
int race_hud_eel_in_place(const Snapshot *snapshot, int place);
#endif
