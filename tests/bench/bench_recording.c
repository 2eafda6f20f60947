/* bench-recording: how small a recording is, how true, and how quick to seek in. */
#include <stdio.h>
#include <unistd.h>

#include "app/record.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/file.h"
#include "format/recording/reader.h"
#include "format/scene/load.h"

static ModelStore model_store;

enum { MINUTE = 60 * TICK_RATE, HOUR = 60 * MINUTE, SEEDS = 3, SEEKS = 500 };

static void insist(bool done, const Error *error)
{
    if (!done) {
        report(error);
        exit(EXIT_FAILURE);
    }
}

/* A new game each minute, so that there are fish to chase and stages to load all through. */
static void record(const char *path, const Scene *scene, int seed, int minutes)
{
    Capture chronicle;
    Error error;
    insist(capture_begin(&chronicle, path, &error), &error);
    for (int minute = 0; minute < minutes; minute++) {
        Game *game = game_create(scene, seed + minute);
        capture_observe(&chronicle, game);
        game_step_to(game, MINUTE);
        game_destroy(game);
    }
    insist(capture_end(&chronicle, &error), &error);
}

static Recording *open_or_exit(const char *path)
{
    Error error;
    Recording *recording = recording_open(path, &error);
    insist(recording != NULL, &error);
    return recording;
}

/* Of all that a trace gives a place or a velocity. */
static float difference(const Snapshot *a, const Snapshot *b)
{
    if (a->spheres.count != b->spheres.count || a->fish.count != b->fish.count ||
        a->crabs.count != b->crabs.count)
        return HUGE_VALF;
    float most = 0;
    for (int i = 0; i < a->spheres.count; i++) {
        most =
            float_max(most, vec3_distance(a->spheres.items[i].centre, b->spheres.items[i].centre));
        most = float_max(most, fabsf(a->spheres.items[i].radius - b->spheres.items[i].radius));
    }
    for (int i = 0; i < a->fish.count; i++) {
        most = float_max(most, vec3_distance(a->fish.items[i].position, b->fish.items[i].position));
        most = float_max(most, vec3_distance(a->fish.items[i].velocity, b->fish.items[i].velocity));
    }
    for (int i = 0; i < a->crabs.count; i++)
        most =
            float_max(most, vec3_distance(a->crabs.items[i].position, b->crabs.items[i].position));
    return most;
}

static void measure_minute(const char *path, const Scene *scene, int seed)
{
    record(path, scene, seed, 1);
    Recording *recording = open_or_exit(path);
    Game *game = game_create(scene, seed);
    float most = 0;
    for (int tick = 0; tick <= MINUTE; tick++) {
        const Stage *stage = NULL;
        most = float_max(most, difference(game_step_to(game, tick),
                                          recording_snapshot_at(recording, tick, &stage)));
    }
    const RecordingInfo facts = recording_info(recording);
    printf("A minute of classic, seed %d: %.0f KiB and a stage of %.0f; at most %.4f from live\n",
           seed, (double)(facts.bytes - facts.stage_bytes) / 1024, (double)facts.stage_bytes / 1024,
           (double)most);
    game_destroy(game);
    recording_close(recording);
}

static void measure_hour(const char *path, const Scene *scene)
{
    record(path, scene, 1, HOUR / MINUTE);
    const double start = clock_cpu_time();
    Recording *recording = open_or_exit(path);
    const double opening = clock_cpu_time() - start;
    Rng rng = rng_seeded(1, 0);
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        const Stage *stage = NULL;
        const double before = clock_cpu_time();
        recording_snapshot_at(recording, rng_next(&rng) % HOUR, &stage);
        slowest = fmax(slowest, clock_cpu_time() - before);
    }
    const RecordingInfo facts = recording_info(recording);
    printf("An hour in %d tanks: %.1f MiB, open in %.1f ms; the slowest of %d seeks took %.1f ms\n",
           facts.stages, (double)facts.bytes / (1 << 20), 1000 * opening, SEEKS, 1000 * slowest);
    recording_close(recording);
}

int main(void)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/eeltank-XXXXXX", folder ? folder : "/tmp");
    Scene scene;
    Error error;
    insist(scene_load(&scene, &model_store, "classic", &error), &error);
    const int descriptor = mkstemp(path);
    insist(descriptor >= 0 || error_from_errno(&error, path, "create"), &error);
    close(descriptor);
    for (int seed = 1; seed <= SEEDS; seed++)
        measure_minute(path, &scene, seed);
    measure_hour(path, &scene);
    model_store_release(&model_store);
    return unlink(path) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
