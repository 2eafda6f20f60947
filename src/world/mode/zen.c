/* No clock and no danger, and a new fish for each that is eaten. */
#include "world/mode/restock.h"

typedef struct {
    int stock; /* of prey, as at the start */
    IncomingFish newcomer;
} Zen;

static void dress(Scene *scene, int level, int32_t seed)
{
    (void)level, (void)seed;
    restock_configure(scene);
}

static void begin(World *world)
{
    Zen *zen = world->mode_state;
    zen->stock = world->match.prey_left;
}

static void judge(World *world)
{
    Zen *zen = world->mode_state;
    restock_step(&zen->newcomer, world, zen->stock);
    for (int i = 0; i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        eel->base_length = restock_eel_length(&world->stage->scene, eel->pose.eaten);
    }
}

static void capture(const World *world, Snapshot *moment)
{
    const Zen *zen = world->mode_state;
    restock_snapshot(&zen->newcomer, world, moment);
}

const ModeRules RULES_ZEN = {.state_size = sizeof(Zen),
                             .hunting = true,
                             .herding = true,
                             .configure = dress,
                             .begin = begin,
                             .after_tick = judge,
                             .snapshot = capture};
