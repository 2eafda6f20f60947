/* Holds the tables of what the levels of a run add, and applies them to the scene. Hazards have a
 * table of their own, in world/prop/hazards.c. */
#include "world/mode/run_levels.h"

#include "world/prop/hazard_types.h"

enum { MAX_PREY = 12, STEEP_STEPS = 3 };

/* A kind of prey is a change to the scene's prey species. A member that is zero changes nothing. */
typedef struct {
    LevelSchedule schedule;
    bool wary;
    float flocking; /* This is the weight of the boids' alignment and cohesion. The largest wins. */
    float burst;    /* This is a factor on the speed of escape. The largest wins. */
    /* Each time that the row is added, these add to the factors on speed, and to the count. */
    float speed_step, burst_step;
    int extra_fish;
} PreyChange;

/* clang-format off */
static const PreyChange PREY_KINDS[] = {
    {{.tanks = {1}, .brief = "Eat every fish before you starve",
      .full = "Eat every fish before you starve. Quick catches multiply the score."},
     .burst = 0.65f},
    {{.tanks = {2}, .brief = "Warier fish: chase until they tire",
      .full = "Warier fish: they bolt, but they soon tire. Then lunge."},
     .wary = true, .burst = 1.1f},
    {{.tanks = {3}, .brief = "They shoal: herd them with your body",
      .full = "These fish shoal. They will not cross your body, so herd them with it."},
     .flocking = 0.8f, .extra_fish = 3},
    {{.tanks = {11, 24}, .brief = "Faster fish", .again = "Faster fish still",
      .full = "Faster fish: cut them off, or pin them against the glass."},
     .speed_step = 0.25f, .burst_step = 0.1f},
};

static const LevelSchedule ROCKS = {
    .tanks = {4}, .brief = "Rocks: go round them, or over",
    .full = "Rocks: they do no harm, but you must go round them, or over."};
static const LevelSchedule RIVALS = {
    .tanks = {7, 18}, .brief = "A rival steals your fish", .again = "Another rival",
    .full = "A green rival steals your fish. The last one must be yours."};
/* Hunger grows without end, so that every run ends. */
static const LevelSchedule HUNGER = {
    .tanks = {8, 10, 12, 15, 17, 19, 21, 23}, .always_from = 25, .brief = "Hunger comes sooner",
    .again = "A little hungrier", .full = "Hunger comes sooner, and a fish does less for it."};
/* clang-format on */

/* Returns the candidate if the level adds it, unless `best` is added there too and is newer to the
 * player. Otherwise it returns `best`, which may be NULL. */
static const LevelSchedule *newer(const LevelSchedule *best, const LevelSchedule *candidate,
                                  int level)
{
    const int count = level_schedule_count(candidate, level);
    const bool added = count > level_schedule_count(candidate, level - 1);
    return added && (!best || count <= level_schedule_count(best, level)) ? candidate : best;
}

const char *run_level_announcement(int level, bool brief)
{
    const LevelSchedule *news =
        newer(newer(newer(NULL, &HUNGER, level), &RIVALS, level), &ROCKS, level);
    for (int i = 0; i < COUNT_OF(PREY_KINDS); i++)
        news = newer(news, &PREY_KINDS[i].schedule, level);
    for (PropKind kind = 0; kind < PROP_KIND_COUNT; kind++)
        news = newer(news, &HAZARD_TYPES[kind].schedule, level);
    if (!news)
        return "";
    return level_schedule_count(news, level) > 1 ? news->again : brief ? news->brief : news->full;
}

/* Returns the combined effect of all the kinds of prey that have been added by that level. */
static PreyChange prey_of_level(int level)
{
    PreyChange sum = {0};
    for (const PreyChange *kind = PREY_KINDS; kind < PREY_KINDS + COUNT_OF(PREY_KINDS); kind++) {
        const int times = level_schedule_count(&kind->schedule, level);
        if (times == 0)
            continue;
        sum.wary |= kind->wary;
        sum.flocking = float_max(sum.flocking, kind->flocking);
        sum.burst = float_max(sum.burst, kind->burst);
        sum.speed_step += kind->speed_step * (float)times;
        sum.burst_step += kind->burst_step * (float)times;
        sum.extra_fish += kind->extra_fish * times;
    }
    return sum;
}

/* Returns the factor on the hunger clock. Its first steps are steep, to part quick players from
 * slow ones; the rest are gentle, so that quick players last a good while. */
static float hunger_scale(int level)
{
    const int steps = level_schedule_count(&HUNGER, level);
    const int steep = int_min(steps, STEEP_STEPS);
    return power(0.85f, (float)steep) * power(0.99f, (float)(steps - steep));
}

void run_level_configure(Scene *scene, int level)
{
    int capacity = MAX_PREY;
    const PreyChange prey = prey_of_level(level);
    int extra = prey.extra_fish;
    for (Species *species = scene->species; species < scene->species + scene->species_count;
         species++) {
        if (!species->prey || species->count == 0)
            continue;
        species->wary |= prey.wary;
        species->speed = float_min(species->speed * (1 + prey.speed_step), 30);
        species->burst = float_min(species->burst * (prey.burst + prey.burst_step), 40);
        species->alignment = species->cohesion = prey.flocking;
        species->count = int_min(species->count + extra, capacity);
        capacity -= species->count;
        extra = 0;
    }
    if (level_schedule_count(&ROCKS, level) > 0) {
        scene->rock.count = int_max(scene->rock.count, int_min(scene->rock.count + 7, 20));
        scene->rock.size = float_max(scene->rock.size, 0.42f * scene->tank.size.y);
    }
    scene->eel.count = 1 + level_schedule_count(&RIVALS, level);
    const float scale = hunger_scale(level);
    scene->run.hunger = float_max(scale * scene->run.hunger, 1);
    scene->run.meal *= power(scale, 4);
}
