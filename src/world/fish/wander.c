/* Value noise in time, for wandering. */
#include "world/fish/wander.h"

Wander wander_create(Rng rng, float height)
{
    Wander wander = {.height = height, .rng = rng};
    wander.span = rng_between(&wander.rng, 1.2f, 2.6f);
    return wander;
}

void wander_advance(Wander *wander, float seconds)
{
    wander->elapsed += seconds;
    if (wander->elapsed >= wander->span) {
        wander->elapsed = 0;
        wander->span = rng_between(&wander->rng, 1, 4);
        wander->last_bend = wander->next_bend;
        wander->next_bend = rng_between(&wander->rng, -1, 1);
        wander->height = rng_between(&wander->rng, 0, 1);
    }
    wander->bend = mix(wander->last_bend, wander->next_bend, smoothstep(0, 1, wander->elapsed));
}
