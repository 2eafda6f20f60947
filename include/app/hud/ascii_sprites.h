/* app/hud/ascii_sprites.h: fish, the eel's head and the guides, for a picture that is made of
 * letters. */
#ifndef EELTANK_APP_HUD_ASCII_SPRITES_H
#define EELTANK_APP_HUD_ASCII_SPRITES_H
#include "app/hud/labels.h"

void ascii_sprites_draw(TextLayer *layer, const CellProjection *cells, const Stage *stage,
                        const Snapshot *snapshot);
#endif
