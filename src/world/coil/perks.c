/* The table of perks. */
#include "world/coil/perks.h"

/* clang-format off */
const PerkInfo PERKS[PERK_COUNT] = {
    [PERK_LONG] = {"Serpent", "grow longer", "hungrier", {.longest = 0.4f, .hunger = 0.15f}},
    [PERK_SWIFT] = {"Swift", "swim faster", "hungrier", {.speed = 0.2f, .turn = 0.2f, .hunger = 0.2f}},
    [PERK_REACH] = {"Reach", "loops close sooner", "fewer points", {.closing_gap = 0.4f, .coil_points = -0.2f}},
    [PERK_LURE] = {"Lure", "shoals ball from afar", "weaker bite", {.ball_range = 0.6f, .bite_growth = -0.5f}},
    [PERK_FANGS] = {"Fangs", "bites feed double", "coils feed less", {.bite_growth = 1, .coil_growth = -0.25f}},
    [PERK_ARMOR] = {"Armor", "stings take half", "slower", {.damage = -0.5f, .speed = -0.1f}},
    [PERK_GREED] = {"Greed", "more points", "stings take more", {.coil_points = 0.5f, .damage = 0.4f}},
    [PERK_FASTING] = {"Fasting", "less hunger", "shorter", {.hunger = -0.3f, .longest = -0.25f}},
    [PERK_NIMBLE] = {"Dart", "free lunges", "wider turns", {.lunge_cost = -1, .turn = -0.15f}},
};
/* clang-format on */

CoilModifiers perks_modifiers(Perks perks)
{
    CoilModifiers sum = {0};
    for (Perk perk = 0; perk < PERK_COUNT; perk++) {
        if (!perks_have(perks, perk))
            continue;
        const CoilModifiers *one = &PERKS[perk].modifiers;
        sum.speed += one->speed;
        sum.turn += one->turn;
        sum.longest += one->longest;
        sum.hunger += one->hunger;
        sum.closing_gap += one->closing_gap;
        sum.ball_range += one->ball_range;
        sum.bite_range += one->bite_range;
        sum.bite_growth += one->bite_growth;
        sum.coil_growth += one->coil_growth;
        sum.bite_points += one->bite_points;
        sum.coil_points += one->coil_points;
        sum.lunge_cost += one->lunge_cost;
        sum.damage += one->damage;
    }
    return sum;
}
