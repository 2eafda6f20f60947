/* world/race/pace.h: works out which of a racer's traits are active, and from them its speed.
 *
 * It does no steering, so a player who rides an eel has the same gains and costs as the AI. */
#ifndef EELTANK_WORLD_RACE_PACE_H
#define EELTANK_WORLD_RACE_PACE_H
#include "world/world.h"

/* For each trait, the ticks at which its gain, its cost and its cooldown end. */
typedef struct {
    int64_t helped[TRAIT_COUNT], hindered[TRAIT_COUNT];
    int64_t cooldown[TRAIT_COUNT]; /* The trait cannot trigger again before this tick. */
} TraitTimers;

typedef struct {
    Rng rng;
    float progress; /* The distance along the track, which race.c updates. */
    float form;     /* A random speed factor near 1, which drifts toward `target_form`. */
    float target_form;
    Rng form_rng;
    TraitTimers timers;
} RacerPace;

RacerPace pace_create(int32_t seed, int lane);
/* Sets every racer's active traits, speed, turn rate and stamina. Call it once in each tick. */
void pace_step(RacerPace field[RACER_COUNT], World *world);
#endif
