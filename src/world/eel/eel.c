/* The body follows the path of the head. A chain that was dragged would cut every corner, and in a
 * tight turn collapse to its centre. So each joint instead slides forward along the curve through
 * all the joints, as an eel's body does. */
#include "world/eel/eel.h"

#include <stdio.h>

#include "world/coil/lanes.h"
#include "world/mode/mode.h"

/* These three are in radii of the head. */
static const float LINK_LENGTH = 0.87f; /* The distance between joints. */
static const float STROKE_LENGTH = 9;   /* The distance swum in one stroke. */
static const float WAVE_AMPLITUDE = 0.5f;

static const float WAVE_SPEED = 1.35f; /* The wave's speed along the body, relative to the eel's. */
static const float GROWTH_RATE = 6;    /* In segments a second. */
static const float SINK_SPEED = 1.2f;  /* In units a second, for an eel that crawls. */
/* The fraction of any stretching that is taken up in a tick. Every push stretches the body a
 * little, and taking up their sum at once would shake the tail. */
static const float STIFFNESS = 0.03f;

Eel eel_create(const Scene *scene, int number)
{
    /* No rival is red, or the blue of the water, or the colour of prey in the colour-blind
     * palette. */
    static const unsigned long rivals[] = {0xb480ff, 0x58e0a8, 0xf0f0f0, 0xff9c38, 0xff8cd8,
                                           0xa8e038, 0x8c9cb4, 0xc09060, 0x30a890};
    const EelSettings *settings = &scene->eel;
    const float thinning =
        settings->variety * (float)number / (float)int_max(settings->count - 1, 1);
    Eel eel = {.segments = (float)settings->segments, .base_length = (float)settings->segments};
    eel.head.stats =
        (EelStats){settings->radius * (1 - thinning), settings->speed, settings->turn * DEGREE};
    eel.head.in_lanes = mode_rules(scene->mode)->coil.enabled;
    eel.pose.length = eel.head.in_lanes ? eel.segments : 0;
    eel.pose.color =
        number == 0 ? settings->color : vec3_rgb(rivals[(number - 1) % COUNT_OF(rivals)]);
    snprintf(eel.pose.name, sizeof eel.pose.name, number == 0 ? "you" : "eel %d", number + 1);
    return eel;
}

/* Returns the body's radius, `along` segments behind the head. */
static float body_radius(const Eel *eel, const Stage *stage, float along)
{
    const float segments = eel->segments;
    if (!stage->scene.eel.skin || along == 0)
        return eel->head.stats.radius;
    const float to_tail = clamp((segments - along) / float_min(0.6f * segments + 1, 14), 0, 1);
    return eel->head.stats.radius * mix(0.16f, 0.92f, to_tail * (2 - to_tail));
}

/* Places a sphere beside each joint, offset by the wave. */
static void place_spheres(Eel *eel, const Stage *stage)
{
    Joint *spine = eel->spine.items;
    const int last = eel->spine.count - 1;
    LIST_RESIZE(eel->body, eel->spine.count);
    for (int i = 0; i <= last; i++) {
        const Vec3 forward = vec3_sub(spine[int_max(i - 2, 0)].at, spine[int_min(i + 2, last)].at);
        const float aside = eel->head.stats.radius * spine[i].swing * smoothstep(0, 14, (float)i);
        const float radius = body_radius(eel, stage, (float)i);
        const Vec3 right = vec3_cross(vec3_normalize(forward), VEC3_UP);
        spine[i].sphere = vec3_add_scaled(spine[i].at, right, aside);
        eel->body.items[i] = (Sphere){spine[i].sphere, radius};
    }
}

/* Steers the tracer of lay_spine() in gentle curves, which after a while bend away from the
 * glass. */
static Intent layout_intent(const Head *tracer, const Head *head, const Stage *stage, float laid)
{
    const EelStats *stats = &tracer->stats;
    const Vec3 inward = vec3_sub(stage_centre(stage), tracer->position);
    const float strayed =
        float_max(fabsf(inward.x) / stage->size.x, fabsf(inward.z) / stage->size.z);
    const float homing = smoothstep(20, 40, laid) * smoothstep(0.2f, 0.45f, strayed);
    /* In lanes a body that came back to the middle would lie across the head's path, so it runs on
     * alongside that path. */
    const float goal = head->in_lanes ? head->yaw : vec3_yaw(inward);
    const float bend =
        0.07f * cosine(0.2f * laid) + 0.15f * homing * wrap_angle(goal - tracer->yaw);
    return (Intent){.turn = bend * stats->speed / (stats->radius * stats->turn),
                    .climb = stage->scene.pilot.crawl ? -1
                             : laid > 30              ? 0.3f * sine(laid / 30)
                                                      : 0};
}

