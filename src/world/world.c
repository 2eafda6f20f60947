#include "world/world.h"

#include <string.h>

#include "world/spawn.h"

static void take_up(World *world, const World *before)
{
    memcpy(world->memory, before->memory, world->rules->size);
    world->tick = before->tick;
    world->tally = before->tally;
    world->tally.level++;
    world->tally.prey_left = 0;
}

/* Eels that are too many for their tank can never be parted, so the work has a limit. */
void world_untangle(World *world)
{
    const EelSettings *settings = &world->stage->scene.eel;
    int tries = int_clamp(400000 / (world->eels.count * settings->segments + 1), 1, 200);
    while (tries-- > 0 &&
           tangle_ease(&world->tangle, world->stage, world->eels.items, world->eels.count) > 0.1f)
        continue;
}

World *world_create(const Stage *stage, const World *before)
{
    World *world = memory_zeroed(1, sizeof *world);
    world->stage = stage;
    world->rules = rules_of(stage->scene.mode);
    world->memory = memory_zeroed(1, world->rules->size + 1); /* the size may be 0 */
    if (before)
        take_up(world, before);
    world->furnishing = furnishing_of(&stage->scene);
    world->seabed = seabed_create(stage, &world->furnishing);
    world->shoal = shoal_create(stage, &world->furnishing);
    spawn_eels(world);
    spawn_fish(world);
    if (world->rules->begin)
        world->rules->begin(world);
    world_untangle(world);
    return world;
}

void world_destroy(World *world)
{
    for (int i = 0; i < world->eels.count; i++)
        eel_destroy(&world->eels.items[i]);
    tangle_release(&world->tangle);
    shoal_destroy(world->shoal);
    seabed_destroy(world->seabed);
    free(world->eels.items);
    free(world->events.items);
    free(world->memory);
    free(world);
}

void world_announce(World *world, EventKind kind, int eel, Vec3 position)
{
    const Event event = {kind, world->tick, eel, position};
    LIST_APPEND(world->events, event);
}

static void forget_old_events(World *world)
{
    int kept = 0;
    for (int i = 0; i < world->events.count; i++)
        if (world->tick - world->events.items[i].tick < EVENT_TICKS)
            world->events.items[kept++] = world->events.items[i];
    world->events.count = kept;
}

static void move_eels(World *world, const Intent *intents)
{
    for (int i = 0; i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        Surroundings surroundings = {.stage = world->stage, .furnishing = &world->furnishing};
        tangle_surround(&world->tangle, world->eels.items, i, &surroundings);
        eel_step(eel, intents[i], &surroundings);
        if (eel->head.winded == LUNGE_TICKS + REST_TICKS)
            world_announce(world, EVENT_LUNGE, i, eel->head.position);
    }
    tangle_ease(&world->tangle, world->stage, world->eels.items, world->eels.count);
}

/* Prey goes to the first eel that has it in reach. */
static bool is_eaten(void *context, const FishPose *fish)
{
    World *world = context;
    const Scene *scene = &world->stage->scene;
    for (int i = 0; scene->species[fish->species].prey && i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        if (vec3_distance(eel->head.position, fish->position) < scene->eel.bite) {
            eel->pose.eaten++;
            world_announce(world, EVENT_BITE, i, fish->position);
            world->tally.prey_left--;
            return true;
        }
    }
    return false;
}

void world_step(World *world, const Intent *intents)
{
    world->tick++;
    world->tally.ticks_played += world->tally.state == STATE_PLAYING && world->tally.countdown == 0;
    forget_old_events(world);
    if (world->tally.countdown > 0)
        world->tally.countdown--;
    else
        move_eels(world, intents);
    shoal_step(world->shoal, world->eels.items, world->eels.count, &world->seabed->food);
    Vec3 pearl;
    if (seabed_step(world->seabed, world->eels.items, world->eels.count, &pearl))
        world_announce(world, EVENT_PEARL, NOT_FOUND, pearl);
    if (world->rules->hunting && world->tally.countdown == 0)
        shoal_remove(world->shoal, is_eaten, world);
    if (world->rules->judge)
        world->rules->judge(world);
}

void world_furnish(World *world, const Furnishing *furnishing)
{
    world->furnishing = *furnishing;
    shoal_furnish(world->shoal);
    seabed_furnish(world->seabed, furnishing);
}

void world_feed(World *world, Vec3 over)
{
    food_sprinkle(&world->seabed->food, world->stage, over);
}

void world_capture(const World *world, Moment *moment)
{
    moment->tick = world->tick;
    moment->past_tick = 0;
    moment->tally = world->tally;
    moment->furnishing = world->furnishing;

    moment_clear(moment);
    seabed_capture(world->seabed, moment);
    for (int i = 0; i < world->eels.count; i++)
        eel_capture(&world->eels.items[i], moment);
    shoal_capture(world->shoal, world->chosen, world->chosen_count, moment);
    for (int i = 0; i < world->events.count; i++)
        LIST_APPEND(moment->events, world->events.items[i]);
    if (world->rules->capture)
        world->rules->capture(world, moment);
}
