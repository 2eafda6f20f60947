/* eeltank check: loads any file that the program reads, and describes each or reports its error. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "app/command/command.h"
#include "app/config.h"
#include "app/ui/format.h"
#include "base/file.h"
#include "base/text.h"
#include "format/key_script.h"
#include "format/model/load.h"
#include "format/recording/reader.h"
#include "format/scene/load.h"
#include "format/shots.h"
#include "format/text/lines.h"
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
    for (int i = 0; i < model->warnings.count; i++)
        warn(&model->warnings.items[i]);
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

/* An event that a film maker might look for. Its tick counts from the start of the recording. */
typedef struct {
    Event event;
    char eel_name[NAME_SIZE]; /* It is empty if the tank has only one eel. */
} Highlight;

typedef LIST_OF(Highlight) Highlights;

static const char *const HIGHLIGHT_NAMES[EVENT_KIND_COUNT] = {
    [EVENT_BITE] = "bite", [EVENT_COIL] = "coil", [EVENT_STING] = "sting"};

static void collect_highlights(const Snapshot *snapshot, int64_t tick, Highlights *highlights)
{
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->tick != snapshot->tick || !HIGHLIGHT_NAMES[event->kind])
            continue;
        Highlight highlight = {.event = *event};
        highlight.event.tick = tick;
        if (snapshot->eels.count > 1 && event->eel >= 0 && event->eel < snapshot->eels.count)
            snprintf(highlight.eel_name, NAME_SIZE, "%s", snapshot->eels.items[event->eel].name);
        text_make_printable(highlight.eel_name);
        LIST_APPEND(*highlights, highlight);
    }
}

/* The position is written as a shots file takes it. */
static void describe_highlight(const Highlight *highlight)
{
    const Event *event = &highlight->event;
    printf("    %.2f s: %s", (double)event->tick / TICK_RATE, HIGHLIGHT_NAMES[event->kind]);
    if (event->kind == EVENT_COIL)
        printf(" of %d", event->count);
    printf(" at %.1f,%.1f,%.1f%s%s\n", (double)event->position.x, (double)event->position.y,
           (double)event->position.z, highlight->eel_name[0] ? ", " : "", highlight->eel_name);
}

/* Every tick is decoded, because the length shrinks if a block turns out to be invalid. */
static void describe_recording(const char *name, Recording *recording)
{
    LIST_OF(int64_t) starts = {0};
    Highlights highlights = {0};
    const Stage *stage = NULL;
    for (int64_t tick = 0; tick <= recording_info(recording).ticks; tick++) {
        const Stage *before = stage;
        const Snapshot *snapshot = recording_snapshot_at(recording, (double)tick, &stage);
        if (tick <= recording_info(recording).ticks)
            collect_highlights(snapshot, tick, &highlights);
        if (stage != before)
            LIST_APPEND(starts, tick);
    }
    const RecordingInfo info = recording_info(recording);
    printf("%s: a recording, version %d, of %.2f seconds (%" PRId64 " ticks) in %d tank%s\n", name,
           info.version, (double)info.ticks / TICK_RATE, info.ticks, starts.count,
           plural_suffix(starts.count));
    printf("  %" PRId64 " bytes, of which %" PRId64 " are scenery\n", info.bytes, info.stage_bytes);
    for (int i = 0, next = 0; i < starts.count; i++) {
        const Snapshot *snapshot =
            recording_snapshot_at(recording, (double)starts.items[i], &stage);
        describe_stage(i + 1, starts.items[i], stage, snapshot);
        const int64_t end = i + 1 < starts.count ? starts.items[i + 1] : INT64_MAX;
        while (next < highlights.count && highlights.items[next].event.tick < end)
            describe_highlight(&highlights.items[next++]);
    }
    free(highlights.items);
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

static bool check_settings(const char *source, const char *name, Error *error)
{
    Options options;
    const bool loaded =
        options_parse(&options, OPTIONS_TERMINAL, "play", (char *[]){NULL}, error) &&
        config_load_file(&options, source, error);
    if (loaded)
        printf("%s: a settings file\n", name);
    options_release(&options);
    return loaded;
}

static bool check_key_script(const char *source, const char *name, Error *error)
{
    KeyScript script;
    const bool loaded = key_script_load(&script, source, error);
    const int count = script.events.count;
    if (loaded && count > 0)
        printf("%s: a key script, with %d event%s in %.2f seconds\n", name, count,
               plural_suffix(count), (double)script.events.items[count - 1].tick / TICK_RATE);
    key_script_release(&script);
    return loaded;
}

static bool check_shots(const char *source, const char *name, Error *error)
{
    Shots shots;
    const bool loaded = shots_load(&shots, source, CAMERA_ISO, error);
    if (loaded)
        printf("%s: a shots file, of %.2f seconds of film and %.2f of game\n", name,
               shots_duration(&shots), shots_game_time(&shots, shots_duration(&shots)));
    shots_release(&shots);
    return loaded;
}

typedef bool Checker(const char *source, const char *name, Error *error);

/* Tells a text file's kind by its first line. A line of a key script or a shots file begins with a
 * time, and only a key script has a sign after it. A pipe can be read only once, so it is taken for
 * a scene. */
static Checker *checker_of_text(const char *source)
{
    enum { MAX_FILE_SIZE = 16 << 20 };
    Lines lines = {0};
    Error ignored;
    const bool opened = !scene_is_built_in(source) && file_is_regular(source) &&
                        lines_open(&lines, source, MAX_FILE_SIZE, &ignored);
    const char *line = opened ? lines_next(&lines) : NULL;
    Checker *checker = check_scene;
    char sign = '\0';
    if (line && (isdigit((unsigned char)line[0]) || line[0] == '.'))
        checker = sscanf(line, "%*s %c", &sign) == 1 && strchr("+-", sign) ? check_key_script
                                                                           : check_shots;
    else if ((line && config_is_heading(line)) ||
             (opened && !line && strcmp(file_basename(source), "config.ini") == 0))
        checker = check_settings;
    lines_close(&lines);
    return checker;
}

static bool check_file(const char *source, Error *error)
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s", source);
    text_make_printable(name);
    const char *suffix = strrchr(source, '.');
    if (is_recording_file(source) || (suffix && strcmp(suffix, ".eel") == 0))
        return check_recording(source, name, error);
    return (model_file_is_model(source) ? check_model : checker_of_text(source))(source, name,
                                                                                 error);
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
