/* Copies and interpolates snapshots, and answers common questions about them. */
#include "world/snapshot.h"

void snapshot_release(Snapshot *snapshot)
{
    free(snapshot->eels.items);
    free(snapshot->spheres.items);
    free(snapshot->fish.items);
    free(snapshot->neighbour_links.items);
    free(snapshot->crabs.items);
    free(snapshot->props.items);
    free(snapshot->events.items);
    *snapshot = (Snapshot){0};
}

void snapshot_clear(Snapshot *snapshot)
{
    snapshot->eels.count = snapshot->spheres.count = snapshot->fish.count =
        snapshot->neighbour_links.count = 0;
    snapshot->crabs.count = snapshot->props.count = snapshot->events.count = 0;
}

void snapshot_copy(Snapshot *copy, const Snapshot *snapshot)
{
    snapshot_interpolate(copy, snapshot, snapshot, 0);
    copy->tick_fraction = snapshot->tick_fraction;
    /* Interpolation normalizes the headings again, which may change their last bits. */
    for (int i = 0; i < snapshot->eels.count; i++)
        copy->eels.items[i] = snapshot->eels.items[i];
}

/* The phase of a stroke only goes forward, and wraps from 1 to 0. */
static float interpolate_stroke(float last, float next, float t)
{
    return fract(last + fract(next - last) * t);
}

static float interpolate_angle(float last, float next, float t)
{
    return last + wrap_angle(next - last) * t;
}

static void interpolate_eel(Snapshot *result, const Snapshot *last, const Snapshot *next, int index,
                            float t)
{
    EelPose eel = last->eels.items[index];
    const Snapshot *later = index < next->eels.count ? next : last;
    const EelPose *to = &later->eels.items[index];
    eel.first_sphere = result->spheres.count;
    eel.heading = vec3_normalize_or(vec3_mix(eel.heading, to->heading, t), eel.heading);
    eel.stroke = interpolate_stroke(eel.stroke, to->stroke, t);
    eel.length = mix(eel.length, to->length, t);
    LIST_APPEND(result->eels, eel);
    for (int i = 0; i < eel.sphere_count; i++) {
        const Sphere a = snapshot_eel_spheres(last, index)[i];
        const Sphere b = snapshot_eel_spheres(later, index)[int_min(i, to->sphere_count - 1)];
        const Sphere sphere = {vec3_mix(a.centre, b.centre, t), mix(a.radius, b.radius, t)};
        LIST_APPEND(result->spheres, sphere);
    }
}

/* Both lists are sorted by id, so one merging pass pairs each fish with its later self. */
static void interpolate_fish(Snapshot *result, const Snapshot *last, const Snapshot *next, float t)
{
    int match = 0;
    for (int i = 0; i < last->fish.count; i++) {
        FishPose fish = last->fish.items[i];
        while (match < next->fish.count && next->fish.items[match].id < fish.id)
            match++;
        if (match < next->fish.count && next->fish.items[match].id == fish.id) {
            const FishPose *to = &next->fish.items[match];
            fish.position = vec3_mix(fish.position, to->position, t);
            fish.velocity = vec3_mix(fish.velocity, to->velocity, t);
            fish.stroke = interpolate_stroke(fish.stroke, to->stroke, t);
            fish.bank = mix(fish.bank, to->bank, t);
            fish.balled = mix(fish.balled, to->balled, t);
        }
        LIST_APPEND(result->fish, fish);
    }
}

static void interpolate_crabs(Snapshot *result, const Snapshot *last, const Snapshot *next, float t)
{
    for (int i = 0; i < last->crabs.count; i++) {
        CrabPose crab = last->crabs.items[i];
        const CrabPose to = i < next->crabs.count ? next->crabs.items[i] : crab;
        crab.position = vec3_mix(crab.position, to.position, t);
        crab.yaw = interpolate_angle(crab.yaw, to.yaw, t);
        crab.stroke = interpolate_stroke(crab.stroke, to.stroke, t);
        crab.effort = mix(crab.effort, to.effort, t);
        LIST_APPEND(result->crabs, crab);
    }
}

static int prop_compare(const Prop *a, const Prop *b)
{
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : (a->id > b->id) - (a->id < b->id);
}

static void interpolate_props(Snapshot *result, const Snapshot *last, const Snapshot *next, float t)
{
    int match = 0;
    for (int i = 0; i < last->props.count; i++) {
        Prop prop = last->props.items[i];
        while (match < next->props.count && prop_compare(&next->props.items[match], &prop) < 0)
            match++;
        if (match < next->props.count && prop_compare(&next->props.items[match], &prop) == 0) {
            const Prop *to = &next->props.items[match];
            prop.sphere.centre = vec3_mix(prop.sphere.centre, to->sphere.centre, t);
            prop.sphere.radius = mix(prop.sphere.radius, to->sphere.radius, t);
            prop.yaw = interpolate_angle(prop.yaw, to->yaw, t);
            prop.roll = interpolate_angle(prop.roll, to->roll, t);
            if (prop.state == to->state && to->progress > prop.progress)
                prop.progress = mix(prop.progress, to->progress, t);
        }
        LIST_APPEND(result->props, prop);
    }
}

void snapshot_interpolate(Snapshot *result, const Snapshot *last, const Snapshot *next, float t)
{
    const float ticks = (float)(next->tick - last->tick) * t;
    result->tick = last->tick + (int64_t)ticks;
    result->tick_fraction = fract(ticks);
    result->match = last->match;
    result->zones = last->zones;

    snapshot_clear(result);
    for (int i = 0; i < last->eels.count; i++)
        interpolate_eel(result, last, next, i, t);
    interpolate_fish(result, last, next, t);
    interpolate_crabs(result, last, next, t);
    interpolate_props(result, last, next, t);
    for (int i = 0; i < last->neighbour_links.count; i++)
        LIST_APPEND(result->neighbour_links, last->neighbour_links.items[i]);
    for (int i = 0; i < last->events.count; i++)
        LIST_APPEND(result->events, last->events.items[i]);
}

double snapshot_seconds(const Snapshot *snapshot)
{
    return ((double)snapshot->tick + (double)snapshot->tick_fraction) / TICK_RATE;
}

float snapshot_event_age(const Snapshot *snapshot, const Event *event)
{
    return ((float)(snapshot->tick - event->tick) + snapshot->tick_fraction) * TICK;
}

const Sphere *snapshot_eel_spheres(const Snapshot *snapshot, int eel)
{
    return &snapshot->spheres.items[snapshot->eels.items[eel].first_sphere];
}

int snapshot_total_prey(const Snapshot *snapshot)
{
    int count = snapshot->match.prey_left;
    for (int i = 0; i < snapshot->eels.count; i++)
        count += snapshot->eels.items[i].eaten;
    return count;
}

bool snapshot_eel_leads(const Snapshot *snapshot, int eel)
{
    for (int i = 0; i < snapshot->eels.count; i++)
        if (snapshot->eels.items[i].eaten > snapshot->eels.items[eel].eaten)
            return false;
    return true;
}

const FishPose *snapshot_nearest_prey(const Snapshot *snapshot, const Scene *scene, Vec3 point)
{
    const FishPose *nearest = NULL;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (scene->species[fish->species].prey &&
            (!nearest ||
             vec3_distance(fish->position, point) < vec3_distance(nearest->position, point)))
            nearest = fish;
    }
    return nearest;
}
