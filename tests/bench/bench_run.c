/* bench-run [FIRST-LAST] [BOT...]: plays runs with bots that tap keys, and prints each measure of
 * the game's balance beside its target.
 *
 * The default seeds, 1001-1040, are held out: tune on 1-20. A BOT is a name from the table below,
 * or "classic" or "pearls". With none named, all play. */
#include <stdio.h>
#include <string.h>

#include "../support/key_bot.h"
#include "base/workers.h"
#include "format/scene/load.h"
#include "world/coil/coil.h"
#include "world/game.h"

enum { MAX_SEEDS = 200, LONGEST_TICKS = 30 * 60 * TICK_RATE, CLASSIC_TICKS = 120 * TICK_RATE };
enum { FIRST_HUNTER_TANK = 4 };

typedef enum {
    COILER,
    SLOPPY,
    CHASER,
    NO_GROWTH,
    ONE_LANE,
    NO_DODGING,
    SPAMMER,
    HOLDS_A,
    HOLDS_ARROW,
    MASHER,
    NO_KEYS,
    AUTOPILOT,
    BOT_COUNT
} BotId;

#define SHARP .taps = 4, .delay = 0.25f, .error = 0.7f

static const struct {
    const char *name;
    BotProfile profile;
} BOTS[BOT_COUNT] = {
    [COILER] = {"coiler", {SHARP}},
    [SLOPPY] = {"sloppy", {.taps = 2.5f, .delay = 0.35f, .error = 1.5f}},
    [CHASER] = {"chaser", {SHARP, .chases = true}},
    [NO_GROWTH] = {"no-growth", {SHARP}},
    [ONE_LANE] = {"one-lane", {SHARP, .ignores_lanes = true}},
    [NO_DODGING] = {"no-dodging", {SHARP, .never_dodges = true}},
    [SPAMMER] = {"spammer", {SHARP, .habit = BOT_SPAMS_LUNGE}},
    [HOLDS_A] = {"holds-a", {.habit = BOT_HOLDS_KEY, .held_key = ACTION_LEFT}},
    [HOLDS_ARROW] = {"holds-arrow", {.habit = BOT_HOLDS_KEY, .held_key = ACTION_GO_RIGHT}},
    [MASHER] = {"masher", {.habit = BOT_MASHES, .taps = 8}},
    [NO_KEYS] = {"no-keys", {.habit = BOT_IDLE}},
    [AUTOPILOT] = {"autopilot", {.habit = BOT_IDLE}},
};

typedef enum {
    SCORE,
    MINUTES,
    TANK,
    WON,
    TAPS,
    COILS,
    CAUGHT,
    BITES,
    STINGS,
    MAULINGS,
    MEASURE_COUNT
} Measure;

/* Each measure for each seed. */
typedef struct {
    double of[MEASURE_COUNT][MAX_SEEDS];
    bool played;
} Results;

typedef struct {
    Scene classic;
    int first_seed, seeds;
    Results bots[BOT_COUNT], pearls[PERK_COUNT];
} Bench;

static void count_events(const Snapshot *now, Results *results, int index)
{
    for (int i = 0; i < now->events.count; i++) {
        const Event *event = &now->events.items[i];
        if (event->tick != now->tick || event->eel != 0)
            continue;
        results->of[COILS][index] += event->kind == EVENT_COIL;
        results->of[CAUGHT][index] += event->kind == EVENT_COIL ? event->count : 0;
        results->of[BITES][index] += event->kind == EVENT_BITE;
        results->of[STINGS][index] += event->kind == EVENT_STING || event->kind == EVENT_HOOKED;
        results->of[MAULINGS][index] += event->kind == EVENT_MAULED;
    }
}

/* The runs of one bot, one for each seed. The eel has `perks` from the start. */
typedef struct {
    const Bench *bench;
    BotId bot;
    Perks perks;
    Results *results;
} Batch;

