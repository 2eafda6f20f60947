#include "app/playback.h"

#include "base/clock.h"

/* Beyond this many seconds between frames the machine was asleep, and the game is not caught up. */
static const double LONGEST_LEAP = 10;

/* Of the lap of honour, which may go on all night, a last game has only so many ticks. */
enum { KEPT_AFTERMATH = 3 * TICK_RATE };

static void see_tick(void *context, const Stage *stage, const Snapshot *moment)
{
    Playback *tank = context;
    capture_add(&tank->capture, stage, moment);
    last_game_add(&tank->last_game, stage, moment);
    if (moment->match.state != STATE_PLAYING && ++tank->ticks_after_end == KEPT_AFTERMATH)
        last_game_close(&tank->last_game);
}

void playback_start_game(Playback *tank, const Scene *scene, int32_t seed)
{
    playback_clear(tank);
    tank->game = game_create(scene, seed);
    tank->stage = tank->game->stage;
    tank->snapshot = &tank->game->current;
    tank->renderer = renderer_create(tank->stage, tank->workers, simd_default());
}

void playback_keep_last_game(Playback *tank)
{
    if (!tank->skip_last_game)
        last_game_open(&tank->last_game);
}

void playback_clear(Playback *tank)
{
    if (tank->renderer)
        renderer_destroy(tank->renderer);
    if (tank->game)
        game_destroy(tank->game);
    last_game_close(&tank->last_game);
    capture_new_game(&tank->capture);
    *tank = (Playback){.workers = tank->workers,
                       .capture = tank->capture,
                       .last_game = tank->last_game,
                       .skip_last_game = tank->skip_last_game};
}

void playback_advance(Playback *tank, double seconds)
{
    /* Not before now, so that a visit which fails to start leaves an earlier recording alone. */
    if (!tank->game->observer.on_tick)
        game_observe(tank->game, (Observer){see_tick, tank});
    tank->ticks += TICK_RATE * fmin(seconds, LONGEST_LEAP);
    const int64_t *reached = &tank->game->current.tick;
    while ((double)*reached < tank->ticks && (!tank->has_budget || tank->budget > 0)) {
        const double began = clock_now();
        game_step_to(tank->game, (double)*reached + 1);
        tank->budget -= clock_now() - began;
    }
    tank->ticks = fmin(tank->ticks, (double)*reached);
    tank->snapshot = game_step_to(tank->game, tank->ticks);
    tank->stage = tank->game->stage;
    renderer_set_stage(tank->renderer, tank->stage);
}

void playback_set_budget(Playback *tank, double seconds)
{
    tank->has_budget = true;
    tank->budget = seconds;
}

void playback_refresh(Playback *tank)
{
    Game *game = tank->game;
    world_take_snapshot(game->world, &game->current);
    tank->ticks = (double)game->current.tick;
    tank->snapshot = &game->current;
}

void playback_show(Playback *tank, const Stage *stage, const Snapshot *moment)
{
    if (!tank->renderer)
        tank->renderer = renderer_create(stage, tank->workers, simd_default());
    renderer_set_stage(tank->renderer, stage);
    if (tank->game)
        game_destroy(tank->game);
    tank->game = NULL;
    tank->stage = stage;
    tank->snapshot = moment;
    tank->ticks = (double)moment->tick + (double)moment->tick_fraction;
}

void playback_record(Playback *tank, const Stage *stage, const Snapshot *moment)
{
    if (tank->last_game.phase == KEEPSAKE_SHUT && !tank->skip_last_game)
        last_game_open(&tank->last_game);
    capture_add(&tank->capture, stage, moment);
    last_game_add(&tank->last_game, stage, moment);
}
