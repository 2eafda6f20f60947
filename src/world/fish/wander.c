#include "world/fish/wander.h"

Wander wander_create(Rng rng, float height)
{
    Wander whim = {.height = height, .rng = rng};
    whim.span = rng_between(&whim.rng, 1.2f, 2.6f);
    return whim;
}

void wander_advance(Wander *whim, float seconds)
{
    whim->elapsed += seconds;
    if (whim->elapsed >= whim->span) {
        whim->elapsed = 0;
        whim->span = rng_between(&whim->rng, 1, 4);
        whim->last_bend = whim->next_bend;
        whim->next_bend = rng_between(&whim->rng, -1, 1);
        whim->height = rng_between(&whim->rng, 0, 1);
    }
    whim->bend = mix(whim->last_bend, whim->next_bend, smoothstep(0, 1, whim->elapsed));
}