/* A Job, which plays one run until it is won or lost. */
static void play_run(void *context, int index, int worker)
{
    (void)worker;
    const Batch *batch = context;
    const int seed = batch->bench->first_seed + index;
    Scene scene = batch->bench->classic;
    scene.mode = MODE_RUN;
    if (batch->bot == NO_GROWTH)
        scene.run.longest = scene.run.start;
    Game *game = game_create(&scene, seed);
    KeyBot bot = key_bot_create(BOTS[batch->bot].profile, seed);
    if (batch->bot != AUTOPILOT)
        game->driver = (Driver){key_bot_drive, &bot};
    for (Perk perk = 0; perk < PERK_COUNT; perk++)
        if (perks_have(batch->perks, perk))
            coil_grant_perk(game->world, 0, perk);
    const Snapshot *now = &game->current;
    Results *results = batch->results;
    while (now->match.state == STATE_PLAYING && now->tick < LONGEST_TICKS) {
        game_step(game);
        count_events(now, results, index);
    }
    results->of[SCORE][index] = now->eels.items->score;
    results->of[MINUTES][index] = snapshot_seconds(now) / 60;
    results->of[TANK][index] = now->match.level + 1;
    results->of[WON][index] = now->match.state == STATE_WON;
    results->of[TAPS][index] = bot.taps_made / snapshot_seconds(now);
    game_destroy(game);
}

static void play_runs(const Bench *bench, BotId bot, Perks perks, Results *results)
{
    Workers *workers = workers_create(workers_default_count());
    workers_run(workers, bench->seeds, play_run, &(Batch){bench, bot, perks, results});
    workers_destroy(workers);
    results->played = true;
}

static double mean(const Bench *bench, const double *values)
{
    double sum = 0;
    for (int i = 0; i < bench->seeds; i++)
        sum += values[i];
    return sum / bench->seeds;
}

