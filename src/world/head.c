#include "world/head.h"

static const float PITCH_EASE = 9;             /* share of the way to the asked pitch, per second */
static const float GLANCE_RATE = 360 * DEGREE; /* per second, by which glass outdoes the player */

static float radius_of(const Surroundings *surroundings)
{
    return surroundings->stage->scene.eel.radius;
}

/* -1, 0 or 1: the way in from whichever end of 0..size the value is within `reach` of. */
static float inward(float value, float size, float reach)
{
    return (float)(value < reach) - (float)(value > size - reach);
}

static Vec3 away_from_glass(const Stage *stage, Vec3 point, float reach)
{
    return vec3(inward(point.x, stage->size.x, reach), 0, inward(point.z, stage->size.z, reach));
}

/* Turns a head that presses on the glass until it swims along it. Near a corner both panes
 * count, so that it turns out of the corner and not from one pane into the other. */
static float glance_off_glass(const Stage *stage, const Head *head, float stride)
{
    const EelSettings *eel = &stage->scene.eel;
    const Vec3 next = vec3_along(head->position, vec3_heading(head->yaw, 0), stride);
    if (vec3_length(away_from_glass(stage, next, eel->radius)) == 0)
        return head->yaw;
    const Vec3 away = away_from_glass(stage, next, 1.5f * eel->radius);
    const float to_away = wrap_angle(vec3_yaw(away) - head->yaw);
    const float most = (eel->turn * DEGREE + GLANCE_RATE) * TICK;
    const float turn = clamp(fabsf(to_away) - PI / 2, 0, most);
    return head->yaw + (to_away < 0 ? -turn : turn);
}

/* Where a move ends, having slid around the spheres. One that overlaps the head already only
 * keeps it from coming nearer, so that nothing ever pushes it. `hit` gets the last one met. */
static Vec3 slide(const Surroundings *surroundings, Vec3 from, Vec3 move, const Sphere **hit)
{
    const float radius = radius_of(surroundings);
    Vec3 to = stage_confine(surroundings->stage, vec3_add(from, move), radius);
    for (int round = 0; round < 4; round++) {
        bool moved = false;
        for (int i = 0; i < surroundings->sphere_count; i++) {
            const Sphere *sphere = &surroundings->spheres[i];
            const float distance = vec3_distance(to, sphere->centre);
            const float touching = radius + sphere->radius;
            if (distance >= touching)
                continue;
            const float allowed = lesser(touching, vec3_distance(from, sphere->centre));
            if (distance >= allowed)
                continue;
            const Vec3 out = vec3_unit_or(vec3_sub(to, sphere->centre), VEC3_UP);
            to = vec3_along(sphere->centre, out, allowed);
            *hit = sphere;
            moved = true;
        }
        if (!moved)
            break;
        to = stage_confine(surroundings->stage, to, radius);
    }
    return to;
}

/* 1 to pass over the sphere, or -1 to pass under it. */
static float way_around(const Surroundings *surroundings, Vec3 from, const Sphere *sphere)
{
    const Stage *stage = surroundings->stage;
    const float radius = radius_of(surroundings);
    const float touching = radius + sphere->radius;
    const float room_above = stage->surface - radius - sphere->centre.y;
    const float room_below = sphere->centre.y - stage_floor(stage, sphere->centre, radius);
    if (lesser(room_above, room_below) < touching)
        return room_above >= room_below ? 1 : -1;
    return from.y >= sphere->centre.y - 0.1f * radius ? 1 : -1;
}

/* Sliding alone would leave it stopped against its own flank, or walled in by its own coil. So
 * the more it is hindered the more it rides over or under, and with no way at all it shoves. */
static Vec3 swim(const Surroundings *surroundings, Vec3 from, Vec3 direction, float stride)
{
    const Sphere *hit = NULL;
    Vec3 to = slide(surroundings, from, vec3_scale(direction, stride), &hit);
    if (!hit)
        return to;
    const float hindered = 0.8f - vec3_distance(from, to) / stride;
    if (hindered > 0) {
        const float lift = 4 * hindered * way_around(surroundings, from, hit);
        const Vec3 detour = vec3_unit(vec3_along(direction, VEC3_UP, lift));
        to = slide(surroundings, from, vec3_scale(detour, stride), &hit);
    }
    if (vec3_distance(from, to) > 0.25f * stride)
        return to;
    return stage_confine(surroundings->stage, vec3_along(from, direction, 0.5f * stride),
                         radius_of(surroundings));
}

Head head_step(Head head, Intent intent, const Surroundings *surroundings)
{
    const Stage *stage = surroundings->stage;
    const EelSettings *eel = &stage->scene.eel;
    if (head.winded > 0)
        head.winded--;
    else if (intent.lunge)
        head.winded = LUNGE_TICKS + REST_TICKS;
    const float stride = eel->speed * TICK * (head.winded > REST_TICKS ? 2.0f : 1.0f);

    head.yaw += clamp(intent.turn, -1, 1) * eel->turn * DEGREE * TICK;
    head.yaw = wrap_angle(glance_off_glass(stage, &head, stride));

    /* Against sand or surface it lies flat, rather than nosing in. */
    const bool grounded = head.position.y <= stage_floor(stage, head.position, eel->radius) + 0.01f;
    const bool afloat = head.position.y >= stage->surface - eel->radius - 0.01f;
    const float climb = clamp(intent.climb, grounded ? -0.2f : -1, afloat ? 0.2f : 1);
    head.pitch = mix(head.pitch, climb * STEEPEST_PITCH, PITCH_EASE * TICK);
    if (fabsf(head.pitch) < 1e-5f)
        head.pitch = 0;

    head.position = swim(surroundings, head.position, vec3_heading(head.yaw, head.pitch), stride);
    return head;
}
