/* The table of modes, and the two that are too small for a file: classic and watch. */
#include "world/mode/mode.h"

#include "world/world.h"

/* These are defined in run.c, zen.c, arena.c and race/race.c. */
extern const ModeRules RULES_RUN, RULES_ZEN, RULES_RACE, RULES_ARENA;

/* The last fish wins the game. */
static void classic_after_tick(World *world)
{
    const Event *last = world->events.count ? &world->events.items[world->events.count - 1] : NULL;
    if (world->match.state == STATE_PLAYING && world->match.prey_left == 0 && last &&
        last->kind == EVENT_BITE) {
        world->match.state = STATE_WON;
        world_emit(world, EVENT_VICTORY, last->eel, last->position);
    }
}

const ModeRules *mode_rules(Mode mode)
{
    static const ModeRules classic = {.hunting = true, .after_tick = classic_after_tick};
    static const ModeRules watch = {0};
    static const ModeRules *const all[] = {
        [MODE_CLASSIC] = &classic, [MODE_RUN] = &RULES_RUN,   [MODE_ZEN] = &RULES_ZEN,
        [MODE_WATCH] = &watch,     [MODE_RACE] = &RULES_RACE, [MODE_ARENA] = &RULES_ARENA};
    return all[mode];
}
