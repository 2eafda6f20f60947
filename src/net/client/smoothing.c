#include "net/client/smoothing.h"

#include <string.h>

static const float FADE_TIME = 0.12f;    /* in which an offset falls to about a third */
static const float LONGEST_CARRY = 0.4f; /* seconds, beyond which a velocity tells nothing */

void smoothing_release(Smoothing *graft)
{
    free(graft->offsets.items);
}

void smoothing_reset(Smoothing *graft)
{
    graft->offsets.count = 0;
    graft->heading = vec3(0, 0, 0);
}

static Vec3 offset_of(const Smoothing *graft, int sphere)
{
    const int count = graft->offsets.count;
    return count > 0 ? graft->offsets.items[int_min(sphere, count - 1)] : vec3(0, 0, 0);
}

void smoothing_add_error(Smoothing *graft, const Snapshot *was_alone, const Snapshot *alone)
{
    const int count = int_min(was_alone->spheres.count, alone->spheres.count);
    const Vec3 at_tail = offset_of(graft, count);
    while (graft->offsets.count < count)
        LIST_APPEND(graft->offsets, at_tail);
    graft->offsets.count = count;
    for (int i = 0; i < count; i++)
        graft->offsets.items[i] =
            vec3_add(graft->offsets.items[i],
                     vec3_sub(was_alone->spheres.items[i].centre, alone->spheres.items[i].centre));
    graft->heading = vec3_add(graft->heading,
                              vec3_sub(was_alone->eels.items->heading, alone->eels.items->heading));
}

void smoothing_decay(Smoothing *graft, float seconds)
{
    const float left = FADE_TIME / (FADE_TIME + seconds);
    for (int i = 0; i < graft->offsets.count; i++)
        graft->offsets.items[i] = vec3_scale(graft->offsets.items[i], left);
    graft->heading = vec3_scale(graft->heading, left);
}

/* Makes room for a body of another length, where the old one was. */
static void resize_body(Snapshot *moment, int eel, int count)
{
    EelPose *pose = &moment->eels.items[eel];
    const int growth = count - pose->sphere_count;
    const int end = pose->first_sphere + pose->sphere_count;
    const int after = moment->spheres.count - end;
    LIST_RESIZE(moment->spheres, end + after + growth);
    memmove(moment->spheres.items + end + growth, moment->spheres.items + end,
            (size_t)after * sizeof(Sphere));
    pose->sphere_count = count;
    for (int i = eel + 1; i < moment->eels.count; i++)
        moment->eels.items[i].first_sphere += growth;
}

void smoothing_apply(const Smoothing *graft, Snapshot *shown, int eel, const Snapshot *alone)
{
    const EelPose *foreseen = alone->eels.items;
    EelPose *pose = &shown->eels.items[eel];
    resize_body(shown, eel, foreseen->sphere_count);
    pose->heading =
        vec3_normalize_or(vec3_add(foreseen->heading, graft->heading), foreseen->heading);
    pose->stroke = foreseen->stroke;
    pose->stamina = foreseen->stamina;
    for (int i = 0; i < pose->sphere_count; i++) {
        const Sphere *sphere = &alone->spheres.items[i];
        shown->spheres.items[pose->first_sphere + i] =
            (Sphere){vec3_add(sphere->centre, offset_of(graft, i)), sphere->radius};
    }
}

void smoothing_extrapolate_prey(Snapshot *shown, const Stage *stage, float seconds)
{
    for (int i = 0; i < shown->fish.count; i++) {
        FishPose *fish = &shown->fish.items[i];
        const Species *species = &stage->scene.species[fish->species];
        const Vec3 later =
            vec3_add_scaled(fish->position, fish->velocity, clamp(seconds, 0, LONGEST_CARRY));
        if (species->prey)
            fish->position = stage_clamp_sphere(stage, later, species->length / 4);
    }
}
