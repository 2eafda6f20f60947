/* app/hud/ascii_sprites.h: draws fish, eel heads, hazards and guides as text sprites, for the ASCII
 * display. */
#ifndef EELTANK_APP_HUD_ASCII_SPRITES_H
#define EELTANK_APP_HUD_ASCII_SPRITES_H
#include "app/hud/labels.h"

void ascii_sprites_draw(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                        const Snapshot *snapshot);
#endif
