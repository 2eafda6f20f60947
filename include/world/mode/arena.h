/* world/mode/arena.h: the multiplayer mode: timed rounds, in which bots fill the slots that no
 * player has.
 *
 * A round is a countdown, a hunt until MatchState.clock runs out, and an interval in STATE_WON for
 * the results. MatchState.level counts rounds, which all share one stage. Eels play by the coil
 * rules, and most points wins. One that starves loses a quarter of its points, which EVENT_STARVED
 * has as its count, and swims on at its first length. The functions that take a world need one in
 * MODE_ARENA, between two ticks. */
#ifndef EELTANK_WORLD_MODE_ARENA_H
#define EELTANK_WORLD_MODE_ARENA_H
#include "world/eel/autopilot.h"
#include "world/world.h"

enum { ARENA_LAST_SECONDS = 5 }; /* Each of a round's last seconds emits a warning. */

/* Gives a player a bot's eel, or else a new one, which appears after the next tick. Returns its
 * index, or NOT_FOUND if players have every slot. The first player to join a tank of bots restarts
 * the round. With a NULL name, the eel is named after its slot: "player A", "player B" and so
 * on. */
int arena_add_player(World *world, const char *name);
/* Hands a player's eel to a bot. */
void arena_remove_player(World *world, int eel);
/* Sets the intent of a player's eel, from the next tick on. */
void arena_steer(World *world, int eel, Intent intent);
/* Lets the autopilot steer a player's eel until the next arena_steer(). The player keeps the eel,
 * its name and its score. */
void arena_engage_autopilot(World *world, int eel);
/* Returns the autopilot that steers the eel, or NULL if a player does. */
const Autopilot *arena_autopilot(const World *world, int eel);
/* Returns whether the name is one that a bot or an unnamed player can have. */
bool arena_is_reserved_name(const char *name);
#endif
