/* app/input/player.h: connects keyboard steering (steering.h) to the game, clock and camera of a
 * session. */
#ifndef EELTANK_APP_INPUT_PLAYER_H
#define EELTANK_APP_INPUT_PLAYER_H
#include "app/input/steering.h"
#include "app/session.h"

typedef struct {
    const Session *session;
    KeySteering steering;
} Player;

/* Makes the player the Driver of the first eel, in place of its autopilot. The player must not move
 * until the game has another driver. */
void player_take_eel(Player *player, Session *session);
/* Notes a key event. A screen's on_key callback calls this. */
void player_key(Player *player, Action action, Key key);
/* The Driver callback, whose context is a Player. game_step_to() calls it once for each tick. */
Intent player_drive(void *context, const Stage *stage, const Snapshot *snapshot);
/* Returns what the keys ask of `eel` in the tick that falls at the real time `when`. */
Intent player_steer(Player *player, const Stage *stage, const Snapshot *snapshot, int eel,
                    double when);
/* Forgets the keys that seem to be down. */
void player_release_keys(Player *player);
/* Adds four lines about the steering keys to a help panel. */
void player_add_steering_help(Panel *panel, const Session *session);
#endif
