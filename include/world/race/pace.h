/* world/race/pace.h: how a racer is faring: which of its traits are at work, and so how fast it is.
 *
 * It is all of the body and none of the mind, so a rider has the same gains and costs. */
#ifndef EELTANK_WORLD_RACE_PACE_H
#define EELTANK_WORLD_RACE_PACE_H
#include "world/world.h"

/* Each is the tick until which something lasts. */
typedef struct {
    int64_t helped[TRAIT_COUNT], hindered[TRAIT_COUNT];
    int64_t cooldown[TRAIT_COUNT]; /* it cannot be set off again */
} TraitTimers;

typedef struct {
    Rng rng;
    float progress; /* along the track; the rules keep it up */
    float form;     /* multiplies its speed, and drifts toward `mood` */
    float target_form;
    Rng form_rng;
    TraitTimers timers;
} RacerPace;

RacerPace pace_create(int32_t seed, int lane);
/* Once a tick, for the whole field. It sets each eel's traits at work, speed and breath. */
void pace_step(RacerPace field[RACER_COUNT], World *world);
#endif
