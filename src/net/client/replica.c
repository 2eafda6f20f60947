/* Keeps a simulated eel in agreement with the rounded snapshots of the real one. */
#include "net/client/replica.h"

#include <string.h>

#include "net/protocol.h"

enum { MAX_PLACED_SEGMENTS = 100 }; /* Placing segments is slow. */

/* The most by which rounding can have changed a position, a heading and a stroke. */
static const float POSITION_ERROR = 0.5f / PROTOCOL_STEPS_PER_UNIT, ANGLE_ERROR = 0.001f,
                   STROKE_ERROR = PI / 256;
/* A tail tapers over so many segments, or more at its tip. */
static const float SEGMENTS_PER_RADIUS = 6;

#define LIST_COPY(copy, list)         \
    (LIST_RESIZE(copy, (list).count), \
     memcpy((copy).items, (list).items, (size_t)(list).count * sizeof *(list).items))

void replica_reset(Eel *eel, const Stage *stage, const Snapshot *snapshot, int index)
{
    const EelPose *pose = &snapshot->eels.items[index];
    eel->head = eel_create(&stage->scene, 0).head;
    eel->segments = (float)int_min(pose->sphere_count - 1, MAX_PLACED_SEGMENTS);
    eel->pose = *pose;
    eel_place(eel, stage,
              stage_clamp_sphere(stage, snapshot_eel_spheres(snapshot, index)->centre, 0),
              vec3_yaw(pose->heading));
    eel->head.stats.radius = snapshot_eel_spheres(snapshot, index)->radius;
}

static int lunge_cooldown_in(const Snapshot *snapshot, int eel)
{
    int cooldown = (int)lrintf((1 - snapshot->eels.items[eel].stamina) * LUNGE_REST_TICKS);
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->kind == EVENT_LUNGE && event->eel == eel)
            cooldown = int_max(cooldown, LUNGE_TICKS + LUNGE_REST_TICKS -
                                             (int)(snapshot->tick - event->tick));
    }
    return cooldown;
}

static Vec3 nearest_position(Vec3 guess, Vec3 seen)
{
    return vec3(clamp(guess.x, seen.x - POSITION_ERROR, seen.x + POSITION_ERROR),
                clamp(guess.y, seen.y - POSITION_ERROR, seen.y + POSITION_ERROR),
                clamp(guess.z, seen.z - POSITION_ERROR, seen.z + POSITION_ERROR));
}

static float nearest_angle(float guess, float seen, float max_error)
{
    return seen + clamp(wrap_angle(guess - seen), -max_error, max_error);
}

/* The body grows or shrinks toward the eel's length. How much of its last segment it has grown
 * shows in the radius of the one before. */
static void correct_length(Eel *eel, const Sphere *seen, int count)
{
    if (count > 1 && count == eel->body.count)
        eel->segments += SEGMENTS_PER_RADIUS *
                         (seen[count - 2].radius - eel->body.items[count - 2].radius) /
                         seen->radius;
    const Joint tip = eel->spine.items[eel->spine.count - 1];
    while (eel->spine.count < count)
        LIST_APPEND(eel->spine, tip);
    eel->spine.count = count;
    eel->segments = clamp(eel->segments, float_max((float)count - 1.99f, 0), (float)(count - 1));
    eel->base_length = eel->pose.length;
    LIST_RESIZE(eel->body, count);
}

void replica_correct(Eel *eel, const Stage *stage, const Snapshot *snapshot, int index)
{
    const float stroke = eel->pose.stroke;
    eel->pose = snapshot->eels.items[index];
    eel->head.lane = eel->pose.lane;
    eel->pose.stroke =
        fract(1 + nearest_angle(TAU * stroke, TAU * eel->pose.stroke, STROKE_ERROR) / TAU);
    correct_length(eel, snapshot_eel_spheres(snapshot, index), eel->pose.sphere_count);
    for (int i = 0; i < eel->body.count; i++) {
        const Sphere *seen = &snapshot_eel_spheres(snapshot, index)[i];
        eel->body.items[i] =
            (Sphere){nearest_position(eel->spine.items[i].sphere, seen->centre), seen->radius};
    }
    eel_finish_step(eel, stage);
    eel->head.yaw = nearest_angle(eel->head.yaw, vec3_yaw(eel->pose.heading), ANGLE_ERROR);
    eel->head.pitch = nearest_angle(eel->head.pitch, vec3_pitch(eel->pose.heading), ANGLE_ERROR);
    eel->head.lunge_cooldown = lunge_cooldown_in(snapshot, index);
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
