/* app/hud/coil.h: the text that every game with lanes lays over its picture: the lane gauge, the
 * arrows on shoals in other lanes, the count in a loop that is about to close, and the points of a
 * catch. */
#ifndef EELTANK_APP_HUD_COIL_H
#define EELTANK_APP_HUD_COIL_H
#include "app/hud/labels.h"

/* It draws nothing unless a player is watching an eel that swims in lanes. */
void coil_hud_draw(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                   const Snapshot *snapshot);
#endif
