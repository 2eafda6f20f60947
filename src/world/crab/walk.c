/* Path following and local avoidance for crabs. */
#include "world/crab/crab.h"

/* These are rates, per second. A gap is closed at a quarter of the rate at which the legs
 * respond, which is critical damping: the fastest approach that does not overshoot. */
static const float EASING = 3.5f;
static const float RESPONSE = 10;
static const float CLOSING = 2.5f;
static const float MEETING = 1.25f; /* Half of CLOSING, since the other crab may be coming too. */
static const float MAX_TURN_RATE = 3.5f;
static const float STROKES[] = {
    [CRAB_IDLE] = 0.3f, [CRAB_EAT] = 0.8f, [CRAB_DRINK] = 0.55f, [CRAB_HEAL] = 0.4f};
static const float STRIDE = 0.24f; /* In crab sizes. */
static const float HURRY = 1.5f;   /* A multiple of the usual speed. */

/* The other crabs that are near enough to matter, and the pearl unless it is wanted. */
typedef struct {
    Vec3 gaps[64]; /* The horizontal vector from this crab to each. */
    int count;
    float spacing;
} Crowd;

/* The state machine: any state may follow any other, but the effort first eases down to 0. */
static void change_state(Crab *crab)
{
    CrabPose *pose = &crab->pose;
    pose->effort =
        move_toward(pose->effort, pose->state == crab->wanted_state ? 1 : 0, EASING * TICK);
    if (pose->effort <= 0) {
        pose->state = crab->wanted_state;
        crab->velocity = vec3(0, 0, 0);
    }
}

static void turn_toward(Crab *crab, float yaw)
{
    const float turn_rate =
        clamp(CLOSING * wrap_angle(yaw - crab->pose.yaw), -MAX_TURN_RATE, MAX_TURN_RATE);
    crab->turn_rate = mix(crab->turn_rate, turn_rate, RESPONSE * TICK);
    crab->pose.yaw = wrap_angle(crab->pose.yaw + crab->turn_rate * TICK);
}

/* Returns the yaw for walking sideways in that direction. Either flank may lead. It takes the
 * nearer, with a bias toward facing the front of the tank. */
static float sideways_to(const Crab *crab, Vec3 direction)
{
    const Vec3 left = vec3_cross(VEC3_UP, direction);
    const Vec3 preferred = vec3_add(vec3_heading(crab->pose.yaw, 0), vec3(0, 0, 0.7f));
    return vec3_yaw(vec3_dot(left, preferred) >= 0 ? left : vec3_scale(left, -1));
}

static Vec3 follow_path(const Crab *crab, const Colony *colony)
{
    if (crab->path.count == 0)
        return vec3(0, 0, 0);
    const Vec3 at = crab->pose.position;
    const float hurry = crab->goal_kind == GOAL_ESCAPE || crab->goal_kind == GOAL_PEARL ? HURRY : 1;
    const float left = float_max(nav_path_length(&crab->path, at) - 0.7f * crab->arrival_radius, 0);
    return vec3_scale(vec3_normalize(vec3_horizontal(vec3_sub(crab->path.waypoints[0], at))),
                      float_min(hurry * colony->stage->scene.crab.speed, CLOSING * left));
}

static Crowd crowd_around(const Crab *crab, const Colony *colony)
{
    Crowd crowd;
    crowd.count = 0;
    crowd.spacing = crab_spacing(colony);
    const float range = crowd.spacing + HURRY * colony->stage->scene.crab.speed / MEETING;
    if (colony->pearl.offered && crab->goal_kind != GOAL_PEARL)
        crowd.gaps[crowd.count++] =
            vec3_horizontal(vec3_sub(colony->pearl.position, crab->pose.position));
    for (int i = 0; i < colony->crabs.count && crowd.count < COUNT_OF(crowd.gaps); i++) {
        const Crab *other = &colony->crabs.items[i];
        const Vec3 gap = vec3_horizontal(vec3_sub(other->pose.position, crab->pose.position));
        if (vec3_dot(gap, gap) < range * range && other != crab)
            crowd.gaps[crowd.count++] = gap;
    }
    return crowd;
}

/* Turns any excess speed toward another crab into a sidestep around it. */
static Vec3 sidestep_crowd(const Crowd *crowd, Vec3 velocity, float speed)
{
    for (int i = 0; i < crowd->count; i++) {
        const Vec3 toward = vec3_normalize(crowd->gaps[i]);
        const float excess =
            vec3_dot(velocity, toward) - MEETING * (vec3_length(crowd->gaps[i]) - crowd->spacing);
        if (excess > 0) {
            const Vec3 aside = vec3_cross(VEC3_UP, toward);
            const float side = clamp(4 * vec3_dot(velocity, aside) / speed + 0.5f, -1, 1);
            velocity = vec3_add_scaled(vec3_add_scaled(velocity, toward, -excess), aside,
                                       0.6f * side * excess);
        }
    }
    return vec3_clamp_length(velocity, HURRY * speed);
}

