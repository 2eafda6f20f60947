/* Opens a game or a recording, and reads snapshots from either. */
#include "app/source.h"

static Intent follow_script(void *script, const Stage *stage, const Snapshot *snapshot)
{
    (void)stage;
    return key_script_intent(script, snapshot->tick);
}

static void warn_of_models(const ModelStore *models)
{
    for (int i = 0; i < models->count; i++) {
        const Model *model = models->items[i].model;
        for (int j = 0; model && j < model->warnings.count; j++)
            warn(&model->warnings.items[j]);
    }
}

static Status open_game(Source *source, const Options *options, Error *error)
{
    Scene scene;
    ModelStore models = {0};
    Status status =
        options_load_scene(options, options_scene(options, options->mode), &scene, &models, error);
    if (status == STATUS_DONE && options->keys &&
        !key_script_load(&source->script, options->keys, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE && !capture_begin(&source->capture, options->record, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE) {
        warn_of_models(&models);
        source->game = game_create(&scene, options_seed(options, &scene, options->seed));
        capture_observe(&source->capture, source->game);
        if (options->keys)
            source->game->driver = (Driver){follow_script, &source->script};
    }
    model_store_release(&models);
    return status;
}

Status source_override_camera(Source *source, const Options *options, Error *error)
{
    return recording_override_camera(source->recording, options->settings.items,
                                     options->settings.count, error)
               ? STATUS_DONE
               : STATUS_BAD_USAGE;
}

static Status open_recording(Source *source, const Options *options, Error *error)
{
    static const OptionId game_options[] = {OPTION_SCENE, OPTION_SEED, OPTION_MODE,
                                            OPTION_DAILY, OPTION_KEYS, OPTION_RECORD};
    const char *path = options->files.items[0];
    for (int i = 0; i < COUNT_OF(game_options); i++) {
        if (options_given(options, game_options[i])) {
            error_at(error, NO_LOCATION,
                     "%s is for a new game, and cannot go with the recording \"%.80s\"",
                     option_name(game_options[i]), path);
            return STATUS_BAD_USAGE;
        }
    }
    source->recording = recording_open(path, error);
    return source->recording ? source_override_camera(source, options, error) : STATUS_FAILED;
}

Status source_open(Source *source, const Options *options, Error *error)
{
    *source = (Source){0};
    return (options->files.count > 0 ? open_recording : open_game)(source, options, error);
}

void source_clone(Source *clone, const Source *original)
{
    *clone = (Source){.recording = original->recording, .is_clone = true};
    if (clone->recording)
        return;
    clone->game = game_create(&original->game->scene, original->game->seed);
    for (int i = 0; i < original->script.events.count; i++)
        LIST_APPEND(clone->script.events, original->script.events.items[i]);
    if (original->game->driver.steer)
        clone->game->driver = (Driver){follow_script, &clone->script};
}

int64_t source_last_tick(const Source *source)
{
    return source->recording ? recording_info(source->recording).ticks : INT64_MAX;
}

static void pin_stage(Source *source, const Stage *stage)
{
    const pthread_t self = pthread_self();
    int at = 0;
    while (at < source->pinned.count && !pthread_equal(source->pinned.items[at].thread, self))
        at++;
    if (at == source->pinned.count)
        LIST_APPEND(source->pinned, ((PinnedStage){self, NULL}));
    const Stage *previous = source->pinned.items[at].stage;
    source->pinned.items[at].stage = stage_retain(stage);
    stage_destroy(previous);
}

const Snapshot *source_snapshot_at(Source *source, double ticks, const Stage **stage)
{
    const Snapshot *snapshot = NULL;
    if (source->recording) {
        snapshot = recording_snapshot_at(source->recording, ticks, stage);
    } else {
        snapshot = game_step_to(source->game, ticks);
        *stage = source->game->stage;
    }
    pin_stage(source, *stage);
    return snapshot;
}

Status source_finish(Source *source, int64_t tick, Error *error)
{
    if (source->recording)
        warn(recording_warning(source->recording));
    if (source->capture.recorder && source->game->current.tick < tick)
        game_step_to(source->game, (double)tick);
    return capture_end(&source->capture, error) ? STATUS_DONE : STATUS_FAILED;
}

void source_unload(Source *source)
{
    for (int i = 0; i < source->pinned.count; i++)
        stage_destroy(source->pinned.items[i].stage);
    free(source->pinned.items);
    if (source->recording && !source->is_clone)
        recording_close(source->recording);
    if (source->game)
        game_destroy(source->game);
    key_script_release(&source->script);
    *source = (Source){.capture = source->capture};
}

void source_close(Source *source)
{
    Error ignored; /* If source_finish() was not reached, an earlier error matters more. */
    capture_end(&source->capture, &ignored);
    warn(&source->capture.backup_notice);
    source_unload(source);
}
