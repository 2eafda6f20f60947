/* The table of perks. */
#include "world/coil/perks.h"

/* clang-format off */
const PerkInfo PERKS[PERK_COUNT] = {
    [PERK_LONG] =    {"Serpent", "grow a third longer", "hunger comes faster",
                      {.longest = 0.35f, .hunger = 0.12f}},
    [PERK_SWIFT] =   {"Swift", "swim a fifth faster", "hunger comes faster",
                      {.speed = 0.2f, .turn = 0.2f, .hunger = 0.15f}},
    [PERK_REACH] =   {"Lasso", "loops close from afar", "coils score less",
                      {.closing_gap = 0.35f, .coil_points = -0.15f}},
    [PERK_LURE] =    {"Lure", "shoals ball from afar", "bites feed less",
                      {.ball_range = 0.6f, .bite_growth = -0.3f}},
    [PERK_FANGS] =   {"Fangs", "bites feed double", "coils feed less",
                      {.bite_growth = 1, .bite_points = 1, .coil_growth = -0.2f}},
    [PERK_ARMOR] =   {"Armor", "wounds take half", "swim slower",
                      {.damage = -0.5f, .speed = -0.1f}},
    [PERK_GREED] =   {"Greed", "coils score half more", "wounds cut deeper",
                      {.coil_points = 0.5f, .damage = 0.3f}},
    [PERK_FASTING] = {"Fasting", "hunger comes slower", "cannot grow as long",
                      {.hunger = -0.3f, .longest = -0.2f}},
    [PERK_NIMBLE] =  {"Dart", "lunges are free", "turns are wider",
                      {.lunge_cost = -1, .turn = -0.15f}},
    [PERK_SWARM] =   {"Swarm", "shoals are bigger", "tanks ask for more",
                      {.shoal_size = 0.2f, .quota = 0.35f}},
    [PERK_MIDAS] =   {"Midas", "gold fish in every tank", "shoals are smaller",
                      {.extra_gold = 1, .shoal_size = -0.2f}},
    [PERK_NETTLE] =  {"Nettle", "jellyfish score triple", "two more jellyfish",
                      {.hazard_points = 2, .extra_jellyfish = 2}},
    [PERK_VENOM] =   {"Venom", "hunters stay stunned", "lunges cost double",
                      {.stun = 0.7f, .lunge_cost = 1}},
    [PERK_JAWS] =    {"Jaws", "bite from afar", "loops must close tight",
                      {.bite_range = 0.6f, .closing_gap = -0.15f}},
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
        sum.shoal_size += one->shoal_size;
        sum.quota += one->quota;
        sum.hazard_points += one->hazard_points;
        sum.stun += one->stun;
        sum.extra_gold += one->extra_gold;
        sum.extra_jellyfish += one->extra_jellyfish;
    }
    return sum;
}
