#include "app/rehearsal.h"

static Intent follow_script(void *script, const Stage *stage, const Moment *moment)
{
    (void)stage;
    return key_script_intent(script, moment->tick);
}

Status rehearsal_begin(Rehearsal *rehearsal, const Options *options, Error *error)
{
    *rehearsal = (Rehearsal){0};
    Scene scene;
    const bool racing = options->mode == MODE_RACE && !options_has(options, "--scene");
    Status status = game_load_scene(options, racing ? "race" : options->scene, &scene, error);
    if (status == STATUS_DONE && options->keys &&
        !key_script_load(&rehearsal->script, options->keys, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE) {
        rehearsal->game = game_create(&scene, game_seed(options, &scene, options->seed));
        if (options->keys)
            rehearsal->game->driver = (Driver){follow_script, &rehearsal->script};
    }
    scene_release(&scene);
    return status;
}

void rehearsal_twin(Rehearsal *twin, const Rehearsal *original)
{
    *twin = (Rehearsal){.game = game_create(&original->game->scene, original->game->seed)};
    for (int i = 0; i < original->script.steps.count; i++)
        LIST_APPEND(twin->script.steps, original->script.steps.items[i]);
    if (original->game->driver.steer)
        twin->game->driver = (Driver){follow_script, &twin->script};
}

void rehearsal_end(Rehearsal *rehearsal)
{
    if (rehearsal->game)
        game_destroy(rehearsal->game);
    key_script_release(&rehearsal->script);
}