/* A sidestep may aim the crab at something else. Braking cannot, and so it is applied last. */
static Vec3 brake_for_crowd(const Crowd *crowd, Vec3 velocity)
{
    for (int i = 0; i < crowd->count; i++) {
        const float closing = vec3_dot(velocity, vec3_normalize(crowd->gaps[i]));
        const float allowed =
            MEETING * float_max(vec3_length(crowd->gaps[i]) - 0.88f * crowd->spacing, 0);
        if (closing > allowed)
            velocity = vec3_scale(velocity, allowed / closing);
    }
    return velocity;
}

/* Limits the speed along one axis, so that the crab stops gently at the edge of the walkable
 * sand, both where it is and where its drift along the other axis is taking it. */
static float brake_for_edge(const Crab *crab, const Navmesh *mesh, Vec3 axis, float speed)
{
    const Vec3 at = crab->pose.position;
    const float sign = speed > 0 ? 1 : -1;
    const Vec3 next = vec3_add_scaled(at, axis, sign);
    const Vec3 drift = vec3_add_scaled(crab->velocity, axis, -vec3_dot(crab->velocity, axis));
    if (navmesh_region(mesh, next) != NO_REGION &&
        navmesh_region(mesh, vec3_add_scaled(next, drift, 1 / RESPONSE)) != NO_REGION)
        return speed;
    const float across = fract(vec3_dot(at, axis));
    const float gap = (speed > 0 ? 1 - across : across) - 0.05f;
    return sign * float_min(fabsf(speed), CLOSING * float_max(gap, 0));
}

static void advance(Crab *crab, const Navmesh *mesh, Vec3 step)
{
    const Stage *stage = mesh->stage;
    Vec3 *at = &crab->pose.position;
    const bool off_mesh = navmesh_region(mesh, *at) == NO_REGION;
    if (off_mesh || navmesh_region(mesh, vec3(at->x + step.x, 0, at->z)) != NO_REGION)
        at->x = clamp(at->x + step.x, mesh->agent_radius, stage->size.x - mesh->agent_radius);
    if (off_mesh || navmesh_region(mesh, vec3(at->x, 0, at->z + step.z)) != NO_REGION)
        at->z = clamp(at->z + step.z, mesh->agent_radius, stage->size.z - mesh->agent_radius);
    at->y = terrain_height(&stage->terrain, at->x, at->z);
}

static void walk(Crab *crab, const Colony *colony)
{
    const Navmesh *mesh = &colony->navmesh;
    const CrabSettings *settings = &colony->stage->scene.crab;
    CrabPose *pose = &crab->pose;
    const Vec3 previous = pose->position;
    nav_path_advance(&crab->path, mesh, previous, 0.5f + 0.4f * settings->speed);

    Vec3 velocity = follow_path(crab, colony);
    const Vec3 direction = vec3_normalize(velocity);
    turn_toward(crab, vec3_length(direction) > 0 ? sideways_to(crab, direction) : pose->yaw);
    /* It is slow in any direction but sideways. */
    const float askew = fabsf(vec3_dot(direction, vec3_heading(pose->yaw, 0)));
    const Crowd crowd = crowd_around(crab, colony);
    velocity = sidestep_crowd(&crowd, vec3_scale(velocity, 1 - 0.85f * askew), settings->speed);
    if (navmesh_region(mesh, previous) != NO_REGION) {
        velocity.x = brake_for_edge(crab, mesh, vec3(1, 0, 0), velocity.x);
        velocity.z = brake_for_edge(crab, mesh, vec3(0, 0, 1), velocity.z);
    }
    crab->velocity = vec3_mix(crab->velocity, brake_for_crowd(&crowd, velocity), RESPONSE * TICK);
    advance(crab, mesh, vec3_scale(crab->velocity, smoothstep(0, 1, pose->effort) * TICK));

    const float travelled = vec3_horizontal_distance(previous, pose->position) / settings->size +
                            0.2f * fabsf(crab->turn_rate) * TICK;
    pose->stroke = fract(pose->stroke + float_min(travelled / STRIDE, 6 * TICK));
}

void crab_walk_step(Crab *crab, const Colony *colony)
{
    change_state(crab);
    if (crab->pose.state == CRAB_MOVE) {
        walk(crab, colony);
    } else {
        turn_toward(crab, crab->target_yaw);
        crab->pose.stroke = fract(crab->pose.stroke + STROKES[crab->pose.state] * TICK);
    }
}
