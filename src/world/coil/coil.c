/* One tick of the coil rules: lunges, cuts, loops, bites, and then hunger. */
#include "world/coil/coil.h"

#include "world/coil/lanes.h"
#include "world/coil/length.h"
#include "world/world.h"

enum {
    FISH_POINTS = 10,
    GOLD_POINTS = 100,
    PUFFER_POINTS = 100,
    MAX_SCORE = 1000000000,
    GOLD_TICKS = 12 * TICK_RATE,
    MAX_HIT_STOP = 20,
};

static const float LUNGE_COST = 1;
static const float LUNGE_REACH = 1.3f; /* A factor on the range of a bite. */
static const float GOLD_GROWTH = 4;
static const float CUT_REACH = 1.3f;  /* In radii, since a head swerves before it touches. */
static const float CUT_SHARE = 0.33f; /* The share of a severed tail that the cutter gains. */

bool coil_catch_holds(const CoilCatch *coil, const Stage *stage, Vec3 point)
{
    return lane_at(stage, point.y) == coil->snapshot->eels.items[coil->eel].lane &&
           coil_loop_holds(coil->loop, coil->snapshot, coil->eel, point);
}

static void set_perks(Eel *eel, Perks perks)
{
    const CoilModifiers before = perks_modifiers(eel->pose.perks);
    const CoilModifiers after = perks_modifiers(perks);
    eel->head.stats.speed *= modified(1, after.speed) / modified(1, before.speed);
    eel->head.stats.turn *= modified(1, after.turn) / modified(1, before.turn);
    eel->pose.perks = perks;
}

void coil_grant_perk(World *world, int eel, Perk perk)
{
    Eel *it = &world->eels.items[eel];
    set_perks(it, it->pose.perks | 1U << perk);
    length_grow(world, eel, 0); /* The perk may have lowered the limit. */
}

void coil_begin(World *world, const World *before)
{
    world->match.lanes = true;
    world->match.hit_stop = 0;
    if (!before || before->eels.count == 0 || world->eels.count == 0)
        return;
    const EelPose *was = &before->eels.items[0].pose;
    world->coil.hungry_ticks = before->coil.hungry_ticks;
    world->eels.items[0].pose.score = was->score;
    set_perks(&world->eels.items[0], was->perks);
    length_reset(world, 0, was->length);
}

static float lunge_cost(const World *world, const Eel *eel)
{
    return world->rules->coil.hunger && world->match.phase == RUN_HUNTING
               ? modified(LUNGE_COST, perks_modifiers(eel->pose.perks).lunge_cost)
               : 0;
}

/* A lunge is never what kills an eel, for it may be its last chance to eat. */
static void pay_for_lunge(World *world, int index)
{
    Eel *eel = &world->eels.items[index];
    eel->lunge_paid = clamp(eel->pose.length - COIL_DEATH_LENGTH - 1, 0, lunge_cost(world, eel));
    length_shed(world, index, eel->lunge_paid, EVENT_LUNGE);
}

static void refund_lunge(World *world, int index)
{
    length_grow(world, index, world->eels.items[index].lunge_paid);
    world->eels.items[index].lunge_paid = 0;
}

static void cut_tails(World *world, int cutter)
{
    const Head *head = &world->eels.items[cutter].head;
    const Sphere jaws = {head->position, CUT_REACH * head->stats.radius};
    for (int i = 0; i < world->eels.count; i++) {
        const int sphere = i == cutter ? NOT_FOUND : length_touched_sphere(world, i, jaws);
        const float lost =
            sphere < NECK_SPHERES ? 0 : length_sever(world, i, sphere, EVENT_SEVERED);
        if (lost > 0) {
            refund_lunge(world, cutter);
            length_grow(world, cutter, CUT_SHARE * lost);
        }
    }
}

static Event *score(World *world, int eel, EventKind kind, Vec3 position, int count, float points)
{
    EelPose *pose = &world->eels.items[eel].pose;
    Event *event = world_emit(world, kind, eel, position);
    event->count = count;
    event->points = (int)lrintf(points);
    pose->score = int_min(pose->score + event->points, MAX_SCORE);
    return event;
}

static void swallow(World *world, int eel, const FishPose *fish)
{
    world->eels.items[eel].pose.eaten++;
    if (fish->kind == PREY_GOLD)
        length_grow(world, eel, GOLD_GROWTH);
    else
        world->match.prey_left--;
}

typedef struct {
    World *world;
    CoilCatch *coil;
} Catching;

/* A callback for shoal_remove(). */
static bool is_coiled(void *context, const FishPose *fish)
{
    World *world = ((Catching *)context)->world;
    CoilCatch *coil = ((Catching *)context)->coil;
    if (!coil_loop_catches(coil->loop, world->stage, coil->snapshot, coil->eel, fish))
        return false;
    swallow(world, coil->eel, fish);
    coil->count++;
    coil->bonus += fish->kind == PREY_GOLD     ? GOLD_POINTS
                   : fish->kind == PREY_PUFFER ? PUFFER_POINTS
                                               : 0;
    return true;
}

