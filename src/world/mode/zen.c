/* The rules of zen mode: coils and lanes, with no hunger and no danger. Shoals keep coming. */
#include "world/coil/prey.h"
#include "world/world.h"

enum { MIN_STOCK = 3 * SHOAL_SIZE };

static void configure(Scene *scene, int level, int32_t seed)
{
    (void)level, (void)seed;
    coil_configure(scene);
}

/* Returns the count of prey to keep up: the scene's, but at least a shoal for each lane. */
static int stock_of(const Scene *scene)
{
    int count = 0;
    for (int i = 0; i < scene->species_count; i++)
        count += scene->species[i].prey ? scene->species[i].count : 0;
    return int_max(count, MIN_STOCK);
}

static void begin(World *world)
{
    prey_stock(world, stock_of(&world->stage->scene));
}

static void after_tick(World *world)
{
    prey_restock(world, stock_of(&world->stage->scene));
}

const ModeRules RULES_ZEN = {.endless = true,
                             .coil = {.enabled = true, .hit_stop = true},
                             .configure = configure,
                             .begin = begin,
                             .after_tick = after_tick};
