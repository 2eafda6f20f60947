/* A crab's mind. It decides what the crab wants; world/gait.h carries that out. */
#include "world/crab/crab.h"

#include "world/crab/behaviour_tree.h"

static const float NEEDY = 0.35f;
/* In seconds. */
static const float RESERVE_LASTS[NEED_COUNT] = {70, 90, 115};
static const float PATIENCE = 3;
static const float SULK = 6;
/* In sizes of a crab. */
static const float SIGHT = 7;
static const float STROLL = 4;

typedef struct {
    Crab *crab;
    Colony *colony;
    float size;
    int region;
    bool took_pearl;
} Mind;

static float distance_to(const Mind *mind, Vec3 point)
{
    return vec3_horizontal_distance(mind->crab->pose.position, point);
}

/* Moves the point to where the crab could stand to get at it, if there is such a place. */
static bool can_get_at(const Mind *mind, Vec3 *point)
{
    return navmesh_snap(&mind->colony->navmesh, mind->region, 1 + mind->size / 2, point);
}

static Outcome set_out(Crab *crab, CrabGoal errand, Vec3 goal, float reach)
{
    if (crab->goal_kind != errand || vec3_horizontal_distance(crab->goal, goal) > 0) {
        crab->goal_kind = errand;
        crab->goal = goal;
        crab->arrival_radius = reach;
        crab->path.count = 0;
        crab->best_path_length = HUGE_VALF;
        crab->stalled_time = 0;
    }
    return NODE_SUCCESS;
}

/* Leaving an errand alone for a while gives the others their turn. */
static void end_errand(Crab *crab)
{
    crab->cooldowns[crab->goal_kind] = SULK;
    crab->goal_kind = GOAL_NONE;
    crab->path.count = 0;
}

static Outcome begin_spell(Mind *mind, CrabState state, float shortest, float longest)
{
    Crab *crab = mind->crab;
    const Vec3 ahead = vec3_sub(crab->goal, crab->pose.position);
    crab->target_yaw = state == CRAB_EAT || state == CRAB_DRINK ? vec3_yaw(ahead) : crab->pose.yaw;
    crab->wanted_state = state;
    crab->state_time_left = rng_between(&mind->colony->rng, shortest, longest);
    crab->recovery_rate = rng_between(&mind->colony->rng, 0.4f, 0.65f) / crab->state_time_left;
    end_errand(crab);
    return NODE_SUCCESS;
}

static bool is_covered(const void *agent)
{
    const Mind *mind = agent;
    return mind->region == NO_REGION && mind->colony->navmesh.regions.count > 0;
}

static bool is_busy(const void *agent)
{
    return ((const Mind *)agent)->crab->state_time_left > 0;
}

static bool is_hungry(const void *agent)
{
    return ((const Mind *)agent)->crab->reserves[NEED_FOOD] < NEEDY;
}

static bool is_thirsty(const void *agent)
{
    return ((const Mind *)agent)->crab->reserves[NEED_WATER] < NEEDY;
}

static bool is_weak(const void *agent)
{
    return ((const Mind *)agent)->crab->reserves[NEED_HEALTH] < NEEDY;
}

static bool is_in_need(const void *agent)
{
    return is_hungry(agent) || is_thirsty(agent) || is_weak(agent);
}

static Outcome scramble_out(void *agent)
{
    Mind *mind = agent;
    Crab *crab = mind->crab;
    const Navmesh *mesh = &mind->colony->navmesh;
    if (crab->goal_kind != GOAL_ESCAPE || navmesh_region(mesh, crab->goal) == NO_REGION) {
        Vec3 refuge = crab->pose.position;
        for (float reach = 4; !navmesh_snap(mesh, ANY_REGION, reach, &refuge);)
            reach *= 2;
        set_out(crab, GOAL_ESCAPE, refuge, 0);
    }
    crab->path.waypoints[0] = crab->goal;
    crab->path.count = 1;
    crab->wanted_state = CRAB_MOVE;
    crab->state_time_left = 0;
    return NODE_RUNNING;
}

static Outcome find_pearl(void *agent)
{
    Mind *mind = agent;
    Vec3 goal = mind->colony->pearl.position;
    if (!pearl_is_open(&mind->colony->pearl) || mind->crab->cooldowns[GOAL_PEARL] > 0 ||
        !can_get_at(mind, &goal))
        return NODE_FAILURE;
    return set_out(mind->crab, GOAL_PEARL, goal, 0.65f * mind->size);
}

