/* No clock and no danger, and a new fish for each that is eaten. */
#include "world/mode/restock.h"

typedef struct {
    int stock; /* of prey, as at the start */
    Newcomer newcomer;
} Zen;

static void dress(Scene *scene, int level, int32_t seed)
{
    (void)level, (void)seed;
    larder_dress(scene);
}

static void begin(World *world)
{
    Zen *zen = world->memory;
    zen->stock = world->tally.prey_left;
}

static void judge(World *world)
{
    Zen *zen = world->memory;
    larder_stock(&zen->newcomer, world, zen->stock);
    for (int i = 0; i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        eel->base_length = larder_length(&world->stage->scene, eel->pose.eaten);
    }
}

static void capture(const World *world, Moment *moment)
{
    const Zen *zen = world->memory;
    larder_capture(&zen->newcomer, world, moment);
}

const Rules RULES_ZEN = {.size = sizeof(Zen),
                         .hunting = true,
                         .herding = true,
                         .dress = dress,
                         .begin = begin,
                         .judge = judge,
                         .capture = capture};
