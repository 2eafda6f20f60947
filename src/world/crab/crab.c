/* The crab's behaviour tree: its conditions and actions, and then the table TREE, which is the
 * place to start reading. The tree decides what the crab wants, and walk.c carries that out. */
#include "world/crab/crab.h"

#include "world/crab/behaviour_tree.h"

static const float LOW_RESERVE = 0.35f;
/* These are in seconds. */
static const float RESERVE_LASTS[NEED_COUNT] = {70, 90, 115};
static const float STALL_LIMIT = 3;
static const float GOAL_COOLDOWN = 6;
/* These are in crab sizes. */
static const float SIGHT = 7;
static const float STROLL = 4;

/* What the tree's nodes are given as their agent. */
typedef struct {
    Crab *crab;
    Colony *colony;
    float size;
    int region;
    bool took_pearl;
} CrabAgent;

static float distance_to(const CrabAgent *self, Vec3 point)
{
    return vec3_horizontal_distance(self->crab->pose.position, point);
}

/* Moves the point to where the crab could stand to reach it. Returns false if there is nowhere. */
static bool snap_to_reachable(const CrabAgent *self, Vec3 *point)
{
    return navmesh_snap(&self->colony->navmesh, self->region, 1 + self->size / 2, point);
}

static NodeStatus set_goal(Crab *crab, CrabGoal kind, Vec3 goal, float reach)
{
    if (crab->goal_kind != kind || vec3_horizontal_distance(crab->goal, goal) > 0) {
        crab->goal_kind = kind;
        crab->goal = goal;
        crab->arrival_radius = reach;
        crab->path.count = 0;
        crab->best_path_length = HUGE_VALF;
        crab->stalled_time = 0;
    }
    return NODE_SUCCESS;
}

/* The cooldown gives the other goals their turn. */
static void end_goal(Crab *crab)
{
    crab->cooldowns[crab->goal_kind] = GOAL_COOLDOWN;
    crab->goal_kind = GOAL_NONE;
    crab->path.count = 0;
}

static NodeStatus begin_timed_state(CrabAgent *self, CrabState state, float shortest, float longest)
{
    Crab *crab = self->crab;
    const Vec3 ahead = vec3_sub(crab->goal, crab->pose.position);
    crab->target_yaw = state == CRAB_EAT || state == CRAB_DRINK ? vec3_yaw(ahead) : crab->pose.yaw;
    crab->wanted_state = state;
    crab->state_time_left = rng_between(&self->colony->rng, shortest, longest);
    crab->recovery_rate = rng_between(&self->colony->rng, 0.4f, 0.65f) / crab->state_time_left;
    end_goal(crab);
    return NODE_SUCCESS;
}

static bool is_covered(const void *agent)
{
    const CrabAgent *self = agent;
    return self->region == NO_REGION && self->colony->navmesh.regions.count > 0;
}

static bool is_busy(const void *agent)
{
    return ((const CrabAgent *)agent)->crab->state_time_left > 0;
}

static bool is_hungry(const void *agent)
{
    return ((const CrabAgent *)agent)->crab->reserves[NEED_FOOD] < LOW_RESERVE;
}

static bool is_thirsty(const void *agent)
{
    return ((const CrabAgent *)agent)->crab->reserves[NEED_WATER] < LOW_RESERVE;
}

static bool is_weak(const void *agent)
{
    return ((const CrabAgent *)agent)->crab->reserves[NEED_HEALTH] < LOW_RESERVE;
}

static bool is_in_need(const void *agent)
{
    return is_hungry(agent) || is_thirsty(agent) || is_weak(agent);
}

static NodeStatus escape(void *agent)
{
    CrabAgent *self = agent;
    Crab *crab = self->crab;
    const Navmesh *mesh = &self->colony->navmesh;
    if (crab->goal_kind != GOAL_ESCAPE || navmesh_region(mesh, crab->goal) == NO_REGION) {
        Vec3 refuge = crab->pose.position;
        for (float reach = 4; !navmesh_snap(mesh, ANY_REGION, reach, &refuge);)
            reach *= 2;
        set_goal(crab, GOAL_ESCAPE, refuge, 0);
    }
    crab->path.waypoints[0] = crab->goal;
    crab->path.count = 1;
    crab->wanted_state = CRAB_MOVE;
    crab->state_time_left = 0;
    return NODE_RUNNING;
}