/* It keeps to one morsel, or on the way round a wall it would dither between two. */
static Outcome find_morsel(void *agent)
{
    Mind *mind = agent;
    Crab *crab = mind->crab;
    Food *food = mind->colony->food;
    if (crab->goal_kind == GOAL_MORSEL && food_find_morsel(food, crab->morsel_id))
        return NODE_SUCCESS;
    Outcome outcome = NODE_FAILURE;
    float nearest = SIGHT * mind->size;
    for (int i = 0; crab->cooldowns[GOAL_MORSEL] <= 0 && i < food->morsel_count; i++) {
        const Morsel *morsel = &food->morsels[i];
        Vec3 goal = morsel->prop.sphere.centre;
        const float distance = distance_to(mind, goal);
        if (distance < nearest && !morsel->taken && can_get_at(mind, &goal)) {
            nearest = distance;
            crab->morsel_id = morsel->prop.id;
            outcome = set_out(crab, GOAL_MORSEL, goal, 0.5f * mind->size);
        }
    }
    return outcome;
}

static Outcome find_vent(void *agent)
{
    Mind *mind = agent;
    Crab *crab = mind->crab;
    const Stage *stage = mind->colony->stage;
    if (crab->goal_kind == GOAL_VENT)
        return NODE_SUCCESS;
    Outcome outcome = NODE_FAILURE;
    float nearest = SIGHT * mind->size;
    for (int i = 0; crab->cooldowns[GOAL_VENT] <= 0 && i < stage->vents.count; i++) {
        Vec3 goal = stage->vents.items[i];
        const float distance = distance_to(mind, goal);
        if (distance < nearest && can_get_at(mind, &goal)) {
            nearest = distance;
            outcome = set_out(crab, GOAL_VENT, goal, 0.6f * mind->size);
        }
    }
    return outcome;
}

static Outcome find_somewhere_else(void *agent)
{
    enum { TRIES = 8 };
    Mind *mind = agent;
    if (mind->crab->goal_kind == GOAL_STROLL)
        return NODE_SUCCESS;
    for (int i = 0; i < TRIES; i++) {
        const Vec3 way = vec3_heading(rng_angle(&mind->colony->rng), 0);
        const float distance = 1 + mind->size * rng_between(&mind->colony->rng, 0.6f, STROLL);
        Vec3 goal = vec3_add_scaled(mind->crab->pose.position, way, distance);
        if (can_get_at(mind, &goal))
            return set_out(mind->crab, GOAL_STROLL, goal, 0.2f * mind->size);
    }
    return NODE_FAILURE;
}

/* While others' searches are being paid off, it makes do with the route that it has. */
static void keep_route(Mind *mind)
{
    Crab *crab = mind->crab;
    Colony *colony = mind->colony;
    const Vec3 at = crab->pose.position;
    const Vec3 *next = &crab->path.waypoints[0];
    const bool cut_short = crab->path.count == 1 && vec3_horizontal_distance(*next, crab->goal) > 0;
    if (crab->path.count > 0 && !cut_short && navmesh_line_of_sight(&colony->navmesh, at, *next))
        return;
    if (colony->pathfinder.work > 0 && !navmesh_line_of_sight(&colony->navmesh, at, crab->goal))
        return;
    crab->path = pathfind_astar(&colony->pathfinder, &colony->navmesh, at, crab->goal);
    /* A way that has grown much longer is a fresh start, and no sign of being stuck. */
    if (nav_path_length(&crab->path, at) > crab->best_path_length + 2 * mind->size)
        crab->best_path_length = HUGE_VALF;
}

static bool is_gaining(Crab *crab, float least)
{
    const float left = nav_path_length(&crab->path, crab->pose.position);
    if (crab->path.count > 0 && left < crab->best_path_length - least) {
        crab->best_path_length = left;
        crab->stalled_time = 0;
    }
    return crab->stalled_time < PATIENCE;
}

