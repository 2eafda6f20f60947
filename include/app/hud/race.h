/* app/hud/race.h: what the race screen needs from the HUD of a race, besides HUD_RACE. */
#ifndef EELTANK_APP_HUD_RACE_H
#define EELTANK_APP_HUD_RACE_H
#include "app/hud/hud.h"

enum { RACE_HUD_ROWS = 2 };

/* Adds a line for each eel, with its time. */
void race_hud_add_results(Panel *panel, const Snapshot *snapshot, bool spacious);

/* Returns the index of the eel in that place, where the leader's is 1. */
int race_hud_eel_in_place(const Snapshot *snapshot, int place);
#endif