static NodeStatus find_pearl(void *agent)
{
    CrabAgent *self = agent;
    Vec3 goal = self->colony->pearl.position;
    if (!pearl_is_open(&self->colony->pearl) || self->crab->cooldowns[GOAL_PEARL] > 0 ||
        !snap_to_reachable(self, &goal))
        return NODE_FAILURE;
    return set_goal(self->crab, GOAL_PEARL, goal, 0.65f * self->size);
}

/* It keeps to one morsel, or on the way round a wall it would dither between two. */
static NodeStatus find_morsel(void *agent)
{
    CrabAgent *self = agent;
    Crab *crab = self->crab;
    Food *food = self->colony->food;
    if (crab->goal_kind == GOAL_MORSEL && food_find_morsel(food, crab->morsel_id))
        return NODE_SUCCESS;
    NodeStatus status = NODE_FAILURE;
    float nearest = SIGHT * self->size;
    for (int i = 0; crab->cooldowns[GOAL_MORSEL] <= 0 && i < food->morsel_count; i++) {
        const Morsel *morsel = &food->morsels[i];
        Vec3 goal = morsel->prop.sphere.centre;
        const float distance = distance_to(self, goal);
        if (distance < nearest && !morsel->taken && snap_to_reachable(self, &goal)) {
            nearest = distance;
            crab->morsel_id = morsel->prop.id;
            status = set_goal(crab, GOAL_MORSEL, goal, 0.5f * self->size);
        }
    }
    return status;
}

static NodeStatus find_vent(void *agent)
{
    CrabAgent *self = agent;
    Crab *crab = self->crab;
    const Stage *stage = self->colony->stage;
    if (crab->goal_kind == GOAL_VENT)
        return NODE_SUCCESS;
    NodeStatus status = NODE_FAILURE;
    float nearest = SIGHT * self->size;
    for (int i = 0; crab->cooldowns[GOAL_VENT] <= 0 && i < stage->vents.count; i++) {
        Vec3 goal = stage->vents.items[i];
        const float distance = distance_to(self, goal);
        if (distance < nearest && snap_to_reachable(self, &goal)) {
            nearest = distance;
            status = set_goal(crab, GOAL_VENT, goal, 0.6f * self->size);
        }
    }
    return status;
}

static NodeStatus find_stroll_goal(void *agent)
{
    enum { TRIES = 8 };
    CrabAgent *self = agent;
    if (self->crab->goal_kind == GOAL_STROLL)
        return NODE_SUCCESS;
    for (int i = 0; i < TRIES; i++) {
        const Vec3 direction = vec3_heading(rng_angle(&self->colony->rng), 0);
        const float distance = 1 + self->size * rng_between(&self->colony->rng, 0.6f, STROLL);
        Vec3 goal = vec3_add_scaled(self->crab->pose.position, direction, distance);
        if (snap_to_reachable(self, &goal))
            return set_goal(self->crab, GOAL_STROLL, goal, 0.2f * self->size);
    }
    return NODE_FAILURE;
}

/* While the colony's search budget is overspent, the crab keeps the path that it has. */
static void update_path(CrabAgent *self)
{
    Crab *crab = self->crab;
    Colony *colony = self->colony;
    const Vec3 at = crab->pose.position;
    const Vec3 *next = &crab->path.waypoints[0];
    const bool cut_short = crab->path.count == 1 && vec3_horizontal_distance(*next, crab->goal) > 0;
    if (crab->path.count > 0 && !cut_short && navmesh_line_of_sight(&colony->navmesh, at, *next))
        return;
    if (colony->pathfinder.work > 0 && !navmesh_line_of_sight(&colony->navmesh, at, crab->goal))
        return;
    crab->path = pathfind_astar(&colony->pathfinder, &colony->navmesh, at, crab->goal);
    /* A path that has grown much longer is a fresh start, and no sign of being stuck. */
    if (nav_path_length(&crab->path, at) > crab->best_path_length + 2 * self->size)
        crab->best_path_length = HUGE_VALF;
}

static bool is_making_progress(Crab *crab, float min_gain)
{
    const float left = nav_path_length(&crab->path, crab->pose.position);
    if (crab->path.count > 0 && left < crab->best_path_length - min_gain) {
        crab->best_path_length = left;
        crab->stalled_time = 0;
    }
    return crab->stalled_time < STALL_LIMIT;
}

