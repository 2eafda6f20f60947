/* The rules of classic mode: the game is won when the last fish is eaten. */
#include "world/world.h"

static void after_tick(World *world)
{
    const Event *last = world->events.count ? &world->events.items[world->events.count - 1] : NULL;
    if (world->match.state == STATE_PLAYING && world->match.prey_left == 0 && last &&
        last->kind == EVENT_BITE) {
        world->match.state = STATE_WON;
        world_emit(world, EVENT_VICTORY, last->eel, last->position);
    }
}

const ModeRules RULES_CLASSIC = {
    .ranking = RANKED_BY_TIME, .hunting = true, .after_tick = after_tick};