/* Lays the spine along the path of a tracer: a second head, which swims off backward. */
static void lay_spine(Eel *eel, const Stage *stage)
{
    const Surroundings open_water = {.stage = stage};
    const EelStats *stats = &eel->head.stats;
    const float link = LINK_LENGTH * stats->radius;
    Head tracer = {*stats, eel->head.position, .yaw = eel->head.yaw + PI,
                   .in_lanes = eel->head.in_lanes, .lane = eel->head.lane};
    Joint joint = {.at = tracer.position};
    LIST_RESIZE(eel->spine, 1 + (int)ceilf(eel->segments));
    for (int i = 0; i < eel->spine.count; i++) {
        const float laid = (float)i * LINK_LENGTH;
        joint.swing =
            WAVE_AMPLITUDE * sine(TAU * (eel->pose.stroke - laid / (WAVE_SPEED * STROKE_LENGTH)));
        eel->spine.items[i] = joint;
        /* The ticks are limited, in case the tracer is stuck. */
        for (int ticks = (int)(3 * link / (stats->speed * TICK)) + 1;
             ticks > 0 && vec3_distance(joint.at, tracer.position) < link; ticks--)
            tracer =
                head_step(tracer, layout_intent(&tracer, &eel->head, stage, laid), &open_water);
        joint.at = vec3_mix(joint.at, tracer.position,
                            link / float_max(vec3_distance(joint.at, tracer.position), link));
    }
}

void eel_place(Eel *eel, const Stage *stage, Vec3 position, float yaw)
{
    const EelStats stats = eel->head.stats;
    if (stage->scene.pilot.crawl)
        position.y = 0;
    const bool in_lanes = eel->head.in_lanes;
    const int lane = in_lanes ? lane_at(stage, position.y) : 0;
    if (in_lanes)
        position.y = lane_height(stage, lane);
    eel->head = (Head){stats, stage_clamp_sphere(stage, position, stats.radius), .yaw = yaw,
                       .in_lanes = in_lanes, .lane = lane};
    eel->pose.spent_from = 0;
    lay_spine(eel, stage);
    place_spheres(eel, stage);
    eel_finish_step(eel, stage);
}

void eel_shorten(Eel *eel, float segments)
{
    eel->segments = float_min(eel->segments, segments);
    eel->body.count = eel->spine.count = int_min(eel->spine.count, 1 + (int)ceilf(eel->segments));
}

void eel_destroy(Eel *eel)
{
    free(eel->spine.items);
    free(eel->previous_spine.items);
    free(eel->body.items);
}

/* Copies the spine, and extrapolates one joint before it and two behind, for cubic
 * interpolation. */
static void save_spine(Eel *eel, Joint head, float slid)
{
    const Joint *spine = eel->spine.items;
    const int last = eel->spine.count - 1;
    LIST_RESIZE(eel->previous_spine, last + 4);
    Joint *before = eel->previous_spine.items + 1;
    before[-1] =
        (Joint){.at = vec3_mix(spine->at, head.at, 1 / float_max(slid, 0.01f)),
                .swing = mix(spine->swing, head.swing, 1 / float_max(WAVE_SPEED * slid, 0.01f))};
    for (int i = 0; i <= last; i++)
        before[i] = spine[i];
    for (int i = last + 1; i <= last + 2; i++)
        before[i] = (Joint){.at = vec3_mix(before[i - 2].at, before[i - 1].at, 2),
                            .swing = before[i - 1].swing};
}

/* Samples the saved spine, `along` joints behind its head, by cubic Lagrange interpolation of the
 * nearest four. Ahead of the head it is linear. */
static Joint sample_previous_spine(const Eel *eel, float along)
{
    const Joint *near = &eel->previous_spine.items[(int)float_max(along, 0)];
    if (along < 0)
        return (Joint){.at = vec3_mix(near[1].at, near[0].at, -along),
                       .swing = mix(near[1].swing, near[0].swing, -along)};
    const float t = along - (float)(int)along;
    const float weights[4] = {t * (t - 1) * (2 - t) / 6, (t * t - 1) * (t - 2) / 2,
                              t * (t + 1) * (2 - t) / 2, t * (t * t - 1) / 6};
    Joint joint = {.at = near[1].at};
    for (int i = 0; i < 4; i++) {
        joint.at = vec3_add_scaled(joint.at, vec3_sub(near[i].at, near[1].at), weights[i]);
        joint.swing += weights[i] * near[i].swing;
    }
    return joint;
}

/* Slides every joint forward, after the head has moved `slid` links. The wave moves back by
 * more. */
