/* One tick of the simulation, in order: eels, fish, props, bites, and then the mode's rules. */
#include "world/world.h"

#include <string.h>

#include "world/spawn.h"

/* Eels that are too many for their tank can never be parted, so the work of trying is limited. */
enum { MAX_SEPARATION_PASSES = 200, MAX_SEPARATION_SPHERES = 400000 /* Summed over the passes. */ };
static const float TOLERATED_OVERLAP = 0.1f; /* As a fraction of the two radii. */

static void carry_over(World *world, const World *before)
{
    memcpy(world->mode_state, before->mode_state, world->rules->state_size);
    world->tick = before->tick;
    world->match = before->match;
    world->match.level++;
    world->match.prey_left = 0;
}

void world_separate_eels(World *world)
{
    const int spheres = world->eels.count * world->stage->scene.eel.segments;
    int tries = int_clamp(MAX_SEPARATION_SPHERES / (spheres + 1), 1, MAX_SEPARATION_PASSES);
    while (tries-- > 0 &&
           eel_collisions_resolve(&world->eel_collisions, world->stage, world->eels.items,
                                  world->eels.count) > TOLERATED_OVERLAP)
        continue;
}

World *world_create(const Stage *stage, const ModeRules *rules, const World *before)
{
    World *world = memory_zeroed(1, sizeof *world);
    world->stage = stage;
    world->rules = rules;
    world->mode_state = memory_zeroed(1, world->rules->state_size + 1); /* The size may be 0. */
    if (before)
        carry_over(world, before);
    world->zones = zones_from_scene(&stage->scene);
    world->props = props_create(stage, &world->zones);
    world->shoal = shoal_create(stage, &world->zones);
    spawn_eels(world);
    spawn_fish(world);
    if (rules->coil.enabled)
        coil_begin(world, before);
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
    coil_release(&world->coil);
    free(world->eels.items);
    free(world->events.items);
    free(world->mode_state);
    free(world);
}

Event *world_emit(World *world, EventKind kind, int eel, Vec3 position)
{
    const Event event = {.kind = kind, .tick = world->tick, .eel = eel, .position = position};
    LIST_APPEND(world->events, event);
    return &world->events.items[world->events.count - 1];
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

/* A callback for shoal_remove(). Prey goes to the first eel that has it within its bite. */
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

/* Nothing moves during a hit-stop, but a change of lane that is asked for is not lost. */
static void hold_still(World *world, const Intent *intents)
{
    world->match.hit_stop--;
    for (int i = 0; i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        head_choose_lane(&eel->head, intents[i].climb);
        eel->pose.lane = eel->head.lane;
    }
}

void world_step(World *world, const Intent *intents)
{
    world->tick++;
    world->match.ticks_played += world->match.state == STATE_PLAYING && world->match.countdown == 0;
    forget_old_events(world);
    if (world->match.hit_stop > 0) {
        hold_still(world, intents);
        return;
    }
    if (world->match.countdown > 0)
        world->match.countdown--;
    else
        move_eels(world, intents);
    shoal_step(world->shoal, world->eels.items, world->eels.count, &world->props->food);
    Vec3 pearl;
    if (props_step(world->props, world->eels.items, world->eels.count, &pearl))
        world_emit(world, EVENT_PEARL, NOT_FOUND, pearl);
    if (world->rules->coil.enabled)
        coil_step(world);
    else if (world->rules->hunting && world->match.countdown == 0)
        shoal_remove(world->shoal, is_eaten, world);
    if (world->rules->after_tick)
        world->rules->after_tick(world);
}

void world_set_zones(World *world, const Zones *zones)
{
    world->zones = *zones;
    shoal_set_obstacles(world->shoal);
    props_set_obstacles(world->props, zones);
}

void world_feed(World *world, Vec3 over)
{
    food_sprinkle(&world->props->food, world->stage, over);
}

void world_take_snapshot(const World *world, Snapshot *snapshot)
{
    snapshot->tick = world->tick;
    snapshot->tick_fraction = 0;
    snapshot->match = world->match;
    snapshot->zones = world->zones;

    snapshot_clear(snapshot);
    props_snapshot(world->props, snapshot);
    for (int i = 0; i < world->eels.count; i++)
        eel_snapshot(&world->eels.items[i], snapshot);
    shoal_snapshot(world->shoal, world->selected_fish, world->selected_count, snapshot);
    for (int i = 0; i < world->events.count; i++)
        LIST_APPEND(snapshot->events, world->events.items[i]);
    if (world->rules->snapshot)
        world->rules->snapshot(world, snapshot);
    coil_snapshot(world, snapshot);
}