static double standard_error(const Bench *bench, const double *values)
{
    const double middle = mean(bench, values);
    double squares = 0;
    for (int i = 0; i < bench->seeds; i++)
        squares += (values[i] - middle) * (values[i] - middle);
    return sqrt(squares / int_max(bench->seeds - 1, 1) / bench->seeds);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(const double *values, int count, int percent)
{
    double sorted[MAX_SEEDS] = {0};
    memcpy(sorted, values, (size_t)count * sizeof *values);
    qsort(sorted, (size_t)count, sizeof *sorted, ascending);
    return sorted[int_min(count * percent / 100, int_max(count - 1, 0))];
}

static void print_row(const Bench *bench, const char *name, const Results *results)
{
    const double *tanks = results->of[TANK];
    const double coils = mean(bench, results->of[COILS]);
    printf(
        "%-12s %6.0f %5.0f %4.0f%% %5.1f %3.0f %3.0f %3.0f %6.1f %6.1f %5.1f %5.1f %5.1f %5.1f\n",
        name, mean(bench, results->of[SCORE]), standard_error(bench, results->of[SCORE]),
        100 * mean(bench, results->of[WON]), mean(bench, results->of[MINUTES]),
        percentile(tanks, bench->seeds, 10), percentile(tanks, bench->seeds, 50),
        percentile(tanks, bench->seeds, 90), coils,
        coils > 0 ? mean(bench, results->of[CAUGHT]) / coils : 0, mean(bench, results->of[BITES]),
        mean(bench, results->of[STINGS]), mean(bench, results->of[MAULINGS]),
        mean(bench, results->of[TAPS]));
    fflush(stdout);
}

static int missed_targets;

static void print_target(const char *what, double value, double least, double most)
{
    char target[32];
    if (isinf(most))
        snprintf(target, sizeof target, "at least %g", least);
    else if (isinf(least))
        snprintf(target, sizeof target, "at most %g", most);
    else
        snprintf(target, sizeof target, "%g to %g", least, most);
    const bool met = value >= least && value <= most;
    printf("%-52s %7.1f  %-13s %s\n", what, value, target, met ? "met" : "MISSED");
    missed_targets += !met;
}

static void print_score_targets(const Bench *bench)
{
    static const struct {
        BotId bot;
        double most; /* As a percentage of the coiler's score. */
    } limits[] = {{CHASER, 33.3}, {NO_GROWTH, 75}, {ONE_LANE, 50},   {NO_DODGING, 75},
                  {SPAMMER, 99},  {HOLDS_A, 5},    {HOLDS_ARROW, 5}, {MASHER, 5}};
    const Results *coiler = &bench->bots[COILER];
    for (int i = 0; coiler->played && i < COUNT_OF(limits); i++) {
        const Results *other = &bench->bots[limits[i].bot];
        char what[64];
        snprintf(what, sizeof what, "%s: score, as %% of the coiler's", BOTS[limits[i].bot].name);
        if (other->played)
            print_target(what, 100 * mean(bench, other->of[SCORE]) / mean(bench, coiler->of[SCORE]),
                         -HUGE_VAL, limits[i].most);
    }
}

static void print_progress_targets(const Bench *bench)
{
    const Results *coiler = &bench->bots[COILER];
    const Results *sloppy = &bench->bots[SLOPPY];
    if (bench->bots[NO_KEYS].played)
        print_target("no-keys: seconds of the longest run",
                     60 * percentile(bench->bots[NO_KEYS].of[MINUTES], bench->seeds, 100),
                     -HUGE_VAL, 90);
    if (coiler->played) {
        double minutes[MAX_SEEDS];
        int wins = 0;
        for (int i = 0; i < bench->seeds; i++)
            if (coiler->of[WON][i] > 0)
                minutes[wins++] = coiler->of[MINUTES][i];
        print_target("coiler: % of runs won", 100.0 * wins / bench->seeds, 20, 70);
        print_target("coiler: minutes of the shortest win", percentile(minutes, wins, 0), 7, 13);
        print_target("coiler: minutes of the median win", percentile(minutes, wins, 50), 7, 13);
        print_target("coiler: minutes of the longest win", percentile(minutes, wins, 100), 7, 13);
    }
    if (sloppy->played) {
        print_target("sloppy: median tank reached", percentile(sloppy->of[TANK], bench->seeds, 50),
                     FIRST_HUNTER_TANK, HUGE_VAL);
        print_target("sloppy: % of runs won", 100 * mean(bench, sloppy->of[WON]), -HUGE_VAL, 10);
    }
}

static void play_classic_without_keys(const Bench *bench)
{
    int wins = 0;
    for (int i = 0; i < bench->seeds; i++) {
        Game *game = game_create(&bench->classic, bench->first_seed + i);
        KeyBot bot = key_bot_create(BOTS[NO_KEYS].profile, 0);
        game->driver = (Driver){key_bot_drive, &bot};
        while (game->current.match.state == STATE_PLAYING && game->current.tick < CLASSIC_TICKS)
            game_step(game);
        wins += game->current.match.state == STATE_WON;
        game_destroy(game);
    }
    print_target("no-keys: % of classic games won in two minutes", 100.0 * wins / bench->seeds,
                 -HUGE_VAL, 5);
}

/* Runs diverge after any change at all, so a pearl's effect is shown with its standard error. */
static void print_pearl_effects(const Bench *bench)
{
    int best_on[PERK_COUNT] = {0};
    for (int i = 0; i < bench->seeds; i++) {
        Perk best = 0;
        for (Perk perk = 0; perk < PERK_COUNT; perk++)
            best =
                bench->pearls[perk].of[SCORE][i] > bench->pearls[best].of[SCORE][i] ? perk : best;
        best_on[best]++;
    }
    const double usual = mean(bench, bench->bots[COILER].of[SCORE]);
    int least_changed = bench->seeds;
    int most_best = 0;
    for (Perk perk = 0; perk < PERK_COUNT; perk++) {
        double change[MAX_SEEDS];
        int changed = 0;
        for (int i = 0; i < bench->seeds; i++) {
            change[i] = bench->pearls[perk].of[SCORE][i] - bench->bots[COILER].of[SCORE][i];
            changed += change[i] != 0;
        }
        printf("  %-12s score %+4.0f%% +- %2.0f, best on %2d seeds\n", PERKS[perk].name,
               100 * mean(bench, change) / usual, 100 * standard_error(bench, change) / usual,
               best_on[perk]);
        least_changed = int_min(least_changed, changed);
        most_best = int_max(most_best, best_on[perk]);
    }
    print_target("pearls: least % of runs that one changes", 100.0 * least_changed / bench->seeds,
                 50, HUGE_VAL);
    print_target("pearls: most % of seeds on which one is best", 100.0 * most_best / bench->seeds,
                 -HUGE_VAL, 50);
}

/* What the arguments ask for. */
typedef struct {
    bool bots[BOT_COUNT], classic, pearls;
} Choice;

static bool parse_seeds(Bench *bench, const char *text)
{
    char *end = NULL;
    const long first = strtol(text, &end, 10);
    const long last = *end == '-' ? strtol(end + 1, &end, 10) : first;
    if (*end != '\0' || first < 1 || last < first || last - first >= MAX_SEEDS || last > INT32_MAX)
        return false;
    bench->first_seed = (int)first;
    bench->seeds = (int)(last - first + 1);
    return true;
}

/* Chooses what has that name, or everything for NULL. Returns whether there was any. */
static bool choose(Choice *choice, const char *name)
{
    bool *chosen = NULL;
    for (BotId id = 0; id < BOT_COUNT; id++)
        if (!name || strcmp(name, BOTS[id].name) == 0)
            *(chosen = &choice->bots[id]) = true;
    if (!name || strcmp(name, "classic") == 0)
        *(chosen = &choice->classic) = true;
    if (!name || strcmp(name, "pearls") == 0)
        *(chosen = &choice->pearls) = choice->bots[COILER] = true;
    return chosen != NULL;
}

static bool parse_arguments(Bench *bench, Choice *choice, int count, char **arguments)
{
    const int first_name = count > 1 && parse_seeds(bench, arguments[1]) ? 2 : 1;
    for (int i = first_name; i < count; i++) {
        if (choose(choice, arguments[i]))
            continue;
        fprintf(stderr,
                "bench-run: \"%s\" is not a range of up to %d seeds, such as 1-20, or one of",
                arguments[i], MAX_SEEDS);
        for (BotId id = 0; id < BOT_COUNT; id++)
            fprintf(stderr, " %s", BOTS[id].name);
        fprintf(stderr, " classic pearls\n");
        return false;
    }
    return first_name < count || choose(choice, NULL);
}

int main(int count, char **arguments)
{
    static Bench bench = {.first_seed = 1001, .seeds = 40};
    static ModelStore model_store;
    Choice choice = {0};
    Error error;
    if (!parse_arguments(&bench, &choice, count, arguments))
        return 2;
    if (!scene_load(&bench.classic, &model_store, "classic", &error)) {
        fprintf(stderr, "bench-run: %s\n", error.text);
        return 1;
    }
    printf("Runs of seeds %d to %d: means, and centiles of the tank reached\n", bench.first_seed,
           bench.first_seed + bench.seeds - 1);
    printf(
        "%-12s  score    +-   won  min. 10%% 50%% 90%%  coils  catch bites stung mauled taps/s\n",
        "");
    for (BotId id = 0; id < BOT_COUNT; id++) {
        if (!choice.bots[id])
            continue;
        play_runs(&bench, id, 0, &bench.bots[id]);
        print_row(&bench, BOTS[id].name, &bench.bots[id]);
    }
    if (choice.pearls)
        printf("The coiler, with one pearl from the start:\n");
    for (Perk perk = 0; choice.pearls && perk < PERK_COUNT; perk++) {
        play_runs(&bench, COILER, (Perks)1 << perk, &bench.pearls[perk]);
        print_row(&bench, PERKS[perk].name, &bench.pearls[perk]);
    }
    print_score_targets(&bench);
    print_progress_targets(&bench);
    if (choice.classic)
        play_classic_without_keys(&bench);
    if (choice.pearls)
        print_pearl_effects(&bench);
    model_store_release(&model_store);
    return missed_targets > 0;
}
