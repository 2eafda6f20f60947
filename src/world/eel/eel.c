/* A chain that was dragged would cut every corner, and in a tight turn come to rest at its
 * centre. So each joint slides forward along the curve through all of them, and the body pours
 * through each bend as an eel's does. */
#include "world/eel/eel.h"

#include <stdio.h>

/* In radii of the head. */
static const float LINK = 0.87f;      /* from one joint to the next */
static const float STROKE_LENGTH = 9; /* swum in one stroke */
static const float SWING = 0.5f;

static const float WAVE_SPEED =
    1.35f;                          /* down the body, against that of the eel through the water */
static const float GROWTH_RATE = 6; /* segments a second */
static const float SINKING = 1.2f;  /* units a second, for one that crawls */
/* The share of any stretching that is taken up in a tick. Every push stretches the body a little,
 * and the tail would shake with their sum. */
static const float TAUTNESS = 0.03f;

Eel eel_create(const Scene *scene, int number)
{
    /* None is red, or the blue of water, or of prey to the colour-blind. */
    static const unsigned long rivals[] = {0xb480ff, 0x58e0a8, 0xf0f0f0, 0xff9c38, 0xff8cd8,
                                           0xa8e038, 0x8c9cb4, 0xc09060, 0x30a890};
    const EelSettings *settings = &scene->eel;
    const float thinning =
        settings->variety * (float)number / (float)int_max(settings->count - 1, 1);
    Eel eel = {.segments = (float)settings->segments, .base_length = (float)settings->segments};
    eel.head.stats =
        (EelStats){settings->radius * (1 - thinning), settings->speed, settings->turn * DEGREE};
    eel.pose.color =
        number == 0 ? settings->color : vec3_rgb(rivals[(number - 1) % COUNT_OF(rivals)]);
    snprintf(eel.pose.name, sizeof eel.pose.name, number == 0 ? "you" : "eel %d", number + 1);
    return eel;
}

/* The body's radius, `along` segments behind the head. */
static float girth(const Eel *eel, const Stage *stage, float along)
{
    const float segments = eel->segments;
    if (!stage->scene.eel.skin || along == 0)
        return eel->head.stats.radius;
    const float to_tail = clamp((segments - along) / float_min(0.6f * segments + 1, 14), 0, 1);
    return eel->head.stats.radius * mix(0.16f, 0.92f, to_tail * (2 - to_tail));
}

/* Sets a sphere beside each joint. */
static void flesh_out(Eel *eel, const Stage *stage)
{
    Joint *spine = eel->spine.items;
    const int last = eel->spine.count - 1;
    LIST_RESIZE(eel->body, eel->spine.count);
    for (int i = 0; i <= last; i++) {
        const Vec3 forward = vec3_sub(spine[int_max(i - 2, 0)].at, spine[int_min(i + 2, last)].at);
        const float aside = eel->head.stats.radius * spine[i].swing * smoothstep(0, 14, (float)i);
        const float radius = girth(eel, stage, (float)i);
        const Vec3 right = vec3_cross(vec3_normalize(forward), VEC3_UP);
        spine[i].sphere = vec3_add_scaled(spine[i].at, right, aside);
        eel->body.items[i] = (Sphere){spine[i].sphere, radius};
    }
}

/* Lazy curves, which after a while bend back from the glass. */
static Intent dawdle(const Head *twin, const Stage *stage, float laid)
{
    const EelStats *physique = &twin->stats;
    const Vec3 inward = vec3_sub(stage_centre(stage), twin->position);
    const float strayed =
        float_max(fabsf(inward.x) / stage->size.x, fabsf(inward.z) / stage->size.z);
    const float homing = smoothstep(20, 40, laid) * smoothstep(0.2f, 0.45f, strayed);
    const float bend =
        0.07f * cosine(0.2f * laid) + 0.15f * homing * wrap_angle(vec3_yaw(inward) - twin->yaw);
    return (Intent){.turn = bend * physique->speed / (physique->radius * physique->turn),
                    .climb = stage->scene.pilot.crawl ? -1
                             : laid > 30              ? 0.3f * sine(laid / 30)
                                                      : 0};
}

