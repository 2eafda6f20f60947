/* world/race/pace.h: how a racer is faring: which of its traits are at work, and so how fast it is.
 *
 * It is all of the body and none of the mind, so a rider has the same gains and costs. */
#ifndef EELTANK_WORLD_RACE_PACE_H
#define EELTANK_WORLD_RACE_PACE_H
#include "world/world.h"

/* Each is the tick until which something lasts. */
typedef struct {
    int64_t helped[TRAIT_COUNT], hindered[TRAIT_COUNT];
    int64_t spent[TRAIT_COUNT]; /* it cannot be set off again */
} Spells;

typedef struct {
    Rng rng;
    float progress; /* along the track; the rules keep it up */
    float form;     /* multiplies its speed, and drifts toward `mood` */
    float mood;
    Rng moods;
    Spells spells;
} Fettle;

Fettle fettle_create(int32_t seed, int lane);
/* Once a tick, for the whole field. It sets each eel's traits at work, speed and breath. */
void fettle_step(Fettle field[RACERS], World *world);
#endif
