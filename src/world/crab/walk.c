#include "world/crab/walk.h"

/* Each is so much a second. A gap is closed at a quarter of the rate at which the legs respond,
 * which is the fastest that does not overshoot. */
static const float EASING = 3.5f;
static const float RESPONSE = 10;
static const float CLOSING = 2.5f;
static const float MEETING = 1.25f; /* half of that, since the other may be coming too */
static const float FASTEST_SPIN = 3.5f;
static const float STROKES[] = {
    [CRAB_IDLE] = 0.3f, [CRAB_EAT] = 0.8f, [CRAB_DRINK] = 0.55f, [CRAB_HEAL] = 0.4f};
static const float STRIDE = 0.24f; /* in sizes of a crab */
static const float HURRY = 1.5f;   /* times its usual speed */

/* The other crabs that are near enough to matter, and the pearl unless it is wanted. */
typedef struct {
    Vec3 gaps[64]; /* from this one to each, on the level */
    int count;
    float room;
} Crowd;

/* The state machine: any state may follow any other, but only by way of no effort at all. */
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
    const float spin =
        clamp(CLOSING * wrap_angle(yaw - crab->pose.yaw), -FASTEST_SPIN, FASTEST_SPIN);
    crab->turn_rate = mix(crab->turn_rate, spin, RESPONSE * TICK);
    crab->pose.yaw = wrap_angle(crab->pose.yaw + crab->turn_rate * TICK);
}

/* Either flank may lead. It takes the nearer, with a leaning to show its face to the front. */
static float sideways_to(const Crab *crab, Vec3 way)
{
    const Vec3 left = vec3_cross(VEC3_UP, way);
    const Vec3 liking = vec3_add(vec3_heading(crab->pose.yaw, 0), vec3(0, 0, 0.7f));
    return vec3_yaw(vec3_dot(left, liking) >= 0 ? left : vec3_scale(left, -1));
}

static Vec3 along_route(const Crab *crab, const Colony *colony)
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
    crowd.room = crab_spacing(colony);
    const float heed = crowd.room + HURRY * colony->stage->scene.crab.speed / MEETING;
    if (colony->pearl.offered && crab->goal_kind != GOAL_PEARL)
        crowd.gaps[crowd.count++] =
            vec3_horizontal(vec3_sub(colony->pearl.position, crab->pose.position));
    for (int i = 0; i < colony->crabs.count && crowd.count < COUNT_OF(crowd.gaps); i++) {
        const Crab *other = &colony->crabs.items[i];
        const Vec3 gap = vec3_horizontal(vec3_sub(other->pose.position, crab->pose.position));
        if (vec3_dot(gap, gap) < heed * heed && other != crab)
            crowd.gaps[crowd.count++] = gap;
    }
    return crowd;
}

/* What it may not spend on closing with another crab, it spends on stepping round it. */
static Vec3 around_others(const Crowd *crowd, Vec3 wish, float speed)
{
    for (int i = 0; i < crowd->count; i++) {
        const Vec3 toward = vec3_normalize(crowd->gaps[i]);
        const float excess =
            vec3_dot(wish, toward) - MEETING * (vec3_length(crowd->gaps[i]) - crowd->room);
        if (excess > 0) {
            const Vec3 aside = vec3_cross(VEC3_UP, toward);
            const float side = clamp(4 * vec3_dot(wish, aside) / speed + 0.5f, -1, 1);
            wish = vec3_add_scaled(vec3_add_scaled(wish, toward, -excess), aside,
                                   0.6f * side * excess);
        }
    }
    return vec3_clamp_length(wish, HURRY * speed);
}

/* Dodging one thing may aim it at another. Slowing down cannot, and so has the last word. */
static Vec3 short_of_others(const Crowd *crowd, Vec3 wish)
{
    for (int i = 0; i < crowd->count; i++) {
        const float closing = vec3_dot(wish, vec3_normalize(crowd->gaps[i]));
        const float allowed =
            MEETING * float_max(vec3_length(crowd->gaps[i]) - 0.88f * crowd->room, 0);
        if (closing > allowed)
            wish = vec3_scale(wish, allowed / closing);
    }
    return wish;
}

/* The speed along one axis at which it would come gently to the edge of the walkable sand, both
 * where it is and where its drift along the other axis is taking it. */
static float short_of_edge(const Crab *crab, const Navmesh *mesh, Vec3 axis, float speed)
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
    const bool astray = navmesh_region(mesh, *at) == NO_REGION;
    if (astray || navmesh_region(mesh, vec3(at->x + step.x, 0, at->z)) != NO_REGION)
        at->x = clamp(at->x + step.x, mesh->agent_radius, stage->size.x - mesh->agent_radius);
    if (astray || navmesh_region(mesh, vec3(at->x, 0, at->z + step.z)) != NO_REGION)
        at->z = clamp(at->z + step.z, mesh->agent_radius, stage->size.z - mesh->agent_radius);
    at->y = terrain_height(&stage->terrain, at->x, at->z);
}

static void walk(Crab *crab, const Colony *colony)
{
    const Navmesh *mesh = &colony->navmesh;
    const CrabSettings *settings = &colony->stage->scene.crab;
    CrabPose *pose = &crab->pose;
    const Vec3 was = pose->position;
    nav_path_advance(&crab->path, mesh, was, 0.5f + 0.4f * settings->speed);

    Vec3 wish = along_route(crab, colony);
    const Vec3 way = vec3_normalize(wish);
    turn_toward(crab, vec3_length(way) > 0 ? sideways_to(crab, way) : pose->yaw);
    /* It is slow in any direction but sideways. */
    const float askew = fabsf(vec3_dot(way, vec3_heading(pose->yaw, 0)));
    const Crowd crowd = crowd_around(crab, colony);
    wish = around_others(&crowd, vec3_scale(wish, 1 - 0.85f * askew), settings->speed);
    if (navmesh_region(mesh, was) != NO_REGION) {
        wish.x = short_of_edge(crab, mesh, vec3(1, 0, 0), wish.x);
        wish.z = short_of_edge(crab, mesh, vec3(0, 0, 1), wish.z);
    }
    crab->velocity = vec3_mix(crab->velocity, short_of_others(&crowd, wish), RESPONSE * TICK);
    advance(crab, mesh, vec3_scale(crab->velocity, smoothstep(0, 1, pose->effort) * TICK));

    const float trodden = vec3_horizontal_distance(was, pose->position) / settings->size +
                          0.2f * fabsf(crab->turn_rate) * TICK;
    pose->stroke = fract(pose->stroke + float_min(trodden / STRIDE, 6 * TICK));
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
