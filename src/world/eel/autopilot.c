/* In open water the autopilot pursues the nearest prey, leading its target, or else wanders between
 * waypoints. Either course is bent to avoid obstacles. In lanes it follows tactics.c. */
#include "world/eel/autopilot.h"

#include "world/coil/lanes.h"
#include "world/eel/head.h"
#include "world/mode/mode.h"
#include "world/prop/hazard_types.h"

static const float HAZARD_LOOK_AHEAD = 9; /* How far ahead it looks for hazards. */
static const float HAZARD_MARGIN = 5.5f;  /* The distance by which it tries to miss them. */
static const float TURN_GAIN = 7; /* In lanes, the heading errors that it corrects in a second. */

enum { LANE_CHANGE_TICKS = 8 };

Autopilot autopilot_create(const Stage *stage, int eel)
{
    const Rng rng = rng_seeded(stage->seed, STREAM_AUTOPILOTS + (uint32_t)eel);
    Rng tactics_rng = rng;
    Tactics tactics = tactics_create(eel, &tactics_rng);
    tactics.options.coils = stage->scene.pilot.style == PILOT_COIL;
    return (Autopilot){
        .eel = eel, .delay = stage->scene.pilot.delay, .rng = rng, .tactics = tactics};
}

/* Each waypoint is across the tank from the head, so that the eel roams in long sweeps. */
static Vec3 roam(Autopilot *autopilot, const Stage *stage, Vec3 head)
{
    const Vec3 size = stage->size;
    if (--autopilot->waypoint_ticks <= 0 ||
        vec3_distance(head, autopilot->waypoint) < 0.2f * size.z) {
        Vec3 fraction =
            rng_in_box(&autopilot->rng, vec3(0.1f, 0.3f, 0.25f), vec3(0.35f, 0.8f, 0.85f));
        if (head.x < size.x / 2)
            fraction.x = 1 - fraction.x;
        autopilot->waypoint =
            vec3(fraction.x * size.x, fraction.y * stage->surface, fraction.z * size.z);
        autopilot->waypoint.y =
            float_max(autopilot->waypoint.y, stage_floor_height(stage, autopilot->waypoint, 3));
        autopilot->waypoint_ticks = 8 * TICK_RATE;
    }
    return autopilot->waypoint;
}

/* Waypoints lie all over the floor, but preferably ahead, so that the eel's curves are wide. */
static Vec3 crawl(Autopilot *autopilot, const Stage *stage, Vec3 head, Vec3 heading)
{
    const Vec3 size = stage->size;
    const float near = 0.2f * float_min(size.x, size.z);
    if (--autopilot->waypoint_ticks <= 0 ||
        vec3_horizontal_distance(autopilot->waypoint, head) < near) {
        for (int try = 0; try < 4; try++) {
            const Vec3 fraction =
                rng_in_box(&autopilot->rng, vec3(0.1f, 0, 0.1f), vec3(0.9f, 0, 0.9f));
            autopilot->waypoint = vec3(fraction.x * size.x, 0, fraction.z * size.z);
            if (vec3_dot(vec3_horizontal(vec3_sub(autopilot->waypoint, head)), heading) > near)
                break;
        }
        autopilot->waypoint_ticks = 12 * TICK_RATE;
    }
    /* The eel aims at the sand just ahead, so it comes down soon after crossing another. */
    Vec3 step = vec3_add_scaled(
        head, vec3_normalize(vec3_horizontal(vec3_sub(autopilot->waypoint, head))), 4);
    step.y = stage_floor_height(stage, step, 0);
    return step;
}

/* A proportional controller. `gain` is the fraction of the heading error to correct in a second. */
static Intent aim(const Stage *stage, const EelPose *eel, Vec3 offset, float gain)
{
    const float off_course = wrap_angle(vec3_yaw(offset) - vec3_yaw(eel->heading));
    const float reach = float_max(vec3_length(vec3_horizontal(offset)), 4);
    return (Intent){
        .turn = clamp(gain * off_course / (stage->scene.eel.turn * DEGREE), -1, 1),
        .climb = clamp(1.3f * arctangent(offset.y, reach) / MAX_EEL_PITCH, -1, 1),
    };
}

/* Obstacle avoidance: bends the offset to a goal over rising terrain, and around colliders. */
static Vec3 avoid_colliders(const Stage *stage, const Snapshot *snapshot, Vec3 head, Vec3 offset)
{
    const float clearance = 2 * stage->scene.eel.radius;
    const float reach = float_min(vec3_length(offset), 9);
    const Vec3 direction = vec3_normalize(offset);
    Vec3 goal = vec3_add_scaled(head, direction, reach);
    const Sphere *solid = NULL;
    for (int i = 0; (solid = colliders_get(stage, &snapshot->zones, i)); i++) {
        const float ahead = vec3_dot(vec3_sub(solid->centre, head), direction);
        const Vec3 aside = vec3_sub(vec3_add_scaled(head, direction, ahead), solid->centre);
        const float overlap = solid->radius + clearance - vec3_length(aside);
        if (ahead > 0 && ahead < reach && overlap > 0)
            goal = vec3_add_scaled(goal, vec3_normalize(vec3_add_scaled(aside, VEC3_UP, 0.5f)),
                                   2 * overlap);
    }
    goal.y = float_max(
        goal.y, stage_floor_height(stage, goal, stage->scene.pilot.crawl ? 0 : clearance / 2));
    return vec3_sub(goal, head);
}

