/* bench-race [SEEDS [SETTING]...]: whether races are fair, and whether traits tell.
 *
 * Each seed is raced as it is dealt, and then once more without each trait of one of its racers.
 * It fails if a racer is slow, a lane favoured, a trait idle, or the favourite no guide or sure. */
#include <stdio.h>

#include "base/error.h"
#include "format/scene/load.h"
#include "format/text/field.h"
#include "world/game.h"

static ModelStore model_store;

enum { TIME_LIMIT = 180 * TICK_RATE, BANDS = 4 };

typedef struct {
    Traits traits[RACER_COUNT];
    double seconds[RACER_COUNT];
    int winner;
} Result;

typedef struct {
    int count;
    double sum, squares;
} Sample;

typedef struct {
    int races, wins[RACER_COUNT], favourite_wins;
    double slowest;
    Sample winning_time, margin, saved[TRAIT_COUNT];
    Sample promised[BANDS], won[BANDS]; /* by the chance that the odds give */
} Survey;

static void note(Sample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

static double mean_of(const Sample *sample)
{
    return sample->sum / int_max(sample->count, 1);
}

static double standard_error_of(const Sample *sample)
{
    const double spread = sample->squares - sample->sum * mean_of(sample);
    return sample->count > 1 ? sqrt(spread / (sample->count - 1) / sample->count) : HUGE_VAL;
}

static Result run(const Scene *scene, int32_t seed)
{
    Game *game = game_create(scene, seed);
    while (game->current.match.state == STATE_PLAYING &&
           game->current.match.ticks_played <= TIME_LIMIT)
        game_step_to(game, (double)(game->current.tick + 1));
    Result result = {0};
    for (int i = 0; i < RACER_COUNT; i++) {
        const EelPose *eel = &game->current.eels.items[i];
        result.traits[i] = traits_held(eel->traits);
        result.seconds[i] = eel->finish_ticks ? (double)eel->finish_ticks / TICK_RATE : HUGE_VAL;
        result.winner = eel->place == 1 ? i : result.winner;
    }
    game_destroy(game);
    return result;
}

static void count_race(Survey *survey, const Result *result)
{
    int favourite = 0;
    double second = HUGE_VAL;
    for (int i = 0; i < RACER_COUNT; i++) {
        const float chance = traits_win_chance(result->traits, RACER_COUNT, i);
        const int band = int_min((int)(chance / 0.15f), BANDS - 1);
        note(&survey->promised[band], (double)chance);
        note(&survey->won[band], i == result->winner);
        favourite =
            chance > traits_win_chance(result->traits, RACER_COUNT, favourite) ? i : favourite;
        second = i == result->winner ? second : fmin(second, result->seconds[i]);
        survey->slowest = fmax(survey->slowest, result->seconds[i]);
    }
    survey->races++;
    survey->wins[result->winner]++;
    survey->favourite_wins += favourite == result->winner;
    note(&survey->winning_time, result->seconds[result->winner]);
    note(&survey->margin, second - result->seconds[result->winner]);
}

static void weigh_traits(Survey *survey, Scene *scene, int32_t seed, const Result *with)
{
    const int lane = seed % RACER_COUNT;
    const RaceEntrant entrant = scene->race.lanes[lane];
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!traits_have(with->traits[lane], trait))
            continue;
        scene->race.lanes[lane] = (RaceEntrant){true, with->traits[lane] & ~traits_of(trait)};
        const Result without = run(scene, seed);
        note(&survey->saved[trait], 100 * (1 - with->seconds[lane] / without.seconds[lane]));
        survey->slowest = fmax(survey->slowest, without.seconds[lane]);
    }
    scene->race.lanes[lane] = entrant;
}

static bool report_races(const Survey *survey)
{
    bool sound = survey->slowest <= 180;
    printf("%d races: won in %.1f s by %.1f s on average; the slowest finish took %.1f s.\n",
           survey->races, mean_of(&survey->winning_time), mean_of(&survey->margin),
           survey->slowest);
    printf("Wins by lane:");
    for (int i = 0; i < RACER_COUNT; i++) {
        printf(" %.1f%%", 100.0 * survey->wins[i] / survey->races);
        sound &= survey->wins[i] <= 0.35 * survey->races;
    }
    const double share = (double)survey->favourite_wins / survey->races;
    const double error = sqrt(0.25 * 0.75 / survey->races);
    printf("\nThe favourite won %.1f%%; chance would give 25%% +- %.1f.\n", 100 * share,
           100 * error);
    for (int i = 0; i < BANDS; i++)
        printf("  Of %3d given about %2.0f%% by the odds, %2.0f%% won.\n", survey->won[i].count,
               100 * mean_of(&survey->promised[i]), 100 * mean_of(&survey->won[i]));
    return sound && share > 0.25 + 2 * error && share < 0.8;
}

static bool report_traits(const Survey *survey)
{
    bool telling = true;
    printf("%-10s %6s %13s %10s %16s\n", "Trait", "pairs", "% time saved", "std error",
           "the odds assume");
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const Sample *saved = &survey->saved[trait];
        printf("%-10s %6d %13.2f %10.2f %16.1f\n", TRAITS[trait].name, saved->count, mean_of(saved),
               standard_error_of(saved), (double)TRAITS[trait].time_saved);
        telling &= fabs(mean_of(saved)) > 3 * standard_error_of(saved);
    }
    return telling;
}

int main(int count, const char *arguments[])
{
    int seeds = 200;
    Scene scene;
    Error error;
    if ((count > 1 &&
         !field_int(&(Field){.name = "SEEDS", .text = arguments[1]}, 1, 100000, &seeds, &error)) ||
        !scene_load(&scene, &model_store, "race", &error) ||
        !scene_override(&scene, &model_store, arguments + int_min(count, 2), int_max(count - 2, 0),
                        &error)) {
        report(&error);
        return EXIT_FAILURE;
    }
    Survey survey = {0};
    for (int32_t seed = 1; seed <= seeds; seed++) {
        const Result result = run(&scene, seed);
        count_race(&survey, &result);
        weigh_traits(&survey, &scene, seed, &result);
    }
    model_store_release(&model_store);
    const bool fair = report_races(&survey);
    return report_traits(&survey) && fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
