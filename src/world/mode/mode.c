#include "world/mode/mode.h"

#include "world/world.h"

/* Each is in a file such as rules_run.c. */
extern const Rules RULES_RUN, RULES_ZEN, RULES_RACE, RULES_ARENA;

/* The last fish wins the game. */
static void judge_classic(World *world)
{
    const Event *last = world->events.count ? &world->events.items[world->events.count - 1] : NULL;
    if (world->tally.state == STATE_PLAYING && world->tally.prey_left == 0 && last &&
        last->kind == EVENT_BITE) {
        world->tally.state = STATE_WON;
        world_announce(world, EVENT_TRIUMPH, last->eel, last->position);
    }
}

const Rules *rules_of(Mode mode)
{
    static const Rules classic = {.hunting = true, .judge = judge_classic};
    static const Rules watch = {0};
    static const Rules *const all[] = {
        [MODE_CLASSIC] = &classic, [MODE_RUN] = &RULES_RUN,   [MODE_ZEN] = &RULES_ZEN,
        [MODE_WATCH] = &watch,     [MODE_RACE] = &RULES_RACE, [MODE_ARENA] = &RULES_ARENA};
    return all[mode];
}
