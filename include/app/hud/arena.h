/* app/hud/arena.h: how a round in a shared tank stands, in words. It needs only a Snapshot.
 *
 * `marked` is the eel to point out, or NOT_FOUND. */
#ifndef EELTANK_APP_HUD_ARENA_H
#define EELTANK_APP_HUD_ARENA_H
#include "app/hud/labels.h"
#include "app/ui/panel.h"

/* Fills a row with the round's clock, and then as many of the leaders as fit. */
void arena_hud_draw_standings(TextLayer *layer, int row, const Snapshot *snapshot, int marked);
/* Hangs `tag` over the marked eel, and in a large picture their names over the rest. */
void arena_hud_draw_labels(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot,
                           int marked, const char *tag);
/* The results of a round that is over, in a picture of so many rows. */
void arena_hud_draw_results(TextLayer *layer, int rows, const Snapshot *snapshot, int marked);
/* What to write large across the picture, or NULL. */
const char *arena_hud_title(const Snapshot *snapshot);
#endif