/* The spine is first laid where a twin goes, who swims off the other way. */
static void lay_spine(Eel *eel, const Stage *stage)
{
    const Surroundings open_water = {.stage = stage};
    const EelStats *physique = &eel->head.stats;
    const float link = LINK * physique->radius;
    Head twin = {*physique, eel->head.position, .yaw = eel->head.yaw + PI};
    Joint joint = {.at = twin.position};
    LIST_RESIZE(eel->spine, 1 + (int)ceilf(eel->segments));
    for (int i = 0; i < eel->spine.count; i++) {
        const float laid = (float)i * LINK;
        joint.swing = SWING * sine(TAU * (eel->pose.stroke - laid / (WAVE_SPEED * STROKE_LENGTH)));
        eel->spine.items[i] = joint;
        /* A twin that is wedged is not waited for. */
        for (int ticks = (int)(3 * link / (physique->speed * TICK)) + 1;
             ticks > 0 && vec3_distance(joint.at, twin.position) < link; ticks--)
            twin = head_step(twin, dawdle(&twin, stage, laid), &open_water);
        joint.at = vec3_mix(joint.at, twin.position,
                            link / float_max(vec3_distance(joint.at, twin.position), link));
    }
}

void eel_place(Eel *eel, const Stage *stage, Vec3 position, float yaw)
{
    const EelStats physique = eel->head.stats;
    if (stage->scene.pilot.crawl)
        position.y = 0;
    eel->head = (Head){physique, stage_clamp_sphere(stage, position, physique.radius), .yaw = yaw};
    lay_spine(eel, stage);
    flesh_out(eel, stage);
    eel_finish_step(eel, stage);
}

void eel_destroy(Eel *eel)
{
    free(eel->spine.items);
    free(eel->previous_spine.items);
    free(eel->body.items);
}

/* The spine as it was, with a joint more before it and two behind, in line with its ends. */
static void remember_spine(Eel *eel, Joint head, float slid)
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

/* That spine, so many joints behind its head: on the cubic through the nearest four, or in line
 * before them all. */
static Joint spine_before(const Eel *eel, float along)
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

/* The head has gone `slid` links on, and the muscle has swung. */
static void slide(Eel *eel, float slid)
{
    const float link = LINK * eel->head.stats.radius;
    const float effort = head_is_lunging(&eel->head) ? 1.5f : 1;
    const Joint head = {.at = eel->head.position,
                        .swing = SWING * effort * sine(TAU * eel->pose.stroke)};
    remember_spine(eel, head, slid);
    const Joint *before = eel->previous_spine.items + 1;
    float stretch = 0; /* in links, of all that lies ahead */
    eel->spine.items->at = head.at;
    eel->spine.items->swing = head.swing;
    for (int i = 1; i < eel->spine.count; i++) {
        stretch += vec3_distance(before[i - 1].at, before[i].at) / link - 1;
        const float own = clamp(slid + TAUTNESS * stretch, 0, 2 * slid);
        eel->spine.items[i].at = spine_before(eel, (float)i - own).at;
        eel->spine.items[i].swing = spine_before(eel, (float)i - WAVE_SPEED * slid).swing;
    }
}

/* Eases out any kink that is sharper than the eel could have swum. */
static void straighten(Eel *eel)
{
    const EelStats *physique = &eel->head.stats;
    const float link = LINK * physique->radius;
    const float most = link * (0.03f + link * physique->turn / (2 * physique->speed));
    for (int i = 1; i + 1 < eel->spine.count; i++) {
        const Joint *joint = &eel->spine.items[i];
        const Vec3 sag = vec3_sub(vec3_mix(joint[-1].at, joint[1].at, 0.5f), joint->at);
        if (vec3_dot(sag, sag) > most * most)
            eel->body.items[i].centre =
                vec3_add_scaled(joint->sphere, sag, 0.2f * (1 - most / vec3_length(sag)));
    }
}

/* The head holds the neck up. */
static void sink(Eel *eel)
{
    for (int i = 1; i < eel->body.count; i++) {
        Sphere *sphere = &eel->body.items[i];
        const float drop = SINKING * TICK * smoothstep(0, 2 * NECK_SPHERES, (float)i);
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
    grow(eel, stage, swum / LINK);
    slide(eel, swum / LINK);
    flesh_out(eel, stage);
    straighten(eel);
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
}

void eel_snapshot(const Eel *eel, Snapshot *moment)
{
    EelPose pose = eel->pose;
    pose.first_sphere = moment->spheres.count;
    pose.sphere_count = eel->body.count;
    pose.heading = vec3_heading(eel->head.yaw, eel->head.pitch);
    pose.stamina = float_max(1 - (float)eel->head.lunge_cooldown / LUNGE_REST_TICKS, 0);
    LIST_APPEND(moment->eels, pose);
    for (int i = 0; i < eel->body.count; i++)
        LIST_APPEND(moment->spheres, eel->body.items[i]);
}
