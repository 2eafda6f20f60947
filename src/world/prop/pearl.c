/* The pearl's timers and its opening animation. */
#include "world/prop/pearl.h"

/* All of these are in seconds. */
static const float OPENING_SECONDS = 4;
static const float CLOSING_SECONDS = 1.2f;
static const float MAX_STAY = 120;
static const float MIN_ABSENCE = 35;
static const float MAX_ABSENCE = 60;

bool pearl_is_due(const Pearl *pearl)
{
    return !pearl->offered && pearl->seconds_left <= 0;
}

bool pearl_is_open(const Pearl *pearl)
{
    return pearl->offered && pearl->openness >= 1;
}

void pearl_offer(Pearl *pearl, Vec3 position)
{
    *pearl = (Pearl){position, true, 0, MAX_STAY, pearl->id + 1};
}

void pearl_withdraw(Pearl *pearl, Rng *rng)
{
    pearl->offered = false;
    pearl->seconds_left = rng_between(rng, MIN_ABSENCE, MAX_ABSENCE);
}

void pearl_step(Pearl *pearl, Rng *rng)
{
    pearl->seconds_left = float_max(pearl->seconds_left - TICK, 0);
    pearl->openness =
        clamp(pearl->openness + (pearl->offered ? TICK / OPENING_SECONDS : -TICK / CLOSING_SECONDS),
              0, 1);
    if (pearl->offered && pearl->seconds_left <= 0)
        pearl_withdraw(pearl, rng);
}

void pearl_snapshot(const Pearl *pearl, float radius, Snapshot *snapshot)
{
    Prop prop = {.kind = PROP_PEARL, .id = pearl->id, .yaw = -PI / 2};
    prop.sphere.radius = radius * smoothstep(0, 0.5f, pearl->openness);
    prop.sphere.centre = vec3_add_scaled(pearl->position, VEC3_UP, prop.sphere.radius);
    prop.roll = 80 * DEGREE * smoothstep(0.4f, 1, pearl->openness);
    if (pearl->openness > 0)
        LIST_APPEND(snapshot->props, prop);
}