static Vec3 middle_of(const CoilCatch *coil)
{
    const Sphere *body = snapshot_eel_spheres(coil->snapshot, coil->eel);
    Vec3 middle = {0};
    for (int i = 0; i <= coil->loop.last_sphere; i++)
        middle = vec3_mix(middle, body[i].centre, 1 / (float)(i + 1));
    return middle;
}

static void close_loop(World *world, int index)
{
    const Snapshot *snapshot = &world->coil.eels;
    CoilCatch coil = {index, coil_loop(world->stage, snapshot, index), .snapshot = snapshot};
    if (!coil.loop.closed)
        return;
    shoal_remove(world->shoal, is_coiled, &(Catching){world, &coil});
    if (world->rules->coil.on_loop)
        world->rules->coil.on_loop(world, &coil);
    if (coil.count == 0 && !coil.hit)
        return;

    Eel *eel = &world->eels.items[index];
    const CoilModifiers modifiers = perks_modifiers(eel->pose.perks);
    const float n = (float)coil.count;
    Vec3 middle = middle_of(&coil);
    middle.y = lane_height(world->stage, eel->head.lane);
    score(world, index, EVENT_COIL, middle, coil.count,
          modified(FISH_POINTS * n * n + (float)coil.bonus, modifiers.coil_points));
    length_grow(world, index, modified(n + n * (n - 1) / 4, modifiers.coil_growth));
    eel->pose.spent_from = 1;
    if (world->rules->coil.hit_stop && index == 0)
        world->match.hit_stop = int_min(6 + 2 * coil.count, MAX_HIT_STOP);
}

static bool can_bite(const World *world, const Eel *eel, const FishPose *fish)
{
    const float range =
        world->stage->scene.eel.bite * (head_is_lunging(&eel->head) ? LUNGE_REACH : 1);
    return fish->balled <= 0.5f && lane_at(world->stage, fish->position.y) == eel->head.lane &&
           vec3_distance(eel->head.position, fish->position) <
               modified(range, perks_modifiers(eel->pose.perks).bite_range);
}

static bool can_feed(const World *world, const Eel *eel)
{
    return world->match.state != STATE_LOST && !length_is_fatal(&eel->pose);
}

/* A callback for shoal_remove(). A bite in a lunge scores double, and pays the lunge back. */
static bool is_bitten(void *context, const FishPose *fish)
{
    World *world = context;
    for (int i = 0; fish->kind != PREY_PLAIN && i < world->eels.count; i++) {
        const Eel *eel = &world->eels.items[i];
        if (!can_feed(world, eel) || !can_bite(world, eel, fish))
            continue;
        const bool lunging = head_is_lunging(&eel->head);
        const float points =
            fish->kind == PREY_GOLD ? GOLD_POINTS : (lunging ? 2.0f : 1.0f) * FISH_POINTS;
        Event *bite = score(world, i, EVENT_BITE, fish->position, 1,
                            modified(points, perks_modifiers(eel->pose.perks).bite_points));
        bite->species = fish->species;
        bite->prey = fish->kind;
        length_feed_bite(world, i);
        swallow(world, i, fish);
        if (lunging)
            refund_lunge(world, i);
        return true;
    }
    return false;
}

/* A callback for shoal_remove(). */
static bool has_escaped(void *context, const FishPose *fish)
{
    World *world = context;
    if (fish->kind != PREY_GOLD || shoal_school_of(world->shoal, fish)->age < GOLD_TICKS)
        return false;
    world_emit(world, EVENT_ESCAPED, NOT_FOUND, fish->position);
    return true;
}

static void play_eels(World *world)
{
    for (int i = 0; i < world->eels.count; i++) {
        const Eel *eel = &world->eels.items[i];
        if (eel->head.lunge_cooldown == LUNGE_TICKS + LUNGE_REST_TICKS)
            pay_for_lunge(world, i);
        if (world->rules->coil.cutting && head_is_lunging(&eel->head) && can_feed(world, eel))
            cut_tails(world, i);
    }
    Snapshot *snapshot = &world->coil.eels;
    snapshot_clear(snapshot);
    snapshot->tick = world->tick;
    snapshot->match = world->match;
    for (int i = 0; i < world->eels.count; i++)
        eel_snapshot(&world->eels.items[i], snapshot);
    for (int i = 0; i < world->eels.count; i++)
        if (can_feed(world, &world->eels.items[i]))
            close_loop(world, i);
    shoal_remove(world->shoal, is_bitten, world);
    shoal_remove(world->shoal, has_escaped, world);
}

void coil_step(World *world)
{
    if (world->match.countdown == 0)
        play_eels(world);
    length_step(world);
}

void coil_snapshot(const World *world, Snapshot *snapshot)
{
    for (int i = 0; i < world->coil.tails.count; i++)
        LIST_APPEND(snapshot->props, world->coil.tails.items[i].prop);
}

void coil_release(CoilState *state)
{
    free(state->tails.items);
    snapshot_release(&state->eels);
}
