#include "world/mode/run_levels.h"

enum { MOST_PREY = 12, SHOAL_MATES = 3, STEEP_STEPS = 3 };

static const Rung RUNGS[] = {
    RUNG_FIRST,     RUNG_WARINESS,  RUNG_SHOAL,     RUNG_ROCKS,     RUNG_JELLYFISH, RUNG_HOOK,
    RUNG_RIVAL,     RUNG_HUNGER,    RUNG_JELLYFISH, RUNG_HUNGER,    RUNG_SPEED,     RUNG_HUNGER,
    RUNG_JELLYFISH, RUNG_HOOK,      RUNG_HUNGER,    RUNG_JELLYFISH, RUNG_HUNGER,    RUNG_RIVAL,
    RUNG_HUNGER,    RUNG_JELLYFISH, RUNG_HUNGER,    RUNG_HOOK,      RUNG_HUNGER,    RUNG_SPEED};

typedef struct {
    const char *brief, *full;
} News;

static const News FIRST_NEWS[] = {
    [RUNG_FIRST] = {"Eat every fish before you starve",
                    "Eat every fish before you starve. Quick catches multiply the score."},
    [RUNG_WARINESS] = {"Warier fish: chase until they tire",
                       "Warier fish: they bolt, but they soon tire. Then lunge."},
    [RUNG_SHOAL] = {"They shoal: herd them with your body",
                    "These fish shoal. They will not cross your body, so herd them with it."},
    [RUNG_ROCKS] = {"Rocks: go round them, or over",
                    "Rocks: they do no harm, but you must go round them, or over."},
    [RUNG_JELLYFISH] = {"Jellyfish sting, even your tail",
                        "Jellyfish sting, even your tail. A bright one is level with you."},
    [RUNG_HOOK] = {"A hook: keep your head off the bait",
                   "A hook follows the fish. Keep your head away from the bait."},
    [RUNG_RIVAL] = {"A rival steals your fish",
                    "A green rival steals your fish. The last one must be yours."},
    [RUNG_SPEED] = {"Faster fish", "Faster fish: cut them off, or pin them against the glass."},
    [RUNG_HUNGER] = {"Hunger comes sooner", "Hunger comes sooner, and a fish does less for it."},
};

static const char *const LATER_NEWS[COUNT_OF(FIRST_NEWS)] = {
    [RUNG_JELLYFISH] = "More jellyfish", [RUNG_HOOK] = "Another hook",
    [RUNG_RIVAL] = "Another rival",      [RUNG_SPEED] = "Faster fish still",
    [RUNG_HUNGER] = "A little hungrier",
};

Rung ladder_rung(int level)
{
    return level < COUNT_OF(RUNGS) ? RUNGS[level] : RUNG_HUNGER;
}

int ladder_count(Rung rung, int level)
{
    int count = rung == RUNG_HUNGER ? int_max(level + 1 - COUNT_OF(RUNGS), 0) : 0;
    for (int i = 0; i <= level && i < COUNT_OF(RUNGS); i++)
        count += RUNGS[i] == rung;
    return count;
}

const char *ladder_news(int level, bool brief)
{
    const Rung rung = ladder_rung(level);
    if (ladder_count(rung, level) > 1)
        return LATER_NEWS[rung];
    return brief ? FIRST_NEWS[rung].brief : FIRST_NEWS[rung].full;
}

static void dress_prey(Species *species, int level)
{
    const float haste = (float)ladder_count(RUNG_SPEED, level);
    const bool wary = ladder_count(RUNG_WARINESS, level) > 0;
    const bool shoaling = ladder_count(RUNG_SHOAL, level) > 0;
    species->wary |= wary;
    species->speed = lesser(species->speed * (1 + 0.25f * haste), 30);
    species->burst = lesser(species->burst * (wary ? 1.1f + 0.1f * haste : 0.65f), 40);
    species->alignment = species->cohesion = shoaling ? 0.8f : 0;
}

/* The share of the clock that is left. Its first steps are steep, and part the quick from the slow;
 * the rest are gentle, so that the quick go on for a good while. */
static float plenty_at(int level)
{
    const int steps = ladder_count(RUNG_HUNGER, level);
    const int steep = int_min(steps, STEEP_STEPS);
    return power(0.85f, (float)steep) * power(0.99f, (float)(steps - steep));
}

void ladder_dress(Scene *scene, int level)
{
    int room = MOST_PREY;
    int mates = SHOAL_MATES * ladder_count(RUNG_SHOAL, level);
    for (Species *species = scene->species; species < scene->species + scene->species_count;
         species++) {
        if (!species->prey || species->count == 0)
            continue;
        dress_prey(species, level);
        species->count = int_min(species->count + mates, room);
        room -= species->count;
        mates = 0;
    }
    if (ladder_count(RUNG_ROCKS, level) > 0) {
        scene->rock.count = int_max(scene->rock.count, int_min(scene->rock.count + 7, 20));
        scene->rock.size = greater(scene->rock.size, 0.42f * scene->tank.size.y);
    }
    scene->eel.count = 1 + ladder_count(RUNG_RIVAL, level);
    const float plenty = plenty_at(level);
    scene->run.hunger = greater(plenty * scene->run.hunger, 1);
    scene->run.meal *= power(plenty, 4);
}
