/* bench-pit: how fast the scene "pit" runs, and how well its eels keep out of each other. */
#include <stdio.h>

#include "base/clock.h"
#include "base/error.h"
#include "format/scene/load.h"
#include "world/game.h"

static ModelStore model_store;

enum { SEEDS = 3, TICKS = 60 * TICK_RATE, CHECK_EVERY = 3 };

typedef struct {
    float deepest;  /* overlap, as a share of the two radii */
    int touching;   /* pairs of eels, over all checks */
    int64_t shakes; /* of a sphere: jerked one way, and on the next tick the other */
    int64_t moves;
    double seconds; /* of the processor, in the simulation */
} Findings;

static void compare_eels(Findings *findings, const Snapshot *snapshot, int a, int b)
{
    float deepest = -1;
    for (int i = 0; i < snapshot->eels.items[a].sphere_count; i++) {
        for (int j = 0; j < snapshot->eels.items[b].sphere_count; j++) {
            const Sphere *one = &snapshot_eel_spheres(snapshot, a)[i];
            const Sphere *other = &snapshot_eel_spheres(snapshot, b)[j];
            const float apart =
                vec3_distance(one->centre, other->centre) / (one->radius + other->radius);
            deepest = float_max(deepest, 1 - apart);
            j += (int)float_max(float_min(apart / 4, 20) - 1,
                                0); /* those next to a far one are far too */
        }
    }
    findings->deepest = float_max(findings->deepest, deepest);
    findings->touching += deepest > -0.05f;
}

/* A sphere's place, and how that and its speed changed in the last tick. */
typedef struct {
    Vec3 at, step, jerk;
} Motion;

static void follow(Findings *findings, Motion *motion, const Sphere *sphere, bool counts)
{
    const Vec3 step = vec3_sub(sphere->centre, motion->at);
    const Vec3 jerk = vec3_sub(step, motion->step);
    const float visible = 0.1f; /* units: a pixel, in a picture 800 wide */
    findings->shakes += counts && vec3_dot(jerk, motion->jerk) < -visible * visible;
    findings->moves += counts;
    *motion = (Motion){sphere->centre, step, jerk};
}

static void run(Findings *findings, const Scene *scene, int seed)
{
    Game *game = game_create(scene, seed);
    Motion *motions = memory_zeroed(game->current.spheres.count, sizeof *motions);
    for (int tick = 0; tick <= TICKS; tick++) {
        const double began = clock_cpu_time();
        const Snapshot *snapshot = game_step_to(game, tick);
        findings->seconds += clock_cpu_time() - began;
        for (int i = 0; i < snapshot->spheres.count; i++)
            follow(findings, &motions[i], &snapshot->spheres.items[i], tick > 2);
        for (int a = 0; tick % CHECK_EVERY == 0 && a < snapshot->eels.count; a++)
            for (int b = 0; b < a; b++)
                compare_eels(findings, snapshot, a, b);
    }
    free(motions);
    game_destroy(game);
}

int main(void)
{
    static Scene scene;
    Error error;
    if (!scene_load(&scene, &model_store, "pit", &error)) {
        report(&error);
        return EXIT_FAILURE;
    }
    Findings findings = {0};
    for (int seed = 1; seed <= SEEDS; seed++)
        run(&findings, &scene, seed);
    printf("\nThe pit, a minute on each of %d seeds: %.1f times as fast as real time.\n"
           "%.1f pairs of eels touch at a time, and the deepest overlap is %.0f%% of the radii.\n"
           "A sphere shakes in %.4f%% of its ticks.\n",
           SEEDS, SEEDS * (double)TICKS / TICK_RATE / findings.seconds,
           (double)findings.touching * CHECK_EVERY / (SEEDS * TICKS),
           100 * (double)findings.deepest, 100 * (double)findings.shakes / (double)findings.moves);
    return findings.deepest < 0.3f ? EXIT_SUCCESS : EXIT_FAILURE;
}
