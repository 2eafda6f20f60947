/* app/hud/race.h: the HUD of a race, drawn from a stage and a snapshot alone. */
#ifndef EELTANK_APP_HUD_RACE_H
#define EELTANK_APP_HUD_RACE_H
#include "app/hud/labels.h"
#include "app/ui/panel.h"

enum { RACE_HUD_ROWS = 2 };

/* Draws the eels in race order from left to right, each above its traits, from `row` down. The top
 * row gets the lap, the time and the commentary. `marked` is an eel to highlight, or NOT_FOUND. */
void race_hud_draw_standings(TextLayer *layer, int row, const Stage *stage,
                             const Snapshot *snapshot, int marked);
/* Names each eel in the picture. */
void race_hud_draw_labels(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot);
/* Adds a line for each eel, with its time. */
void race_hud_add_results(Panel *panel, const Snapshot *snapshot, bool spacious);

/* Returns the index of the eel in that place, where the leader's is 1. */
int race_hud_eel_in_place(const Snapshot *snapshot, int place);
#endif
