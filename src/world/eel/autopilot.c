#include "world/eel/autopilot.h"

#include "world/eel/head.h"

static const float FORESIGHT = 9;     /* how far ahead it looks for hazards */
static const float WIDE_BERTH = 5.5f; /* and by how much it would like to miss them */

Autopilot autopilot_create(const Stage *stage, int eel)
{
    return (Autopilot){.eel = eel,
                       .delay = stage->scene.pilot.delay,
                       .rng = rng_seeded(stage->seed, STREAM_AUTOPILOTS + (uint32_t)eel)};
}

/* Waypoints lie across the tank from the head, so that it roams in long sweeps. */
static Vec3 roam(Autopilot *pilot, const Stage *stage, Vec3 head)
{
    const Vec3 size = stage->size;
    if (--pilot->waypoint_ticks <= 0 || vec3_distance(head, pilot->waypoint) < 0.2f * size.z) {
        Vec3 share = rng_in_box(&pilot->rng, vec3(0.1f, 0.3f, 0.25f), vec3(0.35f, 0.8f, 0.85f));
        if (head.x < size.x / 2)
            share.x = 1 - share.x;
        pilot->waypoint = vec3(share.x * size.x, share.y * stage->surface, share.z * size.z);
        pilot->waypoint.y =
            float_max(pilot->waypoint.y, stage_floor_height(stage, pilot->waypoint, 3));
        pilot->waypoint_ticks = 8 * TICK_RATE;
    }
    return pilot->waypoint;
}

/* Waypoints lie all over the floor, but never so far to one side that the curve would be tight. */
static Vec3 crawl(Autopilot *pilot, const Stage *stage, Vec3 head, Vec3 heading)
{
    const Vec3 size = stage->size;
    const float near = 0.2f * float_min(size.x, size.z);
    if (--pilot->waypoint_ticks <= 0 || vec3_horizontal_distance(pilot->waypoint, head) < near) {
        for (int try = 0; try < 4; try++) {
            const Vec3 share = rng_in_box(&pilot->rng, vec3(0.1f, 0, 0.1f), vec3(0.9f, 0, 0.9f));
            pilot->waypoint = vec3(share.x * size.x, 0, share.z * size.z);
            if (vec3_dot(vec3_horizontal(vec3_sub(pilot->waypoint, head)), heading) > near)
                break;
        }
        pilot->waypoint_ticks = 12 * TICK_RATE;
    }
    /* It makes for the sand just ahead, and so comes down soon after crossing another eel. */
    Vec3 step =
        vec3_add_scaled(head, vec3_normalize(vec3_horizontal(vec3_sub(pilot->waypoint, head))), 4);
    step.y = stage_floor_height(stage, step, 0);
    return step;
}

/* `briskness` is the share of its error that it means to undo in a second. */
static Intent aim(const Stage *stage, const EelPose *eel, Vec3 way, float briskness)
{
    const float off_course = wrap_angle(vec3_yaw(way) - vec3_yaw(eel->heading));
    const float reach = float_max(vec3_length(vec3_horizontal(way)), 4);
    return (Intent){
        .turn = clamp(briskness * off_course / (stage->scene.eel.turn * DEGREE), -1, 1),
        .climb = clamp(1.3f * arctangent(way.y, reach) / MAX_EEL_PITCH, -1, 1),
    };
}

/* Bends a way up over whatever rises before it, and aside from what is solid. */
static Vec3 around_things(const Stage *stage, const Snapshot *moment, Vec3 head, Vec3 way)
{
    const float room = 2 * stage->scene.eel.radius;
    const float reach = float_min(vec3_length(way), 9);
    const Vec3 direction = vec3_normalize(way);
    Vec3 goal = vec3_add_scaled(head, direction, reach);
    const Sphere *solid = NULL;
    for (int i = 0; (solid = colliders_get(stage, &moment->zones, i)); i++) {
        const float ahead = vec3_dot(vec3_sub(solid->centre, head), direction);
        const Vec3 aside = vec3_sub(vec3_add_scaled(head, direction, ahead), solid->centre);
        const float overlap = solid->radius + room - vec3_length(aside);
        if (ahead > 0 && ahead < reach && overlap > 0)
            goal = vec3_add_scaled(goal, vec3_normalize(vec3_add_scaled(aside, VEC3_UP, 0.5f)),
                                   2 * overlap);
    }
    goal.y =
        float_max(goal.y, stage_floor_height(stage, goal, stage->scene.pilot.crawl ? 0 : room / 2));
    return vec3_sub(goal, head);
}

