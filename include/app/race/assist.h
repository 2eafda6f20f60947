/* app/race/assist.h: the person at the keys, riding a racer that knows where the next ring is. */
#ifndef EELTANK_APP_RACE_ASSIST_H
#define EELTANK_APP_RACE_ASSIST_H
#include "app/input/player.h"

typedef struct {
    Player player;
    Driver manual; /* the player's own steering */
} RaceAssist;

/* Takes the first eel. The jockey must not move until the game's driver is zeroed. */
void race_assist_take_eel(RaceAssist *jockey, Session *session);
/* What a rider should be told, or NULL if they are doing well. */
const char *race_assist_advice(const Stage *stage, const Snapshot *moment);
#endif
