/* world/fish/wander.h: a swimmer's fancy. It is value noise in time: random knots a few seconds
 * apart, with easing between them. */
#ifndef EELTANK_WORLD_FISH_WANDER_H
#define EELTANK_WORLD_FISH_WANDER_H
#include "base/rng.h"

typedef struct {
    float bend;   /* of its path, from -1 for the right to 1 for the left */
    float height; /* to swim at, from 0 for the lowest that it likes to 1 for the highest */
    float last_bend, next_bend;
    float elapsed, span; /* seconds since the last knot, and from that to the next */
    Rng rng;
} Wander;

/* It begins by going straight on. */
Wander wander_create(Rng rng, float height);
void wander_advance(Wander *whim, float seconds);
#endif
