/* app/hud/arena.h: the HUD of a multiplayer round: clock, standings, name tags and results.
 *
 * It is drawn from a snapshot alone. `marked` is the eel to highlight, or NOT_FOUND. */
#ifndef EELTANK_APP_HUD_ARENA_H
#define EELTANK_APP_HUD_ARENA_H
#include "app/hud/labels.h"
#include "app/ui/panel.h"

/* Fills a row with the round's clock, and then as many of the leaders as fit. */
void arena_hud_draw_standings(TextLayer *layer, int row, const Snapshot *snapshot, int marked);
/* Draws `tag` over the marked eel and, in a wide terminal, names over the others. */
void arena_hud_draw_labels(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot,
                           int marked, const char *tag);
/* Draws the results of a finished round, centred in a picture of `rows` rows. */
void arena_hud_draw_results(TextLayer *layer, int rows, const Snapshot *snapshot, int marked);
/* Returns the countdown or "GO!" for View.title, or NULL. */
const char *arena_hud_title(const Snapshot *snapshot);
#endif
