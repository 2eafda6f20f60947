/* app/hud/run.h: what a run says over its picture. It all follows from a stage and a moment. */
#ifndef EELTANK_APP_HUD_RUN_H
#define EELTANK_APP_HUD_RUN_H
#include "app/hud/labels.h"
#include "app/ui/styles.h"

/* For View.title: "TANK 3", "GO!" and the like. Empty when there is nothing to proclaim. */
typedef struct {
    char text[24];
} Title;

Title run_hud_title(const Snapshot *snapshot);
/* A line at the top for what is new in a tank, what took a life and when hunger is near; and
 * beside each catch, its points. */
void run_hud_draw(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot);
#endif
