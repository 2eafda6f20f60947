/* bench-shoal: the processor time that fish take, stepped and captured as in the game. */
#include <stdio.h>

#include "base/clock.h"
#include "base/error.h"
#include "format/scene/load.h"
#include "world/game.h"

static ModelStore model_store;

/* The tanks take turns, a second at a time, so that a busy machine slows them all alike. */
enum { SETTLING_SECONDS = 3, TIMED_SECONDS = 8 };

typedef struct {
    const char *name;
    const char *count, *size, *bowl;
} Trial;

enum { FEW, MANY, FEW_CROWDED, MANY_CROWDED, TRIAL_COUNT };

/* The larger floor has ten times the area of the smaller. */
static const Trial TRIALS[TRIAL_COUNT] = {
    {"2,000 fish", "fish.a.count=2000", "tank.size=100 40 80", NULL},
    {"20,000 at the same density", "fish.a.count=20000", "tank.size=320 40 250", NULL},
    {"2,000 in one small bowl", "fish.a.count=2000", "tank.size=100 40 80", "fish.a.bowl=small"},
    {"20,000 in the same bowl", "fish.a.count=20000", "tank.size=100 40 80", "fish.a.bowl=small"},
};

static Game *start(const Trial *trial)
{
    const char *settings[] = {"scene.mode=watch",
                              "fish.red.count=0",
                              "fish.a.length=1.5",
                              "bowl.small.center=30 20 30",
                              "bowl.small.radius=6",
                              "obstacle.ball.center=60 20 40",
                              trial->count,
                              trial->size,
                              trial->bowl};
    Scene scene;
    Error error;
    if (!scene_load(&scene, &model_store, "classic", &error) ||
        !scene_override(&scene, &model_store, settings, COUNT_OF(settings) - !trial->bowl,
                        &error)) {
        report(&error);
        exit(EXIT_FAILURE);
    }
    Game *game = game_create(&scene, 1);
    model_store_release(&model_store);
    game_step_to(game, SETTLING_SECONDS * TICK_RATE);
    return game;
}

static double cost_of_a_second(Game *game)
{
    const double began = clock_cpu_time();
    game_step_to(game, (double)(game->current.tick + TICK_RATE));
    return clock_cpu_time() - began;
}

int main(void)
{
    Game *games[TRIAL_COUNT];
    double costs[TRIAL_COUNT] = {0};
    for (int i = 0; i < TRIAL_COUNT; i++)
        games[i] = start(&TRIALS[i]);
    for (int second = 0; second < TIMED_SECONDS; second++)
        for (int i = 0; i < TRIAL_COUNT; i++)
            costs[i] += cost_of_a_second(games[i]) / TIMED_SECONDS;

    printf("%-28s %10s %12s\n", "Shoals, on one core", "ms a tick", "x real time");
    for (int i = 0; i < TRIAL_COUNT; i++) {
        printf("%-28s %10.3f %12.1f\n", TRIALS[i].name, 1000 * costs[i] / TICK_RATE, 1 / costs[i]);
        game_destroy(games[i]);
    }
    printf(
        "Ten times the fish cost %.1f times as much at the same density, and %.1f in one bowl.\n",
        costs[MANY] / costs[FEW], costs[MANY_CROWDED] / costs[FEW_CROWDED]);
    printf("Crowded, 20,000 cost %.2f times what they do at large.\n",
           costs[MANY_CROWDED] / costs[MANY]);
    return EXIT_SUCCESS;
}
