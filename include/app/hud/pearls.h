/* app/hud/pearls.h: the text about the pearls of a run: those on offer, and those that are held. */
#ifndef EELTANK_APP_HUD_PEARLS_H
#define EELTANK_APP_HUD_PEARLS_H
#include "app/hud/labels.h"

/* Names each pearl in the picture, and lists their gains and costs in the top three rows, from left
 * to right. A narrow terminal lists only the one nearest to the first eel. */
void pearls_draw_offer(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot);
/* Names as many of the pearls held as fit in that row. */
void pearls_draw_held(TextLayer *layer, int row, Perks perks);
#endif
