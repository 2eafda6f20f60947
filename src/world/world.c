#include "world/world.h"

#include <stdio.h>

#include "world/spawn.h"

World *world_create(const Stage *stage)
{
    World *world = memory_zeroed(1, sizeof *world);
    world->stage = stage;
    world->furnishing = furnishing_of(&stage->scene);
    world->seabed = seabed_create(stage, &world->furnishing);
    world->shoal = shoal_create(stage, &world->furnishing);
    spawn_eels(world);
    spawn_fish(world);
    return world;
}

void world_destroy(World *world)
{
    for (int i = 0; i < world->eels.count; i++)
        eel_destroy(&world->eels.items[i]);
    shoal_destroy(world->shoal);
    seabed_destroy(world->seabed);
    free(world->eels.items);
    free(world->events.items);
    free(world);
}

static void announce(World *world, EventKind kind, int eel, Vec3 position)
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
        eel_step(eel, world->stage, &world->furnishing, intents[i]);
        if (eel->head.winded == LUNGE_TICKS + REST_TICKS)
            announce(world, EVENT_LUNGE, i, eel->head.position);
    }
}

/* The rules of classic: prey goes to the first eel that has it in reach, and the last of it wins
 * the game. */
static bool is_eaten(void *context, const FishPose *fish)
{
    World *world = context;
    const Scene *scene = &world->stage->scene;
    for (int i = 0; scene->species[fish->species].prey && i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        if (vec3_distance(eel->head.position, fish->position) < scene->eel.bite) {
            eel->eaten++;
            announce(world, EVENT_BITE, i, fish->position);
            if (--world->prey_left == 0)
                world->state = STATE_WON;
            return true;
        }
    }
    return false;
}

void world_step(World *world, const Intent *intents)
{
    world->tick++;
    world->ticks_played += world->state == STATE_PLAYING;
    forget_old_events(world);
    move_eels(world, intents);
    shoal_step(world->shoal, world->eels.items, world->eels.count, &world->seabed->food);
    if (world->stage->scene.mode == MODE_CLASSIC)
        shoal_remove(world->shoal, is_eaten, world);
    Vec3 pearl;
    if (seabed_step(world->seabed, world->eels.items, world->eels.count, &pearl))
        announce(world, EVENT_PEARL, NOT_FOUND, pearl);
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

static void capture_eel(const Eel *eel, int index, Moment *moment)
{
    EelPose pose = {
        .name = "you",
        .eaten = eel->eaten,
        .first = moment->spheres.count,
        .count = eel->body.count,
        .heading = vec3_heading(eel->head.yaw, eel->head.pitch),
        .stroke = eel->stroke,
        .breath = greater(1 - (float)eel->head.winded / REST_TICKS, 0),
    };
    if (index > 0)
        snprintf(pose.name, sizeof pose.name, "eel %d", index + 1);
    LIST_APPEND(moment->eels, pose);
    for (int i = 0; i < eel->body.count; i++)
        LIST_APPEND(moment->spheres, eel->body.items[i]);
}

void world_capture(const World *world, Moment *moment)
{
    moment->tick = world->tick;
    moment->past_tick = 0;
    moment->state = world->state;
    moment->ticks_played = world->ticks_played;
    moment->prey_left = world->prey_left;
    moment->furnishing = world->furnishing;

    moment_clear(moment);
    seabed_capture(world->seabed, moment);
    for (int i = 0; i < world->eels.count; i++)
        capture_eel(&world->eels.items[i], i, moment);
    shoal_capture(world->shoal, world->chosen, world->chosen_count, moment);
    for (int i = 0; i < world->events.count; i++)
        LIST_APPEND(moment->events, world->events.items[i]);
}
