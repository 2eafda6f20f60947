#include "app/source.h"

static Intent follow_script(void *script, const Stage *stage, const Snapshot *moment)
{
    (void)stage;
    return key_script_intent(script, moment->tick);
}

static Status begin_game(Source *rehearsal, const Options *options, Error *error)
{
    Scene scene;
    const bool racing = options->mode == MODE_RACE && !options_given(options, OPTION_SCENE);
    Status status = options_load_scene(options, racing ? "race" : options->scene, &scene, error);
    if (status == STATUS_DONE && options->keys &&
        !key_script_load(&rehearsal->script, options->keys, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE && !capture_begin(&rehearsal->capture, options->record, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE) {
        rehearsal->game = game_create(&scene, options_seed(options, &scene, options->seed));
        capture_observe(&rehearsal->capture, rehearsal->game);
        if (options->keys)
            rehearsal->game->driver = (Driver){follow_script, &rehearsal->script};
    }
    scene_release(&scene);
    return status;
}

static Status begin_recording(Source *rehearsal, const Options *options, Error *error)
{
    static const OptionId needless[] = {OPTION_SCENE, OPTION_SEED, OPTION_SET,
                                        OPTION_MODE,  OPTION_KEYS, OPTION_RECORD};
    const char *path = options->files.items[0];
    for (int i = 0; i < COUNT_OF(needless); i++) {
        if (options_given(options, needless[i])) {
            error_at(error, NO_LOCATION,
                     "%s is for a new game, and cannot go with the recording \"%.80s\"",
                     option_name(needless[i]), path);
            return STATUS_BAD_USAGE;
        }
    }
    rehearsal->recording = recording_open(path, error);
    return rehearsal->recording ? STATUS_DONE : STATUS_FAILED;
}

Status source_open(Source *rehearsal, const Options *options, Error *error)
{
    *rehearsal = (Source){0};
    return (options->files.count > 0 ? begin_recording : begin_game)(rehearsal, options, error);
}

void source_clone(Source *twin, const Source *original)
{
    *twin = (Source){.recording = original->recording, .is_clone = true};
    if (twin->recording)
        return;
    twin->game = game_create(&original->game->scene, original->game->seed);
    for (int i = 0; i < original->script.events.count; i++)
        LIST_APPEND(twin->script.events, original->script.events.items[i]);
    if (original->game->driver.steer)
        twin->game->driver = (Driver){follow_script, &twin->script};
}

int64_t source_last_tick(const Source *rehearsal)
{
    return rehearsal->recording ? recording_info(rehearsal->recording).ticks : INT64_MAX;
}

static void pin_stage(Source *rehearsal, const Stage *stage)
{
    const pthread_t self = pthread_self();
    int at = 0;
    while (at < rehearsal->pinned.count && !pthread_equal(rehearsal->pinned.items[at].thread, self))
        at++;
    if (at == rehearsal->pinned.count)
        LIST_APPEND(rehearsal->pinned, ((PinnedStage){self, NULL}));
    const Stage *previous = rehearsal->pinned.items[at].stage;
    rehearsal->pinned.items[at].stage = stage_retain(stage);
    stage_destroy(previous);
}

const Snapshot *source_snapshot_at(Source *rehearsal, double ticks, const Stage **stage)
{
    const Snapshot *moment = NULL;
    if (rehearsal->recording) {
        moment = recording_snapshot_at(rehearsal->recording, ticks, stage);
    } else {
        moment = game_step_to(rehearsal->game, ticks);
        *stage = rehearsal->game->stage;
    }
    pin_stage(rehearsal, *stage);
    return moment;
}

Status source_finish(Source *rehearsal, int64_t tick, Error *error)
{
    if (rehearsal->recording)
        warn(recording_warning(rehearsal->recording));
    if (rehearsal->capture.recorder && rehearsal->game->current.tick < tick)
        game_step_to(rehearsal->game, (double)tick);
    return capture_end(&rehearsal->capture, error) ? STATUS_DONE : STATUS_FAILED;
}

void source_close(Source *rehearsal)
{
    Error outweighed; /* by whatever kept it from finishing */
    capture_end(&rehearsal->capture, &outweighed);
    warn(&rehearsal->capture.backup_notice);
    for (int i = 0; i < rehearsal->pinned.count; i++)
        stage_destroy(rehearsal->pinned.items[i].stage);
    free(rehearsal->pinned.items);
    if (rehearsal->recording && !rehearsal->is_clone)
        recording_close(rehearsal->recording);
    if (rehearsal->game)
        game_destroy(rehearsal->game);
    key_script_release(&rehearsal->script);
}
