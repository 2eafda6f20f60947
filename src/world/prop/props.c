/* Steps the food, the pebbles and the crabs, against one array of colliders. */
#include "world/prop/props.h"

Props *props_create(const Stage *stage, const Zones *zones)
{
    Props *props = memory_zeroed(1, sizeof *props);
    props->stage = stage;
    props->food.rng = rng_seeded(stage->seed, STREAM_FOOD);
    colliders_update(&props->colliders, stage, zones);

    const Colliders *colliders = &props->colliders;
    if (stage->scene.crab.count > 0)
        props->colony = colony_create(stage, &props->food, colliders->items, colliders->count);
    if (stage->scene.pebble.count > 0)
        props->pebbles = pebbles_create(stage, colliders->items, colliders->count);
    return props;
}

void props_destroy(Props *props)
{
    if (props->colony)
        colony_destroy(props->colony);
    if (props->pebbles)
        pebbles_destroy(props->pebbles);
    food_release(&props->food);
    free(props->colliders.items);
    free(props);
}

static void wake_pebbles_at_obstacles(Props *props)
{
    for (int i = props->stage->solids.count; props->pebbles && i < props->colliders.count; i++)
        pebbles_wake(props->pebbles, &props->colliders.items[i]);
}

void props_set_obstacles(Props *props, const Zones *zones)
{
    /* Some pebbles lose their support, and others are now in the way. */
    wake_pebbles_at_obstacles(props);
    colliders_update(&props->colliders, props->stage, zones);
    wake_pebbles_at_obstacles(props);
    if (props->colony)
        colony_set_obstacles(props->colony, props->colliders.items, props->colliders.count);
}

bool props_step(Props *props, const Eel *eels, int eel_count, Vec3 *pearl)
{
    food_step(&props->food, props->stage, props->colliders.items, props->colliders.count);
    if (props->pebbles) {
        for (int i = 0; i < eel_count; i++)
            pebbles_stir(props->pebbles, &eels[i]);
        pebbles_step(props->pebbles, props->colliders.items, props->colliders.count);
    }
    if (!props->colony || !colony_step(props->colony))
        return false;
    *pearl = props->colony->pearl.position;
    return true;
}

void props_snapshot(const Props *props, Snapshot *snapshot)
{
    if (props->pebbles)
        pebbles_snapshot(props->pebbles, snapshot);
    if (props->colony)
        colony_snapshot(props->colony, snapshot);
    food_snapshot(&props->food, snapshot);
}
