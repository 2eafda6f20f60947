/* world/traits.h: what sets one racer apart from another. Each trait has a gain and a cost. */
#ifndef EELTANK_WORLD_TRAITS_H
#define EELTANK_WORLD_TRAITS_H
#include <stdbool.h>

#include "base/rng.h"

#define TRAIT_NAMES "eager|patient|nimble|headlong|sly|burly|greedy|fiery|timid"
typedef enum {
    TRAIT_EAGER,
    TRAIT_PATIENT,
    TRAIT_NIMBLE,
    TRAIT_HEADLONG,
    TRAIT_SLY,
    TRAIT_BURLY,
    TRAIT_GREEDY,
    TRAIT_FIERY,
    TRAIT_TIMID,
    TRAIT_COUNT
} Trait;

enum { MOST_TRAITS = 3 };

/* A bit for each that a racer has. While it races, there are TRAIT_COUNT more for those that are
 * helping it, and as many again for those that are hindering it. */
typedef uint32_t Traits;

typedef struct {
    float pace;        /* multiplies the racer's speed while it lasts */
    const char *brief; /* in up to 13 letters */
    const char *deed;  /* to follow a racer's name */
} TraitEffect;

typedef struct {
    const char *name;
    float worth; /* the percentage of a race's time that it saves, as bench-race measures it */
    TraitEffect gain, cost;
} TraitFacts;

extern const TraitFacts TRAITS[TRAIT_COUNT];

static inline Traits traits_of(Trait trait)
{
    return 1u << trait;
}

static inline bool traits_have(Traits traits, Trait trait)
{
    return traits >> trait & 1;
}

static inline bool traits_help(Traits traits, Trait trait)
{
    return traits_have(traits >> TRAIT_COUNT, trait);
}

static inline bool traits_hinder(Traits traits, Trait trait)
{
    return traits_have(traits >> 2 * TRAIT_COUNT, trait);
}

/* Just those that it has. */
static inline Traits traits_held(Traits traits)
{
    return traits & (traits_of(TRAIT_COUNT) - 1);
}

/* The same, with those of them at work that are in `helping` and `hindering`. */
Traits traits_at_work(Traits traits, Traits helping, Traits hindering);
int traits_count(Traits traits);
/* What those at work multiply its speed by. */
float traits_pace(Traits traits);
/* MOST_TRAITS of them, of which none undoes another. */
Traits traits_deal(Rng *rng);
/* How likely one of a field is to win, by traits alone. */
float traits_chance(const Traits field[], int count, int which);
#endif
