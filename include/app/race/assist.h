/* app/race/assist.h: steering assist for a player who rides in a race. It holds the height of the
 * track, and leans gently toward the next ring. */
#ifndef EELTANK_APP_RACE_ASSIST_H
#define EELTANK_APP_RACE_ASSIST_H
#include "app/input/player.h"

/* Does what player_take_eel() does, but with the assist added to the player's steering. */
void race_assist_take_eel(Player *player, Session *session);
/* Returns a warning to show to the rider, or NULL if none is needed. */
const char *race_assist_advice(const Stage *stage, const Snapshot *snapshot);
#endif