/* Bends a way aside from jellyfish and hooks. Returns how pressing that is, from 0 to 1. */
static float around_hazards(const Snapshot *moment, Vec3 head, Vec3 *way)
{
    const float length = vec3_length(*way);
    Vec3 direction = vec3_normalize(*way);
    float fright = 0;
    for (int i = 0; i < moment->props.count; i++) {
        const Prop *prop = &moment->props.items[i];
        if (!prop_is_hazard(prop))
            continue;
        const Vec3 toward = vec3_sub(prop->sphere.centre, head);
        const float ahead = clamp(vec3_dot(toward, direction), 0, FORESIGHT);
        const Vec3 aside = vec3_sub(vec3_scale(direction, ahead), toward);
        const float need =
            smoothstep(WIDE_BERTH, 0.3f * WIDE_BERTH, vec3_length(aside) - prop->sphere.radius) *
            smoothstep(1.5f * FORESIGHT, 0.3f * FORESIGHT, ahead);
        direction = vec3_normalize(
            vec3_add_scaled(direction, vec3_normalize_or(aside, VEC3_UP), 1.3f * need));
        fright = float_max(fright, need);
    }
    if (fright > 0)
        *way = vec3_scale(direction, length);
    return fright;
}

static Intent decide(Autopilot *pilot, const Stage *stage, const Snapshot *moment)
{
    const Scene *scene = &stage->scene;
    const EelPose *eel = &moment->eels.items[pilot->eel];
    const Vec3 head = snapshot_eel_spheres(moment, pilot->eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(moment, scene, head);
    if (!prey || scene->mode == MODE_WATCH) {
        const Vec3 goal =
            scene->pilot.crawl ? crawl(pilot, stage, head, eel->heading) : roam(pilot, stage, head);
        return aim(stage, eel, around_things(stage, moment, head, vec3_sub(goal, head)), 0.9f);
    }

    const float distance = vec3_distance(head, prey->position);
    const float lead = float_min(distance / scene->eel.speed, 0.4f) + pilot->delay / 2;
    const Vec3 way = vec3_sub(vec3_add_scaled(prey->position, prey->velocity, lead), head);
    Vec3 course = around_things(stage, moment, head, way);
    /* What matters is where it will be by the time that it has acted, and its turn has told. */
    const Vec3 soon =
        vec3_add_scaled(head, eel->heading, scene->eel.speed * float_max(pilot->delay, 0.25f));
    const float fright = around_hazards(moment, soon, &course);
    /* Late reactions swing from side to side unless they are gentle. */
    Intent intent = aim(stage, eel, course, 1 / (0.2f + pilot->delay));
    const bool lined_up = vec3_dot(vec3_normalize(way), eel->heading) > 0.97f;
    /* With a clock against it, it lunges to cover ground as well as to strike. */
    const bool worth_it = distance < 0.6f * scene->eel.speed ||
                          (moment->match.clock > 0 && distance > 1.3f * scene->eel.speed);
    intent.lunge = lined_up && fright < 0.1f && worth_it;
    return intent;
}

Intent autopilot_steer(Autopilot *pilot, const Stage *stage, const Snapshot *moment)
{
    const int delay = seconds_to_ticks(pilot->delay);
    const int ring = COUNT_OF(pilot->delayed_intents);
    pilot->delayed_intents[(moment->tick + delay) % ring] = decide(pilot, stage, moment);
    return pilot->delayed_intents[moment->tick % ring];
}
