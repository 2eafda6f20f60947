/* Hides prediction errors behind a decaying offset, and extrapolates prey. */
#include "net/client/smoothing.h"

#include <string.h>

static const float DECAY_TIME = 0.12f; /* Seconds in which an offset falls to about a third. */
static const float MAX_EXTRAPOLATION = 0.4f; /* Seconds beyond which a velocity tells nothing. */

void smoothing_release(Smoothing *smoothing)
{
    free(smoothing->offsets.items);
}

void smoothing_reset(Smoothing *smoothing)
{
    smoothing->offsets.count = 0;
    smoothing->heading = vec3(0, 0, 0);
}

static Vec3 offset_of(const Smoothing *smoothing, int sphere)
{
    const int count = smoothing->offsets.count;
    return count > 0 ? smoothing->offsets.items[int_min(sphere, count - 1)] : vec3(0, 0, 0);
}

void smoothing_add_error(Smoothing *smoothing, const Snapshot *before, const Snapshot *predicted)
{
    const int count = int_min(before->spheres.count, predicted->spheres.count);
    const Vec3 at_tail = offset_of(smoothing, count);
    while (smoothing->offsets.count < count)
        LIST_APPEND(smoothing->offsets, at_tail);
    smoothing->offsets.count = count;
    for (int i = 0; i < count; i++)
        smoothing->offsets.items[i] =
            vec3_add(smoothing->offsets.items[i],
                     vec3_sub(before->spheres.items[i].centre, predicted->spheres.items[i].centre));
    smoothing->heading = vec3_add(
        smoothing->heading, vec3_sub(before->eels.items->heading, predicted->eels.items->heading));
}

void smoothing_decay(Smoothing *smoothing, float seconds)
{
    const float left = DECAY_TIME / (DECAY_TIME + seconds);
    for (int i = 0; i < smoothing->offsets.count; i++)
        smoothing->offsets.items[i] = vec3_scale(smoothing->offsets.items[i], left);
    smoothing->heading = vec3_scale(smoothing->heading, left);
}

/* Changes the number of an eel's spheres, moving those of the later eels along. */
static void resize_body(Snapshot *snapshot, int eel, int count)
{
    EelPose *pose = &snapshot->eels.items[eel];
    const int growth = count - pose->sphere_count;
    const int end = pose->first_sphere + pose->sphere_count;
    const int after = snapshot->spheres.count - end;
    LIST_RESIZE(snapshot->spheres, end + after + growth);
    memmove(snapshot->spheres.items + end + growth, snapshot->spheres.items + end,
            (size_t)after * sizeof(Sphere));
    pose->sphere_count = count;
    for (int i = eel + 1; i < snapshot->eels.count; i++)
        snapshot->eels.items[i].first_sphere += growth;
}

void smoothing_apply(const Smoothing *smoothing, Snapshot *shown, int eel,
                     const Snapshot *predicted)
{
    const EelPose *predicted_pose = predicted->eels.items;
    EelPose *pose = &shown->eels.items[eel];
    resize_body(shown, eel, predicted_pose->sphere_count);
    pose->heading = vec3_normalize_or(vec3_add(predicted_pose->heading, smoothing->heading),
                                      predicted_pose->heading);
    pose->stroke = predicted_pose->stroke;
    pose->stamina = predicted_pose->stamina;
    pose->lane = predicted_pose->lane;
    pose->length = predicted_pose->length;
    pose->spent_from = predicted_pose->spent_from;
    for (int i = 0; i < pose->sphere_count; i++) {
        const Sphere *sphere = &predicted->spheres.items[i];
        shown->spheres.items[pose->first_sphere + i] =
            (Sphere){vec3_add(sphere->centre, offset_of(smoothing, i)), sphere->radius};
    }
}

void smoothing_extrapolate_prey(Snapshot *shown, const Stage *stage, float seconds)
{
    for (int i = 0; i < shown->fish.count; i++) {
        FishPose *fish = &shown->fish.items[i];
        const Species *species = &stage->scene.species[fish->species];
        const Vec3 later =
            vec3_add_scaled(fish->position, fish->velocity, clamp(seconds, 0, MAX_EXTRAPOLATION));
        if (species->prey)
            fish->position = stage_clamp_sphere(stage, later, species->length / 4);
    }
}
