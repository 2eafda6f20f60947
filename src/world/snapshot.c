#include "world/snapshot.h"

void moment_release(Moment *moment)
{
    free(moment->eels.items);
    free(moment->spheres.items);
    free(moment->fish.items);
    free(moment->bonds.items);
    free(moment->crabs.items);
    free(moment->props.items);
    free(moment->events.items);
    *moment = (Moment){0};
}

void moment_clear(Moment *moment)
{
    moment->eels.count = moment->spheres.count = moment->fish.count = moment->bonds.count = 0;
    moment->crabs.count = moment->props.count = moment->events.count = 0;
}

void moment_copy(Moment *copy, const Moment *moment)
{
    moment_blend(copy, moment, moment, 0);
    copy->past_tick = moment->past_tick;
    /* Blending makes headings of unit length afresh, which may change their last bits. */
    for (int i = 0; i < moment->eels.count; i++)
        copy->eels.items[i] = moment->eels.items[i];
}

/* A stroke only ever goes forward, and wraps from 1 to 0. */
static float blend_stroke(float last, float next, float share)
{
    return fraction(last + fraction(next - last) * share);
}

static float blend_angle(float last, float next, float share)
{
    return last + wrap_angle(next - last) * share;
}

static void blend_eel(Moment *blend, const Moment *last, const Moment *next, int index, float share)
{
    EelPose eel = last->eels.items[index];
    const Moment *later = index < next->eels.count ? next : last;
    const EelPose *to = &later->eels.items[index];
    eel.first = blend->spheres.count;
    eel.heading = vec3_unit_or(vec3_mix(eel.heading, to->heading, share), eel.heading);
    eel.stroke = blend_stroke(eel.stroke, to->stroke, share);
    LIST_APPEND(blend->eels, eel);
    for (int i = 0; i < eel.count; i++) {
        const Sphere a = moment_body(last, index)[i];
        const Sphere b = moment_body(later, index)[int_min(i, to->count - 1)];
        const Sphere sphere = {vec3_mix(a.centre, b.centre, share), mix(a.radius, b.radius, share)};
        LIST_APPEND(blend->spheres, sphere);
    }
}

static void blend_fish(Moment *blend, const Moment *last, const Moment *next, float share)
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

static void blend_crabs(Moment *blend, const Moment *last, const Moment *next, float share)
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

static void blend_props(Moment *blend, const Moment *last, const Moment *next, float share)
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

void moment_blend(Moment *blend, const Moment *last, const Moment *next, float share)
{
    const float ticks = (float)(next->tick - last->tick) * share;
    blend->tick = last->tick + (int64_t)ticks;
    blend->past_tick = fraction(ticks);
    blend->tally = last->tally;
    blend->furnishing = last->furnishing;

    moment_clear(blend);
    for (int i = 0; i < last->eels.count; i++)
        blend_eel(blend, last, next, i, share);
    blend_fish(blend, last, next, share);
    blend_crabs(blend, last, next, share);
    blend_props(blend, last, next, share);
    for (int i = 0; i < last->bonds.count; i++)
        LIST_APPEND(blend->bonds, last->bonds.items[i]);
    for (int i = 0; i < last->events.count; i++)
        LIST_APPEND(blend->events, last->events.items[i]);
}

double moment_seconds(const Moment *moment)
{
    return ((double)moment->tick + (double)moment->past_tick) / TICK_RATE;
}

float moment_age_of(const Moment *moment, const Event *event)
{
    return ((float)(moment->tick - event->tick) + moment->past_tick) * TICK;
}

const Sphere *moment_body(const Moment *moment, int eel)
{
    return &moment->spheres.items[moment->eels.items[eel].first];
}

int moment_prey_in_all(const Moment *moment)
{
    int count = moment->tally.prey_left;
    for (int i = 0; i < moment->eels.count; i++)
        count += moment->eels.items[i].eaten;
    return count;
}

bool moment_leads(const Moment *moment, int eel)
{
    for (int i = 0; i < moment->eels.count; i++)
        if (moment->eels.items[i].eaten > moment->eels.items[eel].eaten)
            return false;
    return true;
}

const FishPose *moment_nearest_prey(const Moment *moment, const Scene *scene, Vec3 point)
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
