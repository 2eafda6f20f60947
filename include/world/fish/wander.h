/* world/fish/wander.h: the random input of the wander steering behaviour. It is value noise in
 * time: random knots a few seconds apart, with easing between them. */
#ifndef EELTANK_WORLD_FISH_WANDER_H
#define EELTANK_WORLD_FISH_WANDER_H
#include "base/rng.h"

typedef struct {
    float bend;   /* How the path curves, from -1 for the right to 1 for the left. */
    float height; /* The height to swim at, from 0 for the lowest to 1 for the highest. */
    float last_bend, next_bend;
    float elapsed, span; /* Seconds since the last knot, and from that to the next. */
    Rng rng;
} Wander;

/* Returns a wander that begins by going straight on. */
Wander wander_create(Rng rng, float height);
void wander_advance(Wander *wander, float seconds);
#endif
