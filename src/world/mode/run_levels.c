#include "world/mode/run_levels.h"

enum { MOST_PREY = 12, SHOAL_MATES = 3, STEEP_STEPS = 3 };

static const LevelFeature RUNGS[] = {
    FEATURE_NONE,      FEATURE_WARY_PREY, FEATURE_SHOAL,     FEATURE_ROCKS,     FEATURE_JELLYFISH,
    FEATURE_HOOK,      FEATURE_RIVAL,     FEATURE_HUNGER,    FEATURE_JELLYFISH, FEATURE_HUNGER,
    FEATURE_SPEED,     FEATURE_HUNGER,    FEATURE_JELLYFISH, FEATURE_HOOK,      FEATURE_HUNGER,
    FEATURE_JELLYFISH, FEATURE_HUNGER,    FEATURE_RIVAL,     FEATURE_HUNGER,    FEATURE_JELLYFISH,
    FEATURE_HUNGER,    FEATURE_HOOK,      FEATURE_HUNGER,    FEATURE_SPEED};

typedef struct {
    const char *brief, *full;
} TermEvent;

static const TermEvent FIRST_NEWS[] = {
    [FEATURE_NONE] = {"Eat every fish before you starve",
                      "Eat every fish before you starve. Quick catches multiply the score."},
    [FEATURE_WARY_PREY] = {"Warier fish: chase until they tire",
                           "Warier fish: they bolt, but they soon tire. Then lunge."},
    [FEATURE_SHOAL] = {"They shoal: herd them with your body",
                       "These fish shoal. They will not cross your body, so herd them with it."},
    [FEATURE_ROCKS] = {"Rocks: go round them, or over",
                       "Rocks: they do no harm, but you must go round them, or over."},
    [FEATURE_JELLYFISH] = {"Jellyfish sting, even your tail",
                           "Jellyfish sting, even your tail. A bright one is level with you."},
    [FEATURE_HOOK] = {"A hook: keep your head off the bait",
                      "A hook follows the fish. Keep your head away from the bait."},
    [FEATURE_RIVAL] = {"A rival steals your fish",
                       "A green rival steals your fish. The last one must be yours."},
    [FEATURE_SPEED] = {"Faster fish", "Faster fish: cut them off, or pin them against the glass."},
    [FEATURE_HUNGER] = {"Hunger comes sooner", "Hunger comes sooner, and a fish does less for it."},
};

static const char *const LATER_NEWS[COUNT_OF(FIRST_NEWS)] = {
    [FEATURE_JELLYFISH] = "More jellyfish", [FEATURE_HOOK] = "Another hook",
    [FEATURE_RIVAL] = "Another rival",      [FEATURE_SPEED] = "Faster fish still",
    [FEATURE_HUNGER] = "A little hungrier",
};

LevelFeature run_level_feature(int level)
{
    return level < COUNT_OF(RUNGS) ? RUNGS[level] : FEATURE_HUNGER;
}

int run_level_feature_count(LevelFeature rung, int level)
{
    int count = rung == FEATURE_HUNGER ? int_max(level + 1 - COUNT_OF(RUNGS), 0) : 0;
    for (int i = 0; i <= level && i < COUNT_OF(RUNGS); i++)
        count += RUNGS[i] == rung;
    return count;
}

const char *run_level_announcement(int level, bool brief)
{
    const LevelFeature rung = run_level_feature(level);
    if (run_level_feature_count(rung, level) > 1)
        return LATER_NEWS[rung];
    return brief ? FIRST_NEWS[rung].brief : FIRST_NEWS[rung].full;
}

static void dress_prey(Species *species, int level)
{
    const float haste = (float)run_level_feature_count(FEATURE_SPEED, level);
    const bool wary = run_level_feature_count(FEATURE_WARY_PREY, level) > 0;
    const bool shoaling = run_level_feature_count(FEATURE_SHOAL, level) > 0;
    species->wary |= wary;
    species->speed = float_min(species->speed * (1 + 0.25f * haste), 30);
    species->burst = float_min(species->burst * (wary ? 1.1f + 0.1f * haste : 0.65f), 40);
    species->alignment = species->cohesion = shoaling ? 0.8f : 0;
}

/* The share of the clock that is left. Its first steps are steep, and part the quick from the slow;
 * the rest are gentle, so that the quick go on for a good while. */
static float plenty_at(int level)
{
    const int steps = run_level_feature_count(FEATURE_HUNGER, level);
    const int steep = int_min(steps, STEEP_STEPS);
    return power(0.85f, (float)steep) * power(0.99f, (float)(steps - steep));
}

void run_level_configure(Scene *scene, int level)
{
    int room = MOST_PREY;
    int mates = SHOAL_MATES * run_level_feature_count(FEATURE_SHOAL, level);
    for (Species *species = scene->species; species < scene->species + scene->species_count;
         species++) {
        if (!species->prey || species->count == 0)
            continue;
        dress_prey(species, level);
        species->count = int_min(species->count + mates, room);
        room -= species->count;
        mates = 0;
    }
    if (run_level_feature_count(FEATURE_ROCKS, level) > 0) {
        scene->rock.count = int_max(scene->rock.count, int_min(scene->rock.count + 7, 20));
        scene->rock.size = float_max(scene->rock.size, 0.42f * scene->tank.size.y);
    }
    scene->eel.count = 1 + run_level_feature_count(FEATURE_RIVAL, level);
    const float plenty = plenty_at(level);
    scene->run.hunger = float_max(plenty * scene->run.hunger, 1);
    scene->run.meal *= power(plenty, 4);
}