static NodeStatus walk_to_goal(void *agent)
{
    CrabAgent *self = agent;
    Crab *crab = self->crab;
    if (distance_to(self, crab->goal) < crab->arrival_radius)
        return NODE_SUCCESS;
    update_path(self);
    if (navmesh_region(&self->colony->navmesh, crab->goal) != self->region ||
        !is_making_progress(crab, 0.1f * self->colony->stage->scene.crab.speed)) {
        end_goal(crab);
        return NODE_FAILURE;
    }
    crab->wanted_state = CRAB_MOVE;
    return NODE_RUNNING;
}

static NodeStatus take_pearl(void *agent)
{
    CrabAgent *self = agent;
    pearl_withdraw(&self->colony->pearl, &self->colony->rng);
    for (Need need = 0; need < NEED_COUNT; need++)
        self->crab->reserves[need] = 1;
    self->took_pearl = true;
    return begin_timed_state(self, CRAB_IDLE, 2, 3);
}

static NodeStatus eat(void *agent)
{
    CrabAgent *self = agent;
    begin_timed_state(self, CRAB_EAT, 3, 5);
    food_eat_morsel(food_find_morsel(self->colony->food, self->crab->morsel_id),
                    self->crab->state_time_left);
    return NODE_SUCCESS;
}

static NodeStatus drink(void *agent)
{
    return begin_timed_state(agent, CRAB_DRINK, 3, 5);
}

static NodeStatus rest(void *agent)
{
    return begin_timed_state(agent, CRAB_HEAL, 4, 6);
}

/* It likes to look out through the front of the tank. One in need does not dawdle. */
static NodeStatus loiter(void *agent)
{
    CrabAgent *self = agent;
    begin_timed_state(self, CRAB_IDLE, 0.8f, is_in_need(self) ? 1.5f : 4);
    self->crab->target_yaw += clamp(wrap_angle(-PI / 2 - self->crab->target_yaw), -0.7f, 0.7f);
    return NODE_SUCCESS;
}

/* In order of priority: escape from under an obstacle; finish what it is doing; meet a need with
 * the pearl, food, water or rest; stroll; stand still. */
/* clang-format off */
static const BehaviourNode TREE[] = {
    {0, SELECTOR},
    {1,     SEQUENCE},
    {2,         CONDITION(is_covered)}, {2, ACTION(escape)},
    {1,     CONDITION(is_busy)},
    {1,     SEQUENCE},
    {2,         CONDITION(is_in_need)},
    {2,         SELECTOR},
    {3,             SEQUENCE},
    {4,                 ACTION(find_pearl)}, {4, ACTION(walk_to_goal)}, {4, ACTION(take_pearl)},
    {3,             SEQUENCE},
    {4,                 CONDITION(is_hungry)},
    {4,                 ACTION(find_morsel)}, {4, ACTION(walk_to_goal)}, {4, ACTION(eat)},
    {3,             SEQUENCE},
    {4,                 CONDITION(is_thirsty)},
    {4,                 ACTION(find_vent)}, {4, ACTION(walk_to_goal)}, {4, ACTION(drink)},
    {3,             SEQUENCE},
    {4,                 CONDITION(is_weak)}, {4, ACTION(rest)},
    {1,     SEQUENCE},
    {2,         ACTION(find_stroll_goal)}, {2, ACTION(walk_to_goal)}, {2, ACTION(loiter)},
    {1,     ACTION(loiter)},
};
/* clang-format on */

bool crab_think(Crab *crab, Colony *colony)
{
    CrabAgent self = {crab, colony, colony->stage->scene.crab.size,
                      navmesh_region(&colony->navmesh, crab->pose.position), false};
    behaviour_tree_tick(TREE, COUNT_OF(TREE), &self);
    return self.took_pearl;
}

void crab_update_timers(Crab *crab, const Colony *colony)
{
    static const CrabState remedies[NEED_COUNT] = {CRAB_EAT, CRAB_DRINK, CRAB_HEAL};
    const bool in_timed_state = crab->state_time_left > 0 && crab->pose.state == crab->wanted_state;
    for (Need need = 0; need < NEED_COUNT; need++) {
        const float rate = in_timed_state && crab->wanted_state == remedies[need]
                               ? crab->recovery_rate
                               : -colony->stage->scene.crab.appetite / RESERVE_LASTS[need];
        crab->reserves[need] = clamp(crab->reserves[need] + rate * TICK, 0, 1);
    }
    for (CrabGoal kind = 0; kind < GOAL_COUNT; kind++)
        crab->cooldowns[kind] = float_max(crab->cooldowns[kind] - TICK, 0);
    crab->state_time_left -= in_timed_state ? TICK : 0;
    crab->stalled_time += TICK;
}
