/* The rules of zen mode: there is no clock and no danger, and each fish that is eaten respawns. */
#include "world/mode/restock.h"

typedef struct {
    int stock; /* The count of prey at the start, which is kept up. */
    IncomingFish incoming;
} Zen;

static void configure(Scene *scene, int level, int32_t seed)
{
    (void)level, (void)seed;
    restock_configure(scene);
}

static void begin(World *world)
{
    Zen *zen = world->mode_state;
    zen->stock = world->match.prey_left;
}

static void after_tick(World *world)
{
    Zen *zen = world->mode_state;
    restock_step(&zen->incoming, world, zen->stock);
    for (int i = 0; i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        eel->base_length = restock_eel_length(&world->stage->scene, eel->pose.eaten);
    }
}

static void add_to_snapshot(const World *world, Snapshot *snapshot)
{
    const Zen *zen = world->mode_state;
    restock_snapshot(&zen->incoming, world, snapshot);
}

const ModeRules RULES_ZEN = {.state_size = sizeof(Zen),
                             .endless = true,
                             .hunting = true,
                             .herding = true,
                             .configure = configure,
                             .begin = begin,
                             .after_tick = after_tick,
                             .snapshot = add_to_snapshot};
