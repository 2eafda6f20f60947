/* The table of traits, and the odds that follow from it. */
#include "world/race/traits.h"

/* Each percent of time saved multiplies a racer's odds of winning by this. */
static const float ODDS_PER_PERCENT = 1.4f;

/* clang-format off */
const TraitInfo TRAITS[TRAIT_COUNT] = {
    {"eager",    3.3f, {1.28f, "fast start",    "flies from the start"},
                       {0.93f, "fades late",    "fades at the end"}},
    {"patient",  5.2f, {1.38f, "fast finish",   "storms home"},
                       {0.91f, "slow start",    "dawdles at the start"}},
    {"nimble",   5.5f, {1.27f, "bends",         "whips round the bends"},
                       {0.90f, "straights",     "plods on the straights"}},
    {"headlong", 4.5f, {1.30f, "straights",     "tears down the straights"},
                       {0.94f, "bends",         "swings wide on the bends"}},
    {"sly",      3.9f, {1.14f, "in a wake",     "rides a rival's wake"},
                       {0.92f, "in the lead",   "idles in the lead"}},
    {"burly",    3.0f, {1.40f, "barges",        "barges rivals aside"},
                       {0.92f, "uphill",        "labours uphill"}},
    {"greedy",   3.8f, {1.50f, "eats, spurts",  "gulps a fish and spurts"},
                       {0.86f, "then too full", "is too full to hurry"}},
    {"fiery",    1.7f, {1.00f, "lunges often",  "lunges again and again"},
                       {0.90f, "stitches",      "gets a stitch"}},
    {"timid",    2.3f, {1.20f, "when chased",   "bolts when chased"},
                       {0.60f, "fears crabs",   "shies at a crab"}},
};
/* clang-format on */

Traits traits_with_active(Traits traits, Traits helping, Traits hindering)
{
    const Traits held = traits_held(traits);
    return held | (held & helping) << TRAIT_SET_BITS | (held & hindering) << 2 * TRAIT_SET_BITS;
}

int traits_count(Traits traits)
{
    int count = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        count += traits_have(traits, trait);
    return count;
}

float traits_speed_factor(Traits traits)
{
    float pace = 1;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        pace *= traits_help(traits, trait) ? TRAITS[trait].gain.pace : 1;
        pace *= traits_hinder(traits, trait) ? TRAITS[trait].cost.pace : 1;
    }
    return pace;
}

static bool has_opposites(Traits traits)
{
    return (traits_have(traits, TRAIT_EAGER) && traits_have(traits, TRAIT_PATIENT)) ||
           (traits_have(traits, TRAIT_NIMBLE) && traits_have(traits, TRAIT_HEADLONG));
}

Traits traits_random(Rng *rng)
{
    Traits traits = 0;
    while (traits_count(traits) < MAX_TRAITS) {
        const Traits more = traits | traits_of((Trait)(rng_next(rng) % TRAIT_COUNT));
        traits = has_opposites(more) ? traits : more;
    }
    return traits;
}

static float strength_of(Traits traits)
{
    float time_saved = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        time_saved += traits_have(traits, trait) ? TRAITS[trait].time_saved : 0;
    return power(ODDS_PER_PERCENT, time_saved);
}

/* The Bradley-Terry model: a racer's chance is its strength over the sum of all strengths. */
float traits_win_chance(const Traits field[], int count, int which)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += strength_of(field[i]);
    return strength_of(field[which]) / total;
}
