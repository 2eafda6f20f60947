/* support/run_levels.h: runs, begun at any tank. */
#ifndef EELTANK_SUPPORT_RUN_LEVELS_H
#define EELTANK_SUPPORT_RUN_LEVELS_H
#include <check.h>

#include "support/games.h"
#include "world/coil/lanes.h"
#include "world/coil/prey.h"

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

/* Fails if there is none within that many seconds. */
static inline const Event *run_until_event(Game *game, EventKind kind, int seconds)
{
    for (int i = 0; i < seconds * TICK_RATE; i++)
        if (run_for(game, 1) && event_now(game, kind))
            return event_now(game, kind);
    ck_abort_msg("there was no event of kind %d", kind);
    return NULL;
}

static inline int count_props(const Game *game, PropKind kind)
{
    int count = 0;
    for (int i = 0; i < game->current.props.count; i++)
        count += game->current.props.items[i].kind == kind;
    return count;
}

/* Fails if there is none. */
static inline const Prop *first_prop(const Game *game, PropKind kind)
{
    for (int i = 0; i < game->current.props.count; i++)
        if (game->current.props.items[i].kind == kind)
            return &game->current.props.items[i];
    ck_abort_msg("there is no prop of kind %d", kind);
    return NULL;
}

/* Lays the first eel in a closed ring round a point, in the lane of that point. */
static inline void wrap_eel_round(Game *game, Vec3 centre)
{
    Eel *eel = &game->world->eels.items[0];
    const float link = 0.87f * eel->head.stats.radius;
    const float radius = 4.5f;
    centre.y = lane_height(game->stage, lane_at(game->stage, centre.y));
    eel_place(eel, game->stage, vec3_add_scaled(centre, vec3_heading(0, 0), radius), PI / 2);
    for (int i = 1; i < eel->body.count; i++) {
        const Vec3 out = vec3_heading(-(float)i * link / radius, 0);
        const Vec3 at = vec3_add_scaled(centre, out, radius + 0.04f * (float)i);
        eel->spine.items[i] = (Joint){.at = at, .sphere = at};
        eel->body.items[i].centre = at;
    }
}
#endif
