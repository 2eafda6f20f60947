/* Predicts the head's path for about a second, and scores it against hazards and hunters. */
#include "world/eel/danger.h"

#include "world/coil/lanes.h"
#include "world/prop/hazard_types.h"

enum { PATH_POINTS = 7 };

static const float PATH_STEP = 0.15f;  /* The seconds between the points of a path. */
static const float CLIMB_SPEED = 0.7f; /* As a fraction of the swimming speed. */
static const float LUNGE_SPEED = 1.4f; /* The mean over a path that begins with a lunge. */
static const float SAFE_CLEARANCE = 2.6f, TOUCHING = 0.7f;
static const float LANE_OVERLAP = 0.65f; /* Nearer than this many lanes counts as level. */

Swimmer swimmer_of(const Stage *stage, const Snapshot *snapshot, int eel)
{
    const EelPose *pose = &snapshot->eels.items[eel];
    const CoilModifiers modifiers = perks_modifiers(pose->perks);
    return (Swimmer){.position = snapshot_eel_spheres(snapshot, eel)->centre,
                     .yaw = vec3_yaw(pose->heading),
                     .lane = pose->lane,
                     .speed = modified(stage->scene.eel.speed, modifiers.speed),
                     .turn = modified(stage->scene.eel.turn, modifiers.turn) * DEGREE};
}

void swimmer_advance(Swimmer *swimmer, const Stage *stage, float yaw, float seconds)
{
    const float radius = stage->scene.eel.radius;
    const float most = swimmer->turn * seconds;
    const float turned = clamp(wrap_angle(yaw - swimmer->yaw), -most, most);
    const float stride = swimmer->speed * seconds;
    const Vec3 to =
        vec3_add_scaled(swimmer->position, vec3_heading(swimmer->yaw + turned / 2, 0), stride);
    swimmer->position =
        vec3(clamp(to.x, radius, stage->size.x - radius),
             move_toward(to.y, lane_height(stage, swimmer->lane), CLIMB_SPEED * stride),
             clamp(to.z, radius, stage->size.z - radius));
    swimmer->yaw = wrap_angle(swimmer->yaw + turned);
}

static bool is_attacking(const Prop *prop)
{
    return prop->kind == PROP_HUNTER && (prop->state == PROP_WINDUP || prop->state == PROP_STRIKE);
}

float danger_clearance(const Prop *prop, Vec3 point)
{
    const Vec3 offset = vec3_horizontal(vec3_sub(point, prop->sphere.centre));
    if (!is_attacking(prop))
        return vec3_length(offset) - prop->sphere.radius;
    if (hunter_attacks_all_round(prop))
        return vec3_length(offset) - fabsf(prop->reach);
    const Vec3 direction = vec3_heading(prop->yaw, 0);
    const float along = clamp(vec3_dot(offset, direction), 0, prop->reach);
    return vec3_length(vec3_add_scaled(offset, direction, -along)) - prop->sphere.radius - 0.6f;
}

static bool can_hurt(const Prop *prop)
{
    return prop->kind == PROP_HUNTER ? is_attacking(prop) : prop_is_hazard(prop);
}

static float closeness(const Prop *prop, Vec3 point)
{
    const float clearance = danger_clearance(prop, point);
    /* The slope inside makes the shortest way out the best. */
    return smoothstep(SAFE_CLEARANCE, TOUCHING, clearance) + 0.1f * float_max(-clearance, 0);
}

/* A strike comes later, and hits the body too, so what counts is the lane that the eel ends in. */
static float danger_of_strike(const Prop *hunter, const Snapshot *snapshot, int eel,
                              const Vec3 *path)
{
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    float danger = 0;
    for (int i = 0; i < snapshot->eels.items[eel].sphere_count; i += 3)
        danger = float_max(danger, 0.5f * closeness(hunter, body[i].centre));
    for (int i = 0; i < PATH_POINTS; i++)
        danger += 2 * closeness(hunter, path[i]) / PATH_POINTS;
    return danger;
}

/* A hazard hurts the parts of the eel that are level with it, and it may drift onto the tail. */
static float danger_of_hazard(const Prop *hazard, const Stage *stage, const Snapshot *snapshot,
                              int eel, const Vec3 *path)
{
    const float level = LANE_OVERLAP * (lane_height(stage, 1) - lane_height(stage, 0));
    float danger = 0;
    for (int i = 0; i < PATH_POINTS; i++)
        if (fabsf(path[i].y - hazard->sphere.centre.y) < level)
            danger = float_max(danger, closeness(hazard, path[i]) * (1 - 0.08f * (float)i));
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const int exposed = hazard_exposed_spheres(hazard, snapshot->eels.items[eel].sphere_count);
    for (int i = 0; i < exposed; i += 2)
        if (fabsf(body[i].centre.y - hazard->sphere.centre.y) < level &&
            danger_clearance(hazard, body[i].centre) < body[i].radius)
            return danger + 0.5f;
    return danger;
}

static void predict_path(Vec3 *path, const Stage *stage, Swimmer swimmer, Course course)
{
    swimmer.lane = course.lane;
    swimmer.speed *= course.lunge ? LUNGE_SPEED : 1;
    for (int i = 0; i < PATH_POINTS; i++) {
        swimmer_advance(&swimmer, stage, course.yaw + course.turn_rate * PATH_STEP * (float)i,
                        PATH_STEP);
        path[i] = swimmer.position;
    }
}

float danger_of_course(const Stage *stage, const Snapshot *snapshot, int eel,
                       const Swimmer *swimmer, Course course)
{
    Vec3 path[PATH_POINTS];
    bool predicted = false;
    float danger = 0;
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (!can_hurt(prop) || lane_at(stage, prop->sphere.centre.y) != course.lane)
            continue;
        if (!predicted)
            predict_path(path, stage, *swimmer, course);
        predicted = true;
        danger += prop->kind == PROP_HUNTER ? danger_of_strike(prop, snapshot, eel, path)
                                            : danger_of_hazard(prop, stage, snapshot, eel, path);
    }
    return danger;
}
