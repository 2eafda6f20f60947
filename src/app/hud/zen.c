/* The HUD of zen mode, which is its help and one line of advice. */
#include "app/hud/hud.h"

/* The advice goes once the eel has caught this many fish, or after this long. */
enum { ADVICE_FISH = 3, ADVICE_TICKS = 20 * TICK_RATE };

static void draw_overlay(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot)
{
    (void)cells;
    if (snapshot->match.lanes && snapshot->match.ticks_played < ADVICE_TICKS &&
        snapshot->eels.count > 0 && snapshot->eels.items[0].eaten < ADVICE_FISH)
        panel_draw_line(layer, 0, ADVICE, " " COIL_TIP " ");
}

const ModeHud HUD_ZEN = {.draw_overlay = draw_overlay,
                         .goal = ", or don't",
                         .tips = {COIL_TIP, "Nothing can hurt you, and more will come."}};
