#include "app/game.h"

#include "format/scene_file.h"

Status game_load_scene(const Options *options, const char *source, Scene *scene, Error *error)
{
    if (!scene_load(scene, source, error))
        return STATUS_FAILED;
    if (options->mode >= 0)
        scene->mode = (Mode)options->mode;
    if (!scene_override(scene, options->settings.items, options->settings.count, error))
        return STATUS_MISUSED;
    return STATUS_DONE;
}

int32_t game_seed(const Options *options, const Scene *scene, int32_t otherwise)
{
    if (options_has(options, "--seed"))
        return options->seed;
    return scene->seed.given ? scene->seed.value : otherwise;
}

Game *game_create(const Scene *scene, int32_t seed)
{
    Game *game = memory_zeroed(1, sizeof *game);
    game->stage = stage_create(scene, seed);
    game->world = world_create(game->stage);
    game->pilots = memory_zeroed(scene->eel.count, sizeof *game->pilots);
    game->intents = memory_zeroed(scene->eel.count, sizeof *game->intents);
    for (int i = 0; i < scene->eel.count; i++)
        game->pilots[i] = pilot_create(game->stage, i);
    world_capture(game->world, &game->now);
    return game;
}

void game_destroy(Game *game)
{
    moment_release(&game->last);
    moment_release(&game->now);
    moment_release(&game->blend);
    free(game->pilots);
    free(game->intents);
    world_destroy(game->world);
    stage_destroy(game->stage);
    free(game);
}

static void tick(Game *game)
{
    const Driver *driver = &game->driver;
    for (int i = 0; i < game->now.eels.count; i++)
        game->intents[i] = i == 0 && driver->steer
                               ? driver->steer(driver->context, game->stage, &game->now)
                               : pilot_steer(&game->pilots[i], game->stage, &game->now);
    world_step(game->world, game->intents);

    const Moment spare = game->last;
    game->last = game->now;
    game->now = spare;
    world_capture(game->world, &game->now);
}

const Moment *game_at(Game *game, double ticks)
{
    while ((double)game->now.tick < ticks)
        tick(game);
    if ((double)game->now.tick == ticks)
        return &game->now;
    moment_blend(&game->blend, &game->last, &game->now, (float)(ticks - (double)game->last.tick));
    return &game->blend;
}