static Outcome walk_there(void *agent)
{
    Mind *mind = agent;
    Crab *crab = mind->crab;
    if (distance_to(mind, crab->goal) < crab->arrival_radius)
        return NODE_SUCCESS;
    keep_route(mind);
    if (navmesh_region(&mind->colony->navmesh, crab->goal) != mind->region ||
        !is_gaining(crab, 0.1f * mind->colony->stage->scene.crab.speed)) {
        end_errand(crab);
        return NODE_FAILURE;
    }
    crab->wanted_state = CRAB_MOVE;
    return NODE_RUNNING;
}

static Outcome take_pearl(void *agent)
{
    Mind *mind = agent;
    pearl_withdraw(&mind->colony->pearl, &mind->colony->rng);
    for (Need need = 0; need < NEED_COUNT; need++)
        mind->crab->reserves[need] = 1;
    mind->took_pearl = true;
    return begin_spell(mind, CRAB_IDLE, 2, 3);
}

static Outcome eat(void *agent)
{
    Mind *mind = agent;
    begin_spell(mind, CRAB_EAT, 3, 5);
    food_eat_morsel(food_find_morsel(mind->colony->food, mind->crab->morsel_id),
                    mind->crab->state_time_left);
    return NODE_SUCCESS;
}

static Outcome drink(void *agent)
{
    return begin_spell(agent, CRAB_DRINK, 3, 5);
}

static Outcome rest(void *agent)
{
    return begin_spell(agent, CRAB_HEAL, 4, 6);
}

/* It likes to look out through the front of the tank. One in need does not dawdle. */
static Outcome loiter(void *agent)
{
    Mind *mind = agent;
    begin_spell(mind, CRAB_IDLE, 0.8f, is_in_need(mind) ? 1.5f : 4);
    mind->crab->target_yaw += clamp(wrap_angle(-PI / 2 - mind->crab->target_yaw), -0.7f, 0.7f);
    return NODE_SUCCESS;
}

/* clang-format off */
static const BehaviourNode TREE[] = {
    {0, SELECTOR},
    {1,     SEQUENCE},
    {2,         CONDITION(is_covered)}, {2, ACTION(scramble_out)},
    {1,     CONDITION(is_busy)},
    {1,     SEQUENCE},
    {2,         CONDITION(is_in_need)},
    {2,         SELECTOR},
    {3,             SEQUENCE},
    {4,                 ACTION(find_pearl)}, {4, ACTION(walk_there)}, {4, ACTION(take_pearl)},
    {3,             SEQUENCE},
    {4,                 CONDITION(is_hungry)},
    {4,                 ACTION(find_morsel)}, {4, ACTION(walk_there)}, {4, ACTION(eat)},
    {3,             SEQUENCE},
    {4,                 CONDITION(is_thirsty)},
    {4,                 ACTION(find_vent)}, {4, ACTION(walk_there)}, {4, ACTION(drink)},
    {3,             SEQUENCE},
    {4,                 CONDITION(is_weak)}, {4, ACTION(rest)},
    {1,     SEQUENCE},
    {2,         ACTION(find_somewhere_else)}, {2, ACTION(walk_there)}, {2, ACTION(loiter)},
    {1,     ACTION(loiter)},
};
/* clang-format on */

bool crab_think(Crab *crab, Colony *colony)
{
    Mind mind = {crab, colony, colony->stage->scene.crab.size,
                 navmesh_region(&colony->navmesh, crab->pose.position), false};
    behaviour_tree_tick(TREE, COUNT_OF(TREE), &mind);
    return mind.took_pearl;
}

void crab_update_timers(Crab *crab, const Colony *colony)
{
    static const CrabState remedies[NEED_COUNT] = {CRAB_EAT, CRAB_DRINK, CRAB_HEAL};
    const bool in_spell = crab->state_time_left > 0 && crab->pose.state == crab->wanted_state;
    for (Need need = 0; need < NEED_COUNT; need++) {
        const float rate = in_spell && crab->wanted_state == remedies[need]
                               ? crab->recovery_rate
                               : -colony->stage->scene.crab.appetite / RESERVE_LASTS[need];
        crab->reserves[need] = clamp(crab->reserves[need] + rate * TICK, 0, 1);
    }
    for (CrabGoal errand = 0; errand < GOAL_COUNT; errand++)
        crab->cooldowns[errand] = float_max(crab->cooldowns[errand] - TICK, 0);
    crab->state_time_left -= in_spell ? TICK : 0;
    crab->stalled_time += TICK;
}
