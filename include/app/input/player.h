/* app/input/player.h: the person at the keys, as the driver of an eel. */
#ifndef EELTANK_APP_INPUT_PLAYER_H
#define EELTANK_APP_INPUT_PLAYER_H
#include "app/input/steering.h"
#include "app/session.h"

typedef struct {
    const Session *session;
    KeySteering steering;
} Player;

/* Takes a game's first eel over from its pilot. The player must not move until the game's driver is
 * zeroed. */
void player_take_eel(Player *player, Session *session);
/* What the keys ask of that eel, in the tick that falls at that time. */
Intent player_steer(Player *player, const Stage *stage, const Snapshot *moment, int eel,
                    double when);
void player_key(Player *player, Action action, Key key);
/* Forgets the keys that seem to be down. */
void player_release_keys(Player *player);
#endif
