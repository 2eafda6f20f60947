/* world/coil/perks.h: the pearls that an eel chooses between tanks, and how they change the rules.
 */
#ifndef EELTANK_WORLD_COIL_PERKS_H
#define EELTANK_WORLD_COIL_PERKS_H
#include <stdbool.h>
#include <stdint.h>

/* Recordings store these values, so a new one goes at the end. */
typedef enum {
    PERK_LONG = 0,
    PERK_SWIFT,
    PERK_REACH,
    PERK_LURE,
    PERK_FANGS,
    PERK_ARMOR,
    PERK_GREED,
    PERK_FASTING,
    PERK_NIMBLE,
    PERK_SWARM,
    PERK_MIDAS,
    PERK_NETTLE,
    PERK_VENOM,
    PERK_JAWS,
    PERK_COUNT
} Perk;

typedef uint32_t Perks; /* A bit set: bit n is Perk n. */

/* Each member is a relative change to one rule: 0 is none, 0.5 is half as much again, and -1 is
 * nothing left. Those of several perks add up. */
typedef struct {
    float speed, turn;
    float longest;     /* The greatest length. */
    float hunger;      /* The length lost each second. */
    float closing_gap; /* How near the head must come to the body to close a loop. */
    float ball_range;  /* How near the head must be for a shoal to draw in. */
    float bite_range;
    float bite_growth, coil_growth;
    float bite_points, coil_points;
    float lunge_cost;
    float damage;            /* The length that a sting or a cut takes. */
    float shoal_size, quota; /* The fish in a new shoal, and those that a level asks for. */
    float hazard_points;     /* The bonus for coiling a jellyfish. */
    float stun;              /* How long a hunter lies stunned. */
    /* These two are not relative: they add to the numbers that a level keeps up. */
    int extra_gold, extra_jellyfish;
} CoilModifiers;

typedef struct {
    const char *name, *gain, *cost;
    CoilModifiers modifiers;
} PerkInfo;

extern const PerkInfo PERKS[PERK_COUNT];

static inline bool perks_have(Perks perks, Perk perk)
{
    return (perks >> perk & 1) != 0;
}

/* Returns the sum of the modifiers of the perks in the set. */
CoilModifiers perks_modifiers(Perks perks);

/* Applies a member of CoilModifiers to the value of its rule. */
static inline float modified(float value, float modifier)
{
    return modifier > -1 ? value * (1 + modifier) : 0;
}
#endif