/* Bends the offset to a goal away from hazards. Returns the danger, from 0 to 1. */
static float avoid_hazards(const Snapshot *snapshot, Vec3 head, Vec3 *offset)
{
    const float length = vec3_length(*offset);
    Vec3 direction = vec3_normalize(*offset);
    float danger = 0;
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (!prop_is_hazard(prop))
            continue;
        const Vec3 toward = vec3_sub(prop->sphere.centre, head);
        const float ahead = clamp(vec3_dot(toward, direction), 0, HAZARD_LOOK_AHEAD);
        const Vec3 aside = vec3_sub(vec3_scale(direction, ahead), toward);
        const float need = smoothstep(HAZARD_MARGIN, 0.3f * HAZARD_MARGIN,
                                      vec3_length(aside) - prop->sphere.radius) *
                           smoothstep(1.5f * HAZARD_LOOK_AHEAD, 0.3f * HAZARD_LOOK_AHEAD, ahead);
        direction = vec3_normalize(
            vec3_add_scaled(direction, vec3_normalize_or(aside, VEC3_UP), 1.3f * need));
        danger = float_max(danger, need);
    }
    if (danger > 0)
        *offset = vec3_scale(direction, length);
    return danger;
}

static Intent decide(Autopilot *autopilot, const Stage *stage, const Snapshot *snapshot)
{
    const Scene *scene = &stage->scene;
    const EelPose *eel = &snapshot->eels.items[autopilot->eel];
    const Vec3 head = snapshot_eel_spheres(snapshot, autopilot->eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(snapshot, scene, head);
    if (!prey || stage_rules(stage)->ambient) {
        const Vec3 goal = scene->pilot.crawl ? crawl(autopilot, stage, head, eel->heading)
                                             : roam(autopilot, stage, head);
        return aim(stage, eel, avoid_colliders(stage, snapshot, head, vec3_sub(goal, head)), 0.9f);
    }

    const float distance = vec3_distance(head, prey->position);
    const float lead = float_min(distance / scene->eel.speed, 0.4f) + autopilot->delay / 2;
    const Vec3 offset = vec3_sub(vec3_add_scaled(prey->position, prey->velocity, lead), head);
    Vec3 course = avoid_colliders(stage, snapshot, head, offset);
    /* Hazards are judged from where the head will be once the turn has taken effect. */
    const Vec3 soon =
        vec3_add_scaled(head, eel->heading, scene->eel.speed * float_max(autopilot->delay, 0.25f));
    const float danger = avoid_hazards(snapshot, soon, &course);
    /* A controller with a delay oscillates unless its gain is low. */
    Intent intent = aim(stage, eel, course, 1 / (0.2f + autopilot->delay));
    const bool lined_up = vec3_dot(vec3_normalize(offset), eel->heading) > 0.97f;
    /* Against a clock, the eel lunges to cover distance as well as to strike. */
    const bool worth_it = distance < 0.6f * scene->eel.speed ||
                          (snapshot->match.clock > 0 && distance > 1.3f * scene->eel.speed);
    intent.lunge = lined_up && danger < 0.1f && worth_it;
    return intent;
}

static Intent *delayed_intent(Autopilot *autopilot, int64_t tick)
{
    return &autopilot->delayed_intents[(tick + COUNT_OF(autopilot->delayed_intents)) %
                                       COUNT_OF(autopilot->delayed_intents)];
}

/* Dead reckoning: returns the head as it will be once the decisions that wait have taken effect. */
static Swimmer foresee(Autopilot *autopilot, const Stage *stage, const Snapshot *snapshot,
                       int delay)
{
    Swimmer swimmer = swimmer_of(stage, snapshot, autopilot->eel);
    for (int64_t tick = snapshot->tick; tick < snapshot->tick + delay; tick++) {
        const Intent intent = *delayed_intent(autopilot, tick);
        swimmer.lane = int_clamp(swimmer.lane + (int)intent.climb, 0, LANE_COUNT - 1);
        swimmer_advance(&swimmer, stage, swimmer.yaw + intent.turn * swimmer.turn * TICK, TICK);
    }
    return swimmer;
}

static Intent decide_in_lanes(Autopilot *autopilot, const Stage *stage, const Snapshot *snapshot,
                              int delay)
{
    const Swimmer swimmer = foresee(autopilot, stage, snapshot, delay);
    const Course course = tactics_course(&autopilot->tactics, stage, snapshot, &swimmer);
    const float turn_rate = course.turn_rate + TURN_GAIN * wrap_angle(course.yaw - swimmer.yaw);
    /* A lane change is a pulse of one tick. Spacing them out also stops a dither between lanes. */
    const bool may_change = snapshot->tick % LANE_CHANGE_TICKS == 0;
    return (Intent){.turn = clamp(turn_rate / swimmer.turn, -1, 1),
                    .climb = may_change ? (float)int_clamp(course.lane - swimmer.lane, -1, 1) : 0,
                    .lunge = course.lunge};
}

Intent autopilot_steer(Autopilot *autopilot, const Stage *stage, const Snapshot *snapshot)
{
    const int delay = seconds_to_ticks(autopilot->delay);
    const Intent intent = snapshot->match.lanes ? decide_in_lanes(autopilot, stage, snapshot, delay)
                                                : decide(autopilot, stage, snapshot);
    *delayed_intent(autopilot, snapshot->tick + delay) = intent;
    return *delayed_intent(autopilot, snapshot->tick);
}
