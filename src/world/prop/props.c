#include "world/prop/props.h"

Props *props_create(const Stage *stage, const Zones *furnishing)
{
    Props *seabed = memory_zeroed(1, sizeof *seabed);
    seabed->stage = stage;
    seabed->food.rng = rng_seeded(stage->seed, STREAM_FOOD);
    colliders_update(&seabed->colliders, stage, furnishing);

    const Colliders *colliders = &seabed->colliders;
    if (stage->scene.crab.count > 0)
        seabed->colony = colony_create(stage, &seabed->food, colliders->items, colliders->count);
    if (stage->scene.pebble.count > 0)
        seabed->pebbles = pebbles_create(stage, colliders->items, colliders->count);
    return seabed;
}

void props_destroy(Props *seabed)
{
    if (seabed->colony)
        colony_destroy(seabed->colony);
    if (seabed->pebbles)
        pebbles_destroy(seabed->pebbles);
    food_release(&seabed->food);
    free(seabed->colliders.items);
    free(seabed);
}

static void wake_pebbles_at_obstacles(Props *seabed)
{
    for (int i = seabed->stage->solids.count; seabed->pebbles && i < seabed->colliders.count; i++)
        pebbles_wake(seabed->pebbles, &seabed->colliders.items[i]);
}

void props_set_obstacles(Props *seabed, const Zones *furnishing)
{
    /* Some pebbles lose their support, and others are now in the way. */
    wake_pebbles_at_obstacles(seabed);
    colliders_update(&seabed->colliders, seabed->stage, furnishing);
    wake_pebbles_at_obstacles(seabed);
    if (seabed->colony)
        colony_set_obstacles(seabed->colony, seabed->colliders.items, seabed->colliders.count);
}

bool props_step(Props *seabed, const Eel *eels, int eel_count, Vec3 *pearl)
{
    food_step(&seabed->food, seabed->stage, seabed->colliders.items, seabed->colliders.count);
    if (seabed->pebbles) {
        for (int i = 0; i < eel_count; i++)
            pebbles_stir(seabed->pebbles, &eels[i]);
        pebbles_step(seabed->pebbles, seabed->colliders.items, seabed->colliders.count);
    }
    if (!seabed->colony || !colony_step(seabed->colony))
        return false;
    *pearl = seabed->colony->pearl.position;
    return true;
}

void props_snapshot(const Props *seabed, Snapshot *moment)
{
    if (seabed->pebbles)
        pebbles_snapshot(seabed->pebbles, moment);
    if (seabed->colony)
        colony_snapshot(seabed->colony, moment);
    food_snapshot(&seabed->food, moment);
}
