/* support/run_levels.h: runs, begun at any tank. */
#ifndef EELTANK_SUPPORT_RUN_LEVELS_H
#define EELTANK_SUPPORT_RUN_LEVELS_H
#include "support/games.h"

/* Scenery that makes no difference to the game, and is slow to grow. */
#define BARE                                                                           \
    "plant.fern.count=0|plant.ribbon.count=0|plant.coral.count=0|plant.grass.count=0|" \
    "crab.count=0|pebble.count=0|"
#define RUN "scene.mode=run|"

/* At the start of the countdown of the tank of that level. */
static inline Game *run_at(int level, int seed, const char *settings)
{
    Game *game = classic_with(seed, settings);
    while (game->current.match.level < level) {
        game->world->level_done = true;
        run_for(game, 1);
    }
    return game;
}

/* Of the latest tick. */
static inline const Event *event_now(const Game *game, EventKind kind)
{
    const Snapshot *now = &game->current;
    for (int i = 0; i < now->events.count; i++)
        if (now->events.items[i].kind == kind && now->events.items[i].tick == now->tick)
            return &now->events.items[i];
    return NULL;
}
#endif
