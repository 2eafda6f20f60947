/* world/mode/arena.h: timed rounds, in which bots hold the places that no person has.
 *
 * A round is a countdown, a hunt until MatchState.clock runs out, and an interval in STATE_WON for
 * the results. Tally.level counts rounds, which all have the one stage. A score is a count of fish.
 * These functions are for a world in MODE_ARENA, between two ticks. */
#ifndef EELTANK_WORLD_MODE_ARENA_H
#define EELTANK_WORLD_MODE_ARENA_H
#include "world/world.h"

enum { ARENA_LAST_SECONDS = 5 }; /* of a round, each of which has a warning */

/* Gives a person a bot's eel, or else a new one, which is there after the next tick. NOT_FOUND if
 * people have every place. The first to come to a tank of bots starts a new round. With a NULL
 * name, the eel is called after its place: "player A", "player B" and so on. */
int arena_add_player(World *world, const char *name);
/* Hands that eel to a bot. */
void arena_remove_player(World *world, int eel);
/* What a person's eel is to do from the next tick on. */
void arena_steer(World *world, int eel, Intent intent);
/* Lets the autopilot steer a person's eel until the next arena_steer(). The person keeps the eel,
 * its name and its score. */
void arena_engage_autopilot(World *world, int eel);
/* Whether a bot has that name, or could. */
bool arena_is_bot_name(const char *name);
/* Whether a bot or an unnamed person has that name, or could. */
bool arena_is_reserved_name(const char *name);
#endif
