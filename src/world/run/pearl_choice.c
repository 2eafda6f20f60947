/* Deals the pearls between levels, and grants the one that the eel touches. */
#include "world/run/pearl_choice.h"

#include "world/coil/lanes.h"

static const float PEARL_RADIUS = 1.3f;
static const float TOUCH_MARGIN = 0.6f;
static const float CLIMB_SPEED = 8;

/* The order of the deck depends on the seed alone, so that all who play a seed are offered much
 * the same. Returns how many perks it holds. */
static int shuffle_missing_perks(const World *world, Perk deck[PERK_COUNT])
{
    Rng rng = rng_seeded(world->stage->seed, STREAM_RULES);
    for (int i = 0; i < PERK_COUNT; i++) {
        const int other = (int)(rng_next(&rng) % (uint32_t)(i + 1));
        deck[i] = (Perk)i;
        deck[i] = deck[other];
        deck[other] = (Perk)i;
    }
    int count = 0;
    for (int i = 0; i < PERK_COUNT; i++)
        if (!perks_have(world->eels.items[0].pose.perks, deck[i]))
            deck[count++] = deck[i];
    return count;
}

PearlChoice pearl_choice_create(const World *world)
{
    const Stage *stage = world->stage;
    const Eel *eel = &world->eels.items[0];
    Perk deck[PERK_COUNT];
    PearlChoice choice = {.count = int_min(shuffle_missing_perks(world, deck), PEARLS_OFFERED)};
    const float row = eel->head.position.z > stage->size.z / 2 ? 0.3f : 0.7f;
    for (int i = 0; i < choice.count; i++) {
        const Vec3 near = vec3((0.2f + 0.3f * (float)i) * stage->size.x,
                               lane_height(stage, eel->head.lane), row * stage->size.z);
        const Vec3 at = avoid_find_open_water(&world->shoal->avoidance, near, PEARL_RADIUS);
        choice.pearls[i] = (Prop){
            .kind = PROP_PERK, .id = i, .sphere = {at, PEARL_RADIUS}, .variant = (int)deck[i]};
    }
    return choice;
}

static void take(const Prop *pearl, World *world)
{
    coil_grant_perk(world, 0, (Perk)pearl->variant);
    world_emit(world, EVENT_PERK, 0, pearl->sphere.centre)->count = pearl->variant;
}

void pearl_choice_step(PearlChoice *choice, World *world)
{
    const Eel *eel = &world->eels.items[0];
    if (++choice->ticks >= PEARL_CHOICE_TICKS)
        choice->count = 0;
    for (int i = 0; i < choice->count; i++) {
        Prop *pearl = &choice->pearls[i];
        Vec3 *at = &pearl->sphere.centre;
        /* The pearls follow the eel from lane to lane, so that they are always in reach. */
        at->y = move_toward(at->y, lane_height(world->stage, eel->head.lane), CLIMB_SPEED * TICK);
        pearl->roll = wrap_angle(pearl->roll + 2 * TICK);
        pearl->progress = (float)choice->ticks / PEARL_CHOICE_TICKS;
        const float reach = PEARL_RADIUS + eel->head.stats.radius + TOUCH_MARGIN;
        if (choice->ticks > PEARL_GRACE_TICKS &&
            vec3_horizontal_distance(*at, eel->head.position) < reach) {
            take(pearl, world);
            choice->count = 0;
        }
    }
}

void pearl_choice_snapshot(const PearlChoice *choice, Snapshot *snapshot)
{
    for (int i = 0; i < choice->count; i++)
        LIST_APPEND(snapshot->props, choice->pearls[i]);
}