static void slide_spine(Eel *eel, float slid)
{
    const float link = LINK_LENGTH * eel->head.stats.radius;
    const float effort = head_is_lunging(&eel->head) ? 1.5f : 1;
    const Joint head = {.at = eel->head.position,
                        .swing = WAVE_AMPLITUDE * effort * sine(TAU * eel->pose.stroke)};
    save_spine(eel, head, slid);
    const Joint *before = eel->previous_spine.items + 1;
    float stretch = 0; /* The stretch of all the body ahead, in links. */
    eel->spine.items->at = head.at;
    eel->spine.items->swing = head.swing;
    for (int i = 1; i < eel->spine.count; i++) {
        stretch += vec3_distance(before[i - 1].at, before[i].at) / link - 1;
        const float own = clamp(slid + STIFFNESS * stretch, 0, 2 * slid);
        eel->spine.items[i].at = sample_previous_spine(eel, (float)i - own).at;
        eel->spine.items[i].swing = sample_previous_spine(eel, (float)i - WAVE_SPEED * slid).swing;
    }
}

/* Laplacian smoothing of any bend that is sharper than the eel could have swum. */
static void smooth_kinks(Eel *eel)
{
    const EelStats *stats = &eel->head.stats;
    const float link = LINK_LENGTH * stats->radius;
    const float max_sag = link * (0.03f + link * stats->turn / (2 * stats->speed));
    for (int i = 1; i + 1 < eel->spine.count; i++) {
        const Joint *joint = &eel->spine.items[i];
        const Vec3 sag = vec3_sub(vec3_mix(joint[-1].at, joint[1].at, 0.5f), joint->at);
        if (vec3_dot(sag, sag) > max_sag * max_sag)
            eel->body.items[i].centre =
                vec3_add_scaled(joint->sphere, sag, 0.2f * (1 - max_sag / vec3_length(sag)));
    }
}

/* Lets the body of a crawling eel sink to the sand. The head holds the neck up. */
static void sink(Eel *eel)
{
    for (int i = 1; i < eel->body.count; i++) {
        Sphere *sphere = &eel->body.items[i];
        const float drop = SINK_SPEED * TICK * smoothstep(0, 2 * NECK_SPHERES, (float)i);
        sphere->centre.y = float_max(sphere->centre.y - drop,
                                     float_min(sphere->centre.y, eel->spine.items[i].floor));
    }
}

/* A new joint starts at the tip of the tail, and waits there for the rest to move on. */
static void grow(Eel *eel, const Stage *stage, float slid)
{
    const float earned = eel->base_length + (float)eel->pose.eaten * (float)stage->scene.eel.growth;
    eel->segments = move_toward(eel->segments, float_min(earned, MAX_SEGMENTS),
                                float_min(GROWTH_RATE * TICK, slid / 2));
    const int count = 1 + (int)ceilf(eel->segments);
    const Joint tip = eel->spine.items[eel->spine.count - 1];
    while (eel->spine.count < count)
        LIST_APPEND(eel->spine, tip);
    eel->spine.count = count;
}

void eel_step(Eel *eel, Intent intent, const Surroundings *surroundings)
{
    const Stage *stage = surroundings->stage;
    const Vec3 was = eel->head.position;
    eel->head = head_step(eel->head, intent, surroundings);

    const float swum = vec3_distance(was, eel->head.position) / eel->head.stats.radius;
    eel->pose.stroke = fract(eel->pose.stroke + swum / STROKE_LENGTH);
    eel->pose.dazed = float_max(eel->pose.dazed - TICK, 0);
    grow(eel, stage, swum / LINK_LENGTH);
    if (eel->pose.spent_from > 0)
        eel->pose.spent_from += swum / LINK_LENGTH;
    if (eel->pose.spent_from > (float)eel->spine.count)
        eel->pose.spent_from = 0;
    slide_spine(eel, swum / LINK_LENGTH);
    place_spheres(eel, stage);
    smooth_kinks(eel);
    if (stage->scene.pilot.crawl)
        sink(eel);
}

void eel_finish_step(Eel *eel, const Stage *stage)
{
    for (int i = 0; i < eel->body.count; i++) {
        Sphere *sphere = &eel->body.items[i];
        Joint *joint = &eel->spine.items[i];
        sphere->centre = stage_clamp_above(stage, sphere->centre, sphere->radius, 0);
        joint->floor = stage_floor_height(stage, sphere->centre, sphere->radius);
        sphere->centre = stage_clamp_above(stage, sphere->centre, sphere->radius, joint->floor);
        joint->at = vec3_add(joint->at, vec3_sub(sphere->centre, joint->sphere));
        joint->sphere = sphere->centre;
    }
    eel->head.position = eel->body.items[0].centre;
    eel->pose.lane = eel->head.lane;
}

void eel_snapshot(const Eel *eel, Snapshot *snapshot)
{
    EelPose pose = eel->pose;
    pose.first_sphere = snapshot->spheres.count;
    pose.sphere_count = eel->body.count;
    pose.heading = vec3_heading(eel->head.yaw, eel->head.pitch);
    pose.stamina = float_max(1 - (float)eel->head.lunge_cooldown / LUNGE_REST_TICKS, 0);
    LIST_APPEND(snapshot->eels, pose);
    for (int i = 0; i < eel->body.count; i++)
        LIST_APPEND(snapshot->spheres, eel->body.items[i]);
}
