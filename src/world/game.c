/* The fixed-timestep loop around a World, and the change from one level to the next. */
#include "world/game.h"

#include <limits.h>

static void open_next_level(Game *game)
{
    const int level = game->levels_opened++;
    const ModeRules *rules = mode_rules(game->scene.mode);
    Rng rng = rng_seeded(game->seed, STREAM_RULES + (uint32_t)level * 256);
    const int32_t seed = level == 0 ? game->seed : (int32_t)(rng_next(&rng) / 2);
    Scene configured = game->scene;
    if (rules->configure)
        rules->configure(&configured, level, seed);
    const Stage *previous = game->stage;
    game->stage = stage_generate(&configured, seed, rules->build_stage);

    World *before = game->world;
    game->world = world_create(game->stage, rules, before);
    if (before)
        world_destroy(before);
    stage_destroy(previous);
    for (int i = 0; i < game->world->eels.count; i++) {
        game->autopilots[i] = autopilot_create(game->stage, i);
        if (i > 0 && rules->rival_delay > 0)
            game->autopilots[i].delay = rules->rival_delay;
    }
    world_take_snapshot(game->world, &game->current);
    /* The previous level must not be interpolated into this one. */
    snapshot_copy(&game->previous, &game->current);
    game->previous.tick--;
}

Game *game_create(const Scene *scene, int32_t seed)
{
    Game *game = memory_zeroed(1, sizeof *game);
    game->scene = *scene;
    scene_copy_models(&game->scene, &game->models);
    game->seed = seed;
    open_next_level(game);
    return game;
}

void game_destroy(Game *game)
{
    snapshot_release(&game->previous);
    snapshot_release(&game->current);
    snapshot_release(&game->interpolated);
    world_destroy(game->world);
    stage_destroy(game->stage);
    model_store_release(&game->models);
    free(game);
}

static void notify_observer(const Game *game)
{
    if (game->observer.on_tick)
        game->observer.on_tick(game->observer.context, game->stage, &game->current);
}

void game_observe(Game *game, Observer observer)
{
    game->observer = observer;
    notify_observer(game);
}

static Intent intent_of(Game *game, int eel)
{
    const World *world = game->world;
    if (eel == 0 && game->driver.steer)
        return game->driver.steer(game->driver.context, game->stage, &game->current);
    return world->rules->steer_bot
               ? world->rules->steer_bot(world->mode_state, game->stage, &game->current, eel)
               : autopilot_steer(&game->autopilots[eel], game->stage, &game->current);
}

void game_hold(Game *game)
{
    game->world->match.countdown = INT_MAX;
}

void game_step(Game *game)
{
    Intent intents[MAX_EELS];
    for (int i = 0; i < game->current.eels.count; i++)
        intents[i] = intent_of(game, i);
    world_step(game->world, intents);
    if (game->world->level_done) {
        open_next_level(game);
    } else {
        const Snapshot spare = game->previous;
        game->previous = game->current;
        game->current = spare;
        world_take_snapshot(game->world, &game->current);
    }
    notify_observer(game);
}

const Snapshot *game_interpolate(Game *game, double ticks)
{
    if ((double)game->current.tick == ticks)
        return &game->current;
    snapshot_interpolate(&game->interpolated, &game->previous, &game->current,
                         (float)(ticks - (double)game->previous.tick));
    return &game->interpolated;
}

const Snapshot *game_step_to(Game *game, double ticks)
{
    while ((double)game->current.tick < ticks)
        game_step(game);
    return game_interpolate(game, ticks);
}
