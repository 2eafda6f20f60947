#include "world/world.h"

#include <string.h>

#include "world/spawn.h"

static void take_up(World *world, const World *before)
{
    memcpy(world->mode_state, before->mode_state, world->rules->state_size);
    world->tick = before->tick;
    world->match = before->match;
    world->match.level++;
    world->match.prey_left = 0;
}

/* Eels that are too many for their tank can never be parted, so the work has a limit. */
void world_separate_eels(World *world)
{
    const EelSettings *settings = &world->stage->scene.eel;
    int tries = int_clamp(400000 / (world->eels.count * settings->segments + 1), 1, 200);
    while (tries-- > 0 && eel_collisions_resolve(&world->eel_collisions, world->stage,
                                                 world->eels.items, world->eels.count) > 0.1f)
        continue;
}

World *world_create(const Stage *stage, const ModeRules *rules, const World *before)
{
    World *world = memory_zeroed(1, sizeof *world);
    world->stage = stage;
    world->rules = rules;
    world->mode_state = memory_zeroed(1, world->rules->state_size + 1); /* the size may be 0 */
    if (before)
        take_up(world, before);
    world->zones = zones_from_scene(&stage->scene);
    world->props = props_create(stage, &world->zones);
    world->shoal = shoal_create(stage, &world->zones);
    world->shoal->herding = world->rules->herding;
    spawn_eels(world);
    spawn_fish(world);
    if (world->rules->begin)
        world->rules->begin(world);
    world_separate_eels(world);
    return world;
}

void world_destroy(World *world)
{
    for (int i = 0; i < world->eels.count; i++)
        eel_destroy(&world->eels.items[i]);
    eel_collisions_release(&world->eel_collisions);
    shoal_destroy(world->shoal);
    props_destroy(world->props);
    free(world->eels.items);
    free(world->events.items);
    free(world->mode_state);
    free(world);
}

void world_emit(World *world, EventKind kind, int eel, Vec3 position)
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
        Surroundings surroundings = {.stage = world->stage, .zones = &world->zones};
        eel_collisions_near_head(&world->eel_collisions, world->eels.items, i, &surroundings);
        eel_step(eel, intents[i], &surroundings);
        if (eel->head.lunge_cooldown == LUNGE_TICKS + LUNGE_REST_TICKS)
            world_emit(world, EVENT_LUNGE, i, eel->head.position);
    }
    eel_collisions_resolve(&world->eel_collisions, world->stage, world->eels.items,
                           world->eels.count);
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
            world_emit(world, EVENT_BITE, i, fish->position);
            world->match.prey_left--;
            return true;
        }
    }
    return false;
}

void world_step(World *world, const Intent *intents)
{
    world->tick++;
    world->match.ticks_played += world->match.state == STATE_PLAYING && world->match.countdown == 0;
    forget_old_events(world);
    if (world->match.countdown > 0)
        world->match.countdown--;
    else
        move_eels(world, intents);
    shoal_step(world->shoal, world->eels.items, world->eels.count, &world->props->food);
    Vec3 pearl;
    if (props_step(world->props, world->eels.items, world->eels.count, &pearl))
        world_emit(world, EVENT_PEARL, NOT_FOUND, pearl);
    if (world->rules->hunting && world->match.countdown == 0)
        shoal_remove(world->shoal, is_eaten, world);
    if (world->rules->after_tick)
        world->rules->after_tick(world);
}

void world_set_zones(World *world, const Zones *furnishing)
{
    world->zones = *furnishing;
    shoal_set_obstacles(world->shoal);
    props_set_obstacles(world->props, furnishing);
}

void world_feed(World *world, Vec3 over)
{
    food_sprinkle(&world->props->food, world->stage, over);
}

void world_take_snapshot(const World *world, Snapshot *moment)
{
    moment->tick = world->tick;
    moment->tick_fraction = 0;
    moment->match = world->match;
    moment->zones = world->zones;

    snapshot_clear(moment);
    props_snapshot(world->props, moment);
    for (int i = 0; i < world->eels.count; i++)
        eel_snapshot(&world->eels.items[i], moment);
    shoal_snapshot(world->shoal, world->selected_fish, world->selected_count, moment);
    for (int i = 0; i < world->events.count; i++)
        LIST_APPEND(moment->events, world->events.items[i]);
    if (world->rules->snapshot)
        world->rules->snapshot(world, moment);
}
