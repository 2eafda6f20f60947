/* app/hud/run.h: the HUD of run mode: titles, banners and floating points, drawn from a snapshot
 * alone. */
#ifndef EELTANK_APP_HUD_RUN_H
#define EELTANK_APP_HUD_RUN_H
#include "app/hud/labels.h"
#include "app/ui/styles.h"

/* Text for View.title, such as "TANK 3" or "GO!". It is empty when there is none. */
typedef struct {
    char text[24];
} Title;

Title run_hud_title(const Snapshot *snapshot);
/* Draws a banner at the top for what is new in a level, what cost a life, or hunger; and the points
 * beside each catch. */
void run_hud_draw(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot);
#endif
