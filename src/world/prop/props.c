#include "world/prop/props.h"

static void list_obstacles(Props *seabed, const Zones *furnishing)
{
    seabed->solids.count = seabed->stage->solids.count;
    for (int i = 0; i < furnishing->obstacle_count; i++)
        LIST_APPEND(seabed->solids, furnishing->obstacles[i].sphere);
}

Props *props_create(const Stage *stage, const Zones *furnishing)
{
    Props *seabed = memory_zeroed(1, sizeof *seabed);
    seabed->stage = stage;
    seabed->food.rng = rng_seeded(stage->seed, STREAM_FOOD);
    for (int i = 0; i < stage->solids.count; i++)
        LIST_APPEND(seabed->solids, stage->solids.items[i]);
    list_obstacles(seabed, furnishing);

    const Sphere *solids = seabed->solids.items;
    if (stage->scene.crab.count > 0)
        seabed->colony = colony_create(stage, &seabed->food, solids, seabed->solids.count);
    if (stage->scene.pebble.count > 0)
        seabed->pebbles = pebbles_create(stage, solids, seabed->solids.count);
    return seabed;
}

void props_destroy(Props *seabed)
{
    if (seabed->colony)
        colony_destroy(seabed->colony);
    if (seabed->pebbles)
        pebbles_destroy(seabed->pebbles);
    food_release(&seabed->food);
    free(seabed->solids.items);
    free(seabed);
}

static void wake_pebbles_at_obstacles(Props *seabed)
{
    for (int i = seabed->stage->solids.count; seabed->pebbles && i < seabed->solids.count; i++)
        pebbles_wake(seabed->pebbles, &seabed->solids.items[i]);
}

void props_set_obstacles(Props *seabed, const Zones *furnishing)
{
    /* Some have lost what they lay on, and others are now in the way. */
    wake_pebbles_at_obstacles(seabed);
    list_obstacles(seabed, furnishing);
    wake_pebbles_at_obstacles(seabed);
    if (seabed->colony)
        colony_set_obstacles(seabed->colony, seabed->solids.items, seabed->solids.count);
}

bool props_step(Props *seabed, const Eel *eels, int eel_count, Vec3 *pearl)
{
    food_step(&seabed->food, seabed->stage, seabed->solids.items, seabed->solids.count);
    if (seabed->pebbles) {
        for (int i = 0; i < eel_count; i++)
            pebbles_stir(seabed->pebbles, &eels[i]);
        pebbles_step(seabed->pebbles, seabed->solids.items, seabed->solids.count);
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
