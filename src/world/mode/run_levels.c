/* The table of what each level of a run adds, and how each feature changes the scene. */
#include "world/mode/run_levels.h"

enum { MAX_PREY = 12, EXTRA_SHOAL_PREY = 3, STEEP_STEPS = 3 };

static const LevelFeature LEVEL_FEATURES[] = {
    FEATURE_NONE,      FEATURE_WARY_PREY, FEATURE_SHOAL,     FEATURE_ROCKS,     FEATURE_JELLYFISH,
    FEATURE_HOOK,      FEATURE_RIVAL,     FEATURE_HUNGER,    FEATURE_JELLYFISH, FEATURE_HUNGER,
    FEATURE_SPEED,     FEATURE_HUNGER,    FEATURE_JELLYFISH, FEATURE_HOOK,      FEATURE_HUNGER,
    FEATURE_JELLYFISH, FEATURE_HUNGER,    FEATURE_RIVAL,     FEATURE_HUNGER,    FEATURE_JELLYFISH,
    FEATURE_HUNGER,    FEATURE_HOOK,      FEATURE_HUNGER,    FEATURE_SPEED};

typedef struct {
    const char *brief, *full;
} Announcement;

static const Announcement FIRST_ANNOUNCEMENTS[] = {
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

static const char *const REPEAT_ANNOUNCEMENTS[COUNT_OF(FIRST_ANNOUNCEMENTS)] = {
    [FEATURE_JELLYFISH] = "More jellyfish", [FEATURE_HOOK] = "Another hook",
    [FEATURE_RIVAL] = "Another rival",      [FEATURE_SPEED] = "Faster fish still",
    [FEATURE_HUNGER] = "A little hungrier",
};

LevelFeature run_level_feature(int level)
{
    return level < COUNT_OF(LEVEL_FEATURES) ? LEVEL_FEATURES[level] : FEATURE_HUNGER;
}

int run_level_feature_count(LevelFeature feature, int level)
{
    int count = feature == FEATURE_HUNGER ? int_max(level + 1 - COUNT_OF(LEVEL_FEATURES), 0) : 0;
    for (int i = 0; i <= level && i < COUNT_OF(LEVEL_FEATURES); i++)
        count += LEVEL_FEATURES[i] == feature;
    return count;
}

const char *run_level_announcement(int level, bool brief)
{
    const LevelFeature feature = run_level_feature(level);
    if (run_level_feature_count(feature, level) > 1)
        return REPEAT_ANNOUNCEMENTS[feature];
    return brief ? FIRST_ANNOUNCEMENTS[feature].brief : FIRST_ANNOUNCEMENTS[feature].full;
}

static void configure_prey(Species *species, int level)
{
    const float speed_steps = (float)run_level_feature_count(FEATURE_SPEED, level);
    const bool wary = run_level_feature_count(FEATURE_WARY_PREY, level) > 0;
    const bool shoaling = run_level_feature_count(FEATURE_SHOAL, level) > 0;
    species->wary |= wary;
    species->speed = float_min(species->speed * (1 + 0.25f * speed_steps), 30);
    species->burst = float_min(species->burst * (wary ? 1.1f + 0.1f * speed_steps : 0.65f), 40);
    species->alignment = species->cohesion = shoaling ? 0.8f : 0;
}

/* Returns the factor on the hunger clock. Its first steps are steep, to part quick players from
 * slow ones; the rest are gentle, so that quick players last a good while. */
static float hunger_scale(int level)
{
    const int steps = run_level_feature_count(FEATURE_HUNGER, level);
    const int steep = int_min(steps, STEEP_STEPS);
    return power(0.85f, (float)steep) * power(0.99f, (float)(steps - steep));
}

void run_level_configure(Scene *scene, int level)
{
    int capacity = MAX_PREY;
    int extra = EXTRA_SHOAL_PREY * run_level_feature_count(FEATURE_SHOAL, level);
    for (Species *species = scene->species; species < scene->species + scene->species_count;
         species++) {
        if (!species->prey || species->count == 0)
            continue;
        configure_prey(species, level);
        species->count = int_min(species->count + extra, capacity);
        capacity -= species->count;
        extra = 0;
    }
    if (run_level_feature_count(FEATURE_ROCKS, level) > 0) {
        scene->rock.count = int_max(scene->rock.count, int_min(scene->rock.count + 7, 20));
        scene->rock.size = float_max(scene->rock.size, 0.42f * scene->tank.size.y);
    }
    scene->eel.count = 1 + run_level_feature_count(FEATURE_RIVAL, level);
    const float scale = hunger_scale(level);
    scene->run.hunger = float_max(scale * scene->run.hunger, 1);
    scene->run.meal *= power(scale, 4);
}
