/* Spawns and steps the crabs, regrows their food and offers the pearl. */
#include "world/crab/colony.h"

enum {
    THINKING_TICKS = 10,  /* The ticks between runs of one crab's behaviour tree. */
    SEARCH_BUDGET = 2000, /* The cells that A* may expand in a tick, on average. */
};
static const float REGROWTH = 8; /* The mean seconds that an eaten morsel takes to regrow. */

static float distance_to_crabs(const Colony *colony, Vec3 point)
{
    float nearest = HUGE_VALF;
    for (int i = 0; i < colony->crabs.count; i++)
        nearest = float_min(nearest,
                            vec3_horizontal_distance(colony->crabs.items[i].pose.position, point));
    return nearest;
}

/* Returns the first of so many random points that is `spacing` from every crab, or else the
 * best. */
static Vec3 point_away_from_crabs(Colony *colony, int region, int tries, float spacing)
{
    Vec3 best = vec3(0, 0, 0);
    float best_distance = -1;
    for (int i = 0; i < tries && best_distance < spacing; i++) {
        const Vec3 point = navmesh_random_point(&colony->navmesh, region, &colony->rng);
        const float distance = distance_to_crabs(colony, point);
        if (distance > best_distance) {
            best_distance = distance;
            best = point;
        }
    }
    return best;
}

static Vec3 starting_point(Colony *colony, int number)
{
    const Stage *stage = colony->stage;
    const StartPositions *start = &stage->scene.crab.start;
    const int region = navmesh_largest_region(&colony->navmesh);
    const float agent_radius = colony->navmesh.agent_radius;
    Vec3 at;
    if (number < start->count)
        at = start->at[number];
    else if (region != NO_REGION)
        at = point_away_from_crabs(colony, region, 30, 1.5f * crab_spacing(colony));
    else
        at = rng_in_box(&colony->rng, vec3(0, 0, 0), stage->size);
    at.x = clamp(at.x, agent_radius, stage->size.x - agent_radius);
    at.z = clamp(at.z, agent_radius, stage->size.z - agent_radius);
    return terrain_ground_point(&stage->terrain, at);
}

static void spawn_crab(Colony *colony, int number)
{
    Crab crab = {0};
    crab.pose.position = starting_point(colony, number);
    crab.pose.yaw = crab.target_yaw = rng_between(&colony->rng, -PI / 2 - 1, -PI / 2 + 1);
    crab.pose.stroke = rng_between(&colony->rng, 0, 1);
    crab.state_time_left = rng_between(&colony->rng, 0, 1.5f);
    for (Need need = 0; need < NEED_COUNT; need++)
        crab.reserves[need] = rng_between(&colony->rng, 0.4f, 1);
    LIST_APPEND(colony->crabs, crab);
}

/* Returns the region of a random crab, which may be NO_REGION. What appears there can be
 * reached. */
static int inhabited_region(Colony *colony)
{
    const Crab *crab = &colony->crabs.items[rng_next(&colony->rng) % (uint32_t)colony->crabs.count];
    return navmesh_region(&colony->navmesh, crab->pose.position);
}

static Morsel *sprout(Colony *colony)
{
    const int region = inhabited_region(colony);
    return region == NO_REGION ? NULL : food_sprout(colony->food, &colony->navmesh, region);
}

static void regrow(Colony *colony)
{
    const int missing = colony->stage->scene.crab.food - food_count_grown(colony->food);
    if (rng_between(&colony->rng, 0, REGROWTH) < (float)missing * TICK)
        sprout(colony);
}

/* The pearl appears well away from the crabs, so that they must race for it. */
static void update_pearl(Colony *colony)
{
    pearl_step(&colony->pearl, &colony->rng);
    if (!colony->stage->scene.crab.pearl || !pearl_is_due(&colony->pearl))
        return;
    const int region = inhabited_region(colony);
    if (region != NO_REGION)
        pearl_offer(&colony->pearl, point_away_from_crabs(colony, region, 4, HUGE_VALF));
}

Colony *colony_create(const Stage *stage, Food *food, const Sphere *solids, int solid_count)
{
    const CrabSettings *settings = &stage->scene.crab;
    Colony *colony = memory_zeroed(1, sizeof *colony);
    colony->stage = stage;
    colony->food = food;
    colony->rng = rng_seeded(stage->seed, STREAM_CRABS);
    colony->navmesh = navmesh_create(stage, 0.45f * settings->size);
    colony->pathfinder = pathfinder_create(&colony->navmesh);
    colony_set_obstacles(colony, solids, solid_count);
    for (int i = 0; i < settings->count; i++)
        spawn_crab(colony, i);
    for (int i = 0; i < settings->food; i++) {
        Morsel *morsel = sprout(colony);
        if (morsel)
            food_ripen(morsel);
    }
    update_pearl(colony);
    colony->pearl.openness = colony->pearl.offered ? 1 : 0;
    return colony;
}

void colony_destroy(Colony *colony)
{
    navmesh_destroy(&colony->navmesh);
    pathfinder_destroy(&colony->pathfinder);
    free(colony->crabs.items);
    free(colony);
}

void colony_set_obstacles(Colony *colony, const Sphere *solids, int solid_count)
{
    navmesh_set_obstacles(&colony->navmesh, solids, solid_count);
    if (colony->pearl.offered &&
        navmesh_region(&colony->navmesh, colony->pearl.position) == NO_REGION)
        pearl_withdraw(&colony->pearl, &colony->rng);
}

bool colony_step(Colony *colony)
{
    regrow(colony);
    update_pearl(colony);
    colony->pathfinder.work = int_max(colony->pathfinder.work - SEARCH_BUDGET, -SEARCH_BUDGET);
    colony->think_phase = (colony->think_phase + 1) % THINKING_TICKS;

    bool took_pearl = false;
    for (int i = 0; i < colony->crabs.count; i++) {
        Crab *crab = &colony->crabs.items[i];
        crab_update_timers(crab, colony);
        if (i % THINKING_TICKS == colony->think_phase && crab_think(crab, colony))
            took_pearl = true;
        crab_walk_step(crab, colony);
    }
    return took_pearl;
}

void colony_snapshot(const Colony *colony, Snapshot *snapshot)
{
    for (int i = 0; i < colony->crabs.count; i++)
        LIST_APPEND(snapshot->crabs, colony->crabs.items[i].pose);
    pearl_snapshot(&colony->pearl, 0.17f * colony->stage->scene.crab.size, snapshot);
}
