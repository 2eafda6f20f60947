/* eeltank check: loads scenes, models and recordings, and describes each or reports its error. */
#include <inttypes.h>
#include <string.h>

#include "app/command/command.h"
#include "app/ui/format.h"
#include "base/file.h"
#include "base/text.h"
#include "format/model/load.h"
#include "format/recording/reader.h"
#include "format/scene/load.h"
#include "world/plant/lsystem.h"

static void describe_model(const char *name, const Model *model)
{
    printf("%s: %d vertices, %d triangles\n", name, model->position_count,
           model->lods[0].triangles.count);
    if (model->joint_count > 0)
        printf("  %d joint%s\n", model->joint_count, plural_suffix(model->joint_count));
    for (int i = 0; i < model->animations.count; i++) {
        const Animation *animation = &model->animations.items[i];
        printf("  animation \"%s\": %d frame%s at %g a second%s\n", animation->name,
               animation->frame_count, plural_suffix(animation->frame_count),
               (double)animation->frame_rate, animation->loops ? ", in a loop" : "");
    }
}

static void describe_zones(const char *kind, const Zone *zones, int count)
{
    for (int i = 0; i < count; i++) {
        const Sphere *sphere = &zones[i].sphere;
        printf("%s %s: radius %g at %g %g %g\n", kind, zones[i].name, (double)sphere->radius,
               (double)sphere->centre.x, (double)sphere->centre.y, (double)sphere->centre.z);
    }
}

static void describe_zones_and_models(const Scene *scene)
{
    describe_zones("bowl", scene->bowls, scene->bowl_count);
    describe_zones("obstacle", scene->obstacles, scene->obstacle_count);
    for (int i = 0; i < scene->model_count; i++) {
        char title[2 * NAME_SIZE];
        snprintf(title, sizeof title, "model %s", scene->models[i].name);
        describe_model(title, scene->models[i].file.model);
    }
}

static void describe_scene(const char *name, const Scene *scene)
{
    const Vec3 size = scene->tank.size;
    printf("%s: a scene, %g by %g by %g, with %d eel%s\n", name, (double)size.x, (double)size.y,
           (double)size.z, scene->eel.count, plural_suffix(scene->eel.count));
    for (int i = 0; i < scene->species_count; i++) {
        const Species *species = &scene->species[i];
        printf("fish %s: %d%s\n", species->name, species->count, species->prey ? ", prey" : "");
    }
    for (int i = 0; i < scene->plant_count; i++) {
        const GrowthEstimate growth = lsystem_estimate(&scene->plants[i]);
        printf("plant %s: %.0f symbols, %.0f branches\n", scene->plants[i].name, growth.symbols,
               growth.branches);
    }
    if (scene->crab.count > 0)
        printf("crabs: %d\n", scene->crab.count);
    describe_zones_and_models(scene);
}

static bool check_model(const char *source, const char *name, Error *error)
{
    Model *model = model_file_load(source, error);
    if (!model)
        return false;
    describe_model(name, model);
    model_destroy(model);
    return true;
}

static bool check_scene(const char *source, const char *name, Error *error)
{
    Scene scene;
    ModelStore models = {0};
    const bool loaded = scene_load(&scene, &models, source, error);
    if (loaded)
        describe_scene(name, &scene);
    model_store_release(&models);
    return loaded;
}

static void describe_stage(int number, int64_t tick, const Stage *stage, const Snapshot *snapshot)
{
    printf("  tank %d, from tick %" PRId64 ": %s, seed %" PRId32 ", %d eel%s", number, tick,
           MODE_NAMES[stage->scene.mode], stage->seed, snapshot->eels.count,
           plural_suffix(snapshot->eels.count));
    for (int i = 0; i < snapshot->eels.count; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s", snapshot->eels.items[i].name);
        text_make_printable(name);
        printf("%s %s", i == 0 ? ":" : ",", name);
    }
    putchar('\n');
}

/* Every tick is decoded, because the length shrinks if a block turns out to be invalid. */
static void describe_recording(const char *name, Recording *recording)
{
    LIST_OF(int64_t) starts = {0};
    const Stage *stage = NULL;
    for (int64_t tick = 0; tick <= recording_info(recording).ticks; tick++) {
        const Stage *before = stage;
        recording_snapshot_at(recording, (double)tick, &stage);
        if (stage != before)
            LIST_APPEND(starts, tick);
    }
    const RecordingInfo info = recording_info(recording);
    printf("%s: a recording, version %d, of %.2f seconds (%" PRId64 " ticks) in %d tank%s\n", name,
           info.version, (double)info.ticks / TICK_RATE, info.ticks, starts.count,
           plural_suffix(starts.count));
    printf("  %" PRId64 " bytes, of which %" PRId64 " are scenery\n", info.bytes, info.stage_bytes);
    for (int i = 0; i < starts.count; i++) {
        const Snapshot *snapshot =
            recording_snapshot_at(recording, (double)starts.items[i], &stage);
        describe_stage(i + 1, starts.items[i], stage, snapshot);
    }
    free(starts.items);
}

static bool check_recording(const char *source, const char *name, Error *error)
{
    Recording *recording = recording_open(source, error);
    if (!recording)
        return false;
    describe_recording(name, recording);
    warn(recording_warning(recording));
    recording_close(recording);
    return true;
}

static bool check_file(const char *source, Error *error)
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s", source);
    text_make_printable(name);
    const char *suffix = strrchr(source, '.');
    if (is_recording_file(source) || (suffix && strcmp(suffix, ".eel") == 0))
        return check_recording(source, name, error);
    return (model_file_is_model(source) ? check_model : check_scene)(source, name, error);
}

Status command_check(const Options *options, Error *error)
{
    if (options->files.count == 0) {
        error_at(error, NO_LOCATION,
                 "check needs a file, or the name of a built-in scene or model");
        return STATUS_BAD_USAGE;
    }
    Status status = STATUS_DONE;
    for (int i = 0; i < options->files.count; i++) {
        Error file_error;
        if (!check_file(options->files.items[i], &file_error)) {
            report(&file_error);
            status = STATUS_FAILED;
        }
    }
    return status;
}
