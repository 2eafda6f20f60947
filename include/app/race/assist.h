/* app/race/assist.h: the person at the keys, riding a racer that knows where the next ring is. */
#ifndef EELTANK_APP_RACE_ASSIST_H
#define EELTANK_APP_RACE_ASSIST_H
#include "app/input/player.h"

typedef struct {
    Player player;
    Driver reins; /* the player's own steering */
} Jockey;

/* Takes the first eel. The jockey must not move until the game's driver is zeroed. */
void jockey_mount(Jockey *jockey, Session *session);
/* What a rider should be told, or NULL if they are doing well. */
const char *jockey_advice(const Stage *stage, const Moment *moment);
#endif
