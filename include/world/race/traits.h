/* world/race/traits.h: the traits that make racers differ. Each trait has a gain and a cost. */
#ifndef EELTANK_WORLD_RACE_TRAITS_H
#define EELTANK_WORLD_RACE_TRAITS_H
#include <stdbool.h>

#include "base/rng.h"

/* Recordings store these values, so none may change. */
typedef enum {
    TRAIT_EAGER = 0,
    TRAIT_PATIENT = 1,
    TRAIT_NIMBLE = 2,
    TRAIT_HEADLONG = 3,
    TRAIT_SLY = 4,
    TRAIT_BURLY = 5,
    TRAIT_GREEDY = 6,
    TRAIT_FIERY = 7,
    TRAIT_TIMID = 8,
    TRAIT_COUNT
} Trait;

enum { MAX_TRAITS = 3 };

/* Three bit sets of TRAIT_SET_BITS each: the traits that a racer has and, while it races, those
 * that are helping it and those that are hindering it. Recordings have a layout of their own. */
typedef uint64_t Traits;
enum { TRAIT_SET_BITS = 21 };
_Static_assert((int)TRAIT_COUNT <= TRAIT_SET_BITS, "the three sets of traits share one word");

typedef struct {
    float pace;             /* The factor on the racer's speed while the effect is active. */
    const char *label;      /* A description of at most 13 characters. */
    const char *commentary; /* A phrase to follow a racer's name. */
} TraitEffect;

typedef struct {
    const char *name;
    /* The percentage of a race's time that the trait saves, as bench-race measures it. */
    float time_saved;
    TraitEffect gain, cost;
} TraitInfo;

extern const TraitInfo TRAITS[TRAIT_COUNT];

/* Returns the set that holds only that trait. */
static inline Traits traits_of(Trait trait)
{
    return (Traits)1 << trait;
}

static inline bool traits_have(Traits traits, Trait trait)
{
    return traits >> trait & 1;
}

static inline bool traits_help(Traits traits, Trait trait)
{
    return traits_have(traits >> TRAIT_SET_BITS, trait);
}

static inline bool traits_hinder(Traits traits, Trait trait)
{
    return traits_have(traits >> 2 * TRAIT_SET_BITS, trait);
}

/* Returns the traits that the racer has, without the sets of active ones. */
static inline Traits traits_held(Traits traits)
{
    return traits & (traits_of(TRAIT_COUNT) - 1);
}

/* Returns the held traits, with those in `helping` and in `hindering` marked as active. */
Traits traits_with_active(Traits traits, Traits helping, Traits hindering);
int traits_count(Traits traits);
/* Returns the product of the speed factors of the active gains and costs. */
float traits_speed_factor(Traits traits);
/* Draws MAX_TRAITS traits, of which none is the opposite of another. */
Traits traits_random(Rng *rng);
/* Returns the probability that field[which] wins, judged by traits alone. */
float traits_win_chance(const Traits field[], int count, int which);
#endif
