#include "world/snapshot.h"

void snapshot_release(Snapshot *moment)
{
    free(moment->eels.items);
    free(moment->spheres.items);
    free(moment->fish.items);
    free(moment->neighbour_links.items);
    free(moment->crabs.items);
    free(moment->props.items);
    free(moment->events.items);
    *moment = (Snapshot){0};
}

void snapshot_clear(Snapshot *moment)
{
    moment->eels.count = moment->spheres.count = moment->fish.count =
        moment->neighbour_links.count = 0;
    moment->crabs.count = moment->props.count = moment->events.count = 0;
}

void snapshot_copy(Snapshot *copy, const Snapshot *moment)
{
    snapshot_interpolate(copy, moment, moment, 0);
    copy->tick_fraction = moment->tick_fraction;
    /* Blending makes headings of unit length afresh, which may change their last bits. */
    for (int i = 0; i < moment->eels.count; i++)
        copy->eels.items[i] = moment->eels.items[i];
}

/* A stroke only ever goes forward, and wraps from 1 to 0. */
static float blend_stroke(float last, float next, float share)
{
    return fract(last + fract(next - last) * share);
}

static float blend_angle(float last, float next, float share)
{
    return last + wrap_angle(next - last) * share;
}

static void blend_eel(Snapshot *blend, const Snapshot *last, const Snapshot *next, int index,
                      float share)
{
    EelPose eel = last->eels.items[index];
    const Snapshot *later = index < next->eels.count ? next : last;
    const EelPose *to = &later->eels.items[index];
    eel.first_sphere = blend->spheres.count;
    eel.heading = vec3_normalize_or(vec3_mix(eel.heading, to->heading, share), eel.heading);
    eel.stroke = blend_stroke(eel.stroke, to->stroke, share);
    LIST_APPEND(blend->eels, eel);
    for (int i = 0; i < eel.sphere_count; i++) {
        const Sphere a = snapshot_eel_spheres(last, index)[i];
        const Sphere b = snapshot_eel_spheres(later, index)[int_min(i, to->sphere_count - 1)];
        const Sphere sphere = {vec3_mix(a.centre, b.centre, share), mix(a.radius, b.radius, share)};
        LIST_APPEND(blend->spheres, sphere);
    }
}

static void blend_fish(Snapshot *blend, const Snapshot *last, const Snapshot *next, float share)
{
    int match = 0;
    for (int i = 0; i < last->fish.count; i++) {
        FishPose fish = last->fish.items[i];
        while (match < next->fish.count && next->fish.items[match].id < fish.id)
            match++;
        if (match < next->fish.count && next->fish.items[match].id == fish.id) {
            const FishPose *to = &next->fish.items[match];
            fish.position = vec3_mix(fish.position, to->position, share);
            fish.velocity = vec3_mix(fish.velocity, to->velocity, share);
            fish.stroke = blend_stroke(fish.stroke, to->stroke, share);
            fish.bank = mix(fish.bank, to->bank, share);
        }
        LIST_APPEND(blend->fish, fish);
    }
}

static void blend_crabs(Snapshot *blend, const Snapshot *last, const Snapshot *next, float share)
{
    for (int i = 0; i < last->crabs.count; i++) {
        CrabPose crab = last->crabs.items[i];
        const CrabPose to = i < next->crabs.count ? next->crabs.items[i] : crab;
        crab.position = vec3_mix(crab.position, to.position, share);
        crab.yaw = blend_angle(crab.yaw, to.yaw, share);
        crab.stroke = blend_stroke(crab.stroke, to.stroke, share);
        crab.effort = mix(crab.effort, to.effort, share);
        LIST_APPEND(blend->crabs, crab);
    }
}

static int prop_compare(const Prop *a, const Prop *b)
{
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : (a->id > b->id) - (a->id < b->id);
}

static void blend_props(Snapshot *blend, const Snapshot *last, const Snapshot *next, float share)
{
    int match = 0;
    for (int i = 0; i < last->props.count; i++) {
        Prop prop = last->props.items[i];
        while (match < next->props.count && prop_compare(&next->props.items[match], &prop) < 0)
            match++;
        if (match < next->props.count && prop_compare(&next->props.items[match], &prop) == 0) {
            const Prop *to = &next->props.items[match];
            prop.sphere.centre = vec3_mix(prop.sphere.centre, to->sphere.centre, share);
            prop.sphere.radius = mix(prop.sphere.radius, to->sphere.radius, share);
            prop.yaw = blend_angle(prop.yaw, to->yaw, share);
            prop.roll = blend_angle(prop.roll, to->roll, share);
        }
        LIST_APPEND(blend->props, prop);
    }
}

void snapshot_interpolate(Snapshot *blend, const Snapshot *last, const Snapshot *next, float share)
{
    const float ticks = (float)(next->tick - last->tick) * share;
    blend->tick = last->tick + (int64_t)ticks;
    blend->tick_fraction = fract(ticks);
    blend->match = last->match;
    blend->zones = last->zones;

    snapshot_clear(blend);
    for (int i = 0; i < last->eels.count; i++)
        blend_eel(blend, last, next, i, share);
    blend_fish(blend, last, next, share);
    blend_crabs(blend, last, next, share);
    blend_props(blend, last, next, share);
    for (int i = 0; i < last->neighbour_links.count; i++)
        LIST_APPEND(blend->neighbour_links, last->neighbour_links.items[i]);
    for (int i = 0; i < last->events.count; i++)
        LIST_APPEND(blend->events, last->events.items[i]);
}

double snapshot_seconds(const Snapshot *moment)
{
    return ((double)moment->tick + (double)moment->tick_fraction) / TICK_RATE;
}

float snapshot_event_age(const Snapshot *moment, const Event *event)
{
    return ((float)(moment->tick - event->tick) + moment->tick_fraction) * TICK;
}

const Sphere *snapshot_eel_spheres(const Snapshot *moment, int eel)
{
    return &moment->spheres.items[moment->eels.items[eel].first_sphere];
}

int snapshot_total_prey(const Snapshot *moment)
{
    int count = moment->match.prey_left;
    for (int i = 0; i < moment->eels.count; i++)
        count += moment->eels.items[i].eaten;
    return count;
}

bool snapshot_eel_leads(const Snapshot *moment, int eel)
{
    for (int i = 0; i < moment->eels.count; i++)
        if (moment->eels.items[i].eaten > moment->eels.items[eel].eaten)
            return false;
    return true;
}

const FishPose *snapshot_nearest_prey(const Snapshot *moment, const Scene *scene, Vec3 point)
{
    const FishPose *nearest = NULL;
    for (int i = 0; i < moment->fish.count; i++) {
        const FishPose *fish = &moment->fish.items[i];
        if (scene->species[fish->species].prey &&
            (!nearest ||
             vec3_distance(fish->position, point) < vec3_distance(nearest->position, point)))
            nearest = fish;
    }
    return nearest;
}
