#include "net/client/replica.h"

#include <string.h>

#include "net/protocol.h"

enum { MOST_LAID = 100 }; /* segments, since laying them is slow */

/* The most by which rounding can have changed a place, a heading and a stroke. */
static const float PLACE_DOUBT = 0.5f / PROTOCOL_STEPS_PER_UNIT, ANGLE_DOUBT = 0.001f,
                   STROKE_DOUBT = PI / 256;
static const float SEGMENTS_A_GIRTH = 6; /* or somewhat more, near the tip of a tail */

#define LIST_COPY(copy, list)         \
    (LIST_RESIZE(copy, (list).count), \
     memcpy((copy).items, (list).items, (size_t)(list).count * sizeof *(list).items))

void replica_reset(Eel *eel, const Stage *stage, const Snapshot *moment, int number)
{
    const EelPose *pose = &moment->eels.items[number];
    eel->head = eel_create(&stage->scene, 0).head;
    eel->segments = (float)int_min(pose->sphere_count - 1, MOST_LAID);
    eel->pose = *pose;
    eel_place(eel, stage,
              stage_clamp_sphere(stage, snapshot_eel_spheres(moment, number)->centre, 0),
              vec3_yaw(pose->heading));
    eel->head.stats.radius = snapshot_eel_spheres(moment, number)->radius;
}

static int winded_in(const Snapshot *moment, int eel)
{
    int winded = (int)lrintf((1 - moment->eels.items[eel].stamina) * LUNGE_REST_TICKS);
    for (int i = 0; i < moment->events.count; i++) {
        const Event *event = &moment->events.items[i];
        if (event->kind == EVENT_LUNGE && event->eel == eel)
            winded =
                int_max(winded, LUNGE_TICKS + LUNGE_REST_TICKS - (int)(moment->tick - event->tick));
    }
    return winded;
}

static Vec3 nearest_place(Vec3 guess, Vec3 seen)
{
    return vec3(clamp(guess.x, seen.x - PLACE_DOUBT, seen.x + PLACE_DOUBT),
                clamp(guess.y, seen.y - PLACE_DOUBT, seen.y + PLACE_DOUBT),
                clamp(guess.z, seen.z - PLACE_DOUBT, seen.z + PLACE_DOUBT));
}

static float nearest_angle(float guess, float seen, float doubt)
{
    return seen + clamp(wrap_angle(guess - seen), -doubt, doubt);
}

/* Only the rules know how long it is to become, so it stays as long as it is. How much of its last
 * segment it has grown shows in the girth of the one before. */
static void conform_length(Eel *eel, const Stage *stage, const Sphere *seen, int count)
{
    if (count > 1 && count == eel->body.count)
        eel->segments += SEGMENTS_A_GIRTH *
                         (seen[count - 2].radius - eel->body.items[count - 2].radius) /
                         seen->radius;
    const Joint tip = eel->spine.items[eel->spine.count - 1];
    while (eel->spine.count < count)
        LIST_APPEND(eel->spine, tip);
    eel->spine.count = count;
    eel->segments = clamp(eel->segments, float_max((float)count - 1.99f, 0), (float)(count - 1));
    eel->base_length = eel->segments - (float)eel->pose.eaten * (float)stage->scene.eel.growth;
    LIST_RESIZE(eel->body, count);
}

void replica_correct(Eel *eel, const Stage *stage, const Snapshot *moment, int number)
{
    const float stroke = eel->pose.stroke;
    eel->pose = moment->eels.items[number];
    eel->pose.stroke =
        fract(1 + nearest_angle(TAU * stroke, TAU * eel->pose.stroke, STROKE_DOUBT) / TAU);
    conform_length(eel, stage, snapshot_eel_spheres(moment, number), eel->pose.sphere_count);
    for (int i = 0; i < eel->body.count; i++) {
        const Sphere *seen = &snapshot_eel_spheres(moment, number)[i];
        eel->body.items[i] =
            (Sphere){nearest_place(eel->spine.items[i].sphere, seen->centre), seen->radius};
    }
    eel_finish_step(eel, stage);
    eel->head.yaw = nearest_angle(eel->head.yaw, vec3_yaw(eel->pose.heading), ANGLE_DOUBT);
    eel->head.pitch = nearest_angle(eel->head.pitch, vec3_pitch(eel->pose.heading), ANGLE_DOUBT);
    eel->head.lunge_cooldown = winded_in(moment, number);
}

void replica_copy(Eel *copy, const Eel *eel)
{
    copy->head = eel->head;
    copy->pose = eel->pose;
    copy->segments = eel->segments;
    copy->base_length = eel->base_length;
    LIST_COPY(copy->spine, eel->spine);
    LIST_COPY(copy->body, eel->body);
}
