#include "app/source.h"

static Intent follow_script(void *script, const Stage *stage, const Moment *moment)
{
    (void)stage;
    return key_script_intent(script, moment->tick);
}

static Status begin_game(Rehearsal *rehearsal, const Options *options, Error *error)
{
    Scene scene;
    const bool racing = options->mode == MODE_RACE && !options_has(options, "--scene");
    Status status = options_load_scene(options, racing ? "race" : options->scene, &scene, error);
    if (status == STATUS_DONE && options->keys &&
        !key_script_load(&rehearsal->script, options->keys, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE && !chronicle_begin(&rehearsal->chronicle, options->record, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE) {
        rehearsal->game = game_create(&scene, options_seed(options, &scene, options->seed));
        chronicle_follow(&rehearsal->chronicle, rehearsal->game);
        if (options->keys)
            rehearsal->game->driver = (Driver){follow_script, &rehearsal->script};
    }
    scene_release(&scene);
    return status;
}

static Status begin_recording(Rehearsal *rehearsal, const Options *options, Error *error)
{
    static const char *const needless[] = {"--scene", "--seed", "--set",
                                           "--mode",  "--keys", "--record"};
    const char *path = options->files.items[0];
    for (int i = 0; i < COUNT_OF(needless); i++) {
        if (options_has(options, needless[i])) {
            error_at(error, NOWHERE,
                     "%s is for a new game, and cannot go with the recording \"%.80s\"",
                     needless[i], path);
            return STATUS_MISUSED;
        }
    }
    rehearsal->recording = recording_open(path, error);
    return rehearsal->recording ? STATUS_DONE : STATUS_FAILED;
}

Status rehearsal_begin(Rehearsal *rehearsal, const Options *options, Error *error)
{
    *rehearsal = (Rehearsal){0};
    return (options->files.count > 0 ? begin_recording : begin_game)(rehearsal, options, error);
}

void rehearsal_twin(Rehearsal *twin, const Rehearsal *original)
{
    *twin = (Rehearsal){.recording = original->recording, .twin = true};
    if (twin->recording)
        return;
    twin->game = game_create(&original->game->scene, original->game->seed);
    for (int i = 0; i < original->script.steps.count; i++)
        LIST_APPEND(twin->script.steps, original->script.steps.items[i]);
    if (original->game->driver.steer)
        twin->game->driver = (Driver){follow_script, &twin->script};
}

int64_t rehearsal_length(const Rehearsal *rehearsal)
{
    return rehearsal->recording ? recording_facts(rehearsal->recording).ticks : INT64_MAX;
}

static void pin_stage(Rehearsal *rehearsal, const Stage *stage)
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

const Moment *rehearsal_at(Rehearsal *rehearsal, double ticks, const Stage **stage)
{
    const Moment *moment = NULL;
    if (rehearsal->recording) {
        moment = recording_at(rehearsal->recording, ticks, stage);
    } else {
        moment = game_at(rehearsal->game, ticks);
        *stage = rehearsal->game->stage;
    }
    pin_stage(rehearsal, *stage);
    return moment;
}

Status rehearsal_finish(Rehearsal *rehearsal, int64_t tick, Error *error)
{
    if (rehearsal->recording)
        warn(recording_warning(rehearsal->recording));
    if (rehearsal->chronicle.recorder && rehearsal->game->now.tick < tick)
        game_at(rehearsal->game, (double)tick);
    return chronicle_end(&rehearsal->chronicle, error) ? STATUS_DONE : STATUS_FAILED;
}

void rehearsal_end(Rehearsal *rehearsal)
{
    Error outweighed; /* by whatever kept it from finishing */
    chronicle_end(&rehearsal->chronicle, &outweighed);
    warn(&rehearsal->chronicle.backup_notice);
    for (int i = 0; i < rehearsal->pinned.count; i++)
        stage_destroy(rehearsal->pinned.items[i].stage);
    free(rehearsal->pinned.items);
    if (rehearsal->recording && !rehearsal->twin)
        recording_close(rehearsal->recording);
    if (rehearsal->game)
        game_destroy(rehearsal->game);
    key_script_release(&rehearsal->script);
}
