/* bench-run [SEEDS]: how long a run lasts, for pilots of differing sharpness and for no one. */
#include <stdio.h>

#include "format/scene/load.h"
#include "world/game.h"

static ModelStore model_store;

enum { MOST_SEEDS = 1000, LONGEST_TICKS = 3600 * TICK_RATE };

typedef struct {
    int ticks[MOST_SEEDS], tanks[MOST_SEEDS], scores[MOST_SEEDS];
    int losses[EVENT_DEFEAT + 1]; /* events, by kind */
} Results;

static Intent do_nothing(void *context, const Stage *stage, const Snapshot *snapshot)
{
    (void)context, (void)stage, (void)snapshot;
    return (Intent){0};
}

static void play(const Scene *scene, int seed, bool idle, Results *results)
{
    Game *game = game_create(scene, seed + 1);
    game->driver.steer = idle ? do_nothing : NULL;
    const Snapshot *now = &game->current;
    while (now->match.state == STATE_PLAYING && now->tick < LONGEST_TICKS) {
        game_step_to(game, (double)now->tick + 1);
        for (int i = 0; i < now->events.count; i++)
            results->losses[now->events.items[i].kind] += now->events.items[i].tick == now->tick;
    }
    results->ticks[seed] = (int)now->tick;
    results->tanks[seed] = now->match.level;
    results->scores[seed] = now->eels.items[0].score;
    game_destroy(game);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_row(const char *name, Results *results, int seeds)
{
    qsort(results->ticks, (size_t)seeds, sizeof(int), ascending);
    qsort(results->tanks, (size_t)seeds, sizeof(int), ascending);
    qsort(results->scores, (size_t)seeds, sizeof(int), ascending);
    printf("%-12s", name);
    static const int percentiles[] = {0, 10, 50, 90, 100};
    for (int i = 0; i < COUNT_OF(percentiles); i++) {
        const int rank = (seeds - 1) * percentiles[i] / 100;
        printf(" %5.1f", results->ticks[rank] / (60.0 * TICK_RATE));
    }
    printf(" %6d %6d %8d %6d %6d\n", results->tanks[seeds / 2], results->scores[seeds / 2],
           results->losses[EVENT_STARVED], results->losses[EVENT_STING],
           results->losses[EVENT_HOOKED]);
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        float delay;
        bool idle;
    } players[] = {{"no input", 0, true},
                   {"500 ms late", 0.5f, false},
                   {"250 ms late", 0.25f, false},
                   {"sharp", 0, false}};
    const int seeds =
        count > 1 ? int_clamp((int)strtol(arguments[1], NULL, 10), 1, MOST_SEEDS) : 40;
    Scene scene;
    Error error;
    if (!scene_load(&scene, &model_store, "classic", &error)) {
        fprintf(stderr, "bench-run: %s\n", error.text);
        return 1;
    }
    scene.mode = MODE_RUN;
    printf("Runs of %d seeds: minutes, median tanks cleared and score, and lives lost in all\n",
           seeds);
    printf("%-12s least   10%%   50%%   90%%  most  tanks  score  starved  stung hooked\n", "");
    for (int i = 0; i < COUNT_OF(players); i++) {
        Results results = {0};
        scene.pilot.delay = players[i].delay;
        for (int seed = 0; seed < seeds; seed++)
            play(&scene, seed, players[i].idle, &results);
        print_row(players[i].name, &results, seeds);
    }
    model_store_release(&model_store);
    return 0;
}
