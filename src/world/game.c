#include "world/game.h"

static void open_next_tank(Game *game)
{
    const int level = game->tanks++;
    const Rules *rules = rules_of(game->scene.mode);
    Rng rng = rng_seeded(game->seed, STREAM_RULES + (uint32_t)level * 256);
    const int32_t seed = level == 0 ? game->seed : (int32_t)(rng_next(&rng) / 2);
    Scene dressed = game->scene; /* it only borrows the models */
    if (rules->dress)
        rules->dress(&dressed, level, seed);
    const Stage *previous = game->stage;
    game->stage = stage_create(&dressed, seed);

    World *before = game->world;
    game->world = world_create(game->stage, before);
    if (before)
        world_destroy(before);
    stage_destroy(previous);
    for (int i = 0; i < game->world->eels.count; i++)
        game->pilots[i] = pilot_create(game->stage, i);
    world_capture(game->world, &game->now);
    /* Nothing of the last tank is to be blended into this. */
    moment_copy(&game->last, &game->now);
    game->last.tick--;
}

Game *game_create(const Scene *scene, int32_t seed)
{
    Game *game = memory_zeroed(1, sizeof *game);
    scene_copy(&game->scene, scene);
    game->seed = seed;
    open_next_tank(game);
    return game;
}

void game_destroy(Game *game)
{
    moment_release(&game->last);
    moment_release(&game->now);
    moment_release(&game->blend);
    world_destroy(game->world);
    stage_destroy(game->stage);
    scene_release(&game->scene);
    free(game);
}

static void show_observer(const Game *game)
{
    if (game->observer.see)
        game->observer.see(game->observer.context, game->stage, &game->now);
}

void game_observe(Game *game, Observer observer)
{
    game->observer = observer;
    show_observer(game);
}

static Intent intent_of(Game *game, int eel)
{
    const World *world = game->world;
    if (eel == 0 && game->driver.steer)
        return game->driver.steer(game->driver.context, game->stage, &game->now);
    return world->rules->drive ? world->rules->drive(world->memory, game->stage, &game->now, eel)
                               : pilot_steer(&game->pilots[eel], game->stage, &game->now);
}

static void tick(Game *game)
{
    Intent intents[MAX_EELS];
    for (int i = 0; i < game->now.eels.count; i++)
        intents[i] = intent_of(game, i);
    world_step(game->world, intents);
    if (game->world->done) {
        open_next_tank(game);
        return;
    }
    const Moment spare = game->last;
    game->last = game->now;
    game->now = spare;
    world_capture(game->world, &game->now);
}

const Moment *game_at(Game *game, double ticks)
{
    while ((double)game->now.tick < ticks) {
        tick(game);
        show_observer(game);
    }
    if ((double)game->now.tick == ticks)
        return &game->now;
    moment_blend(&game->blend, &game->last, &game->now, (float)(ticks - (double)game->last.tick));
    return &game->blend;
}
