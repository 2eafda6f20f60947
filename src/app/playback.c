#include "app/playback.h"

#include "base/clock.h"

/* Beyond this many seconds between frames the machine was asleep, and the game is not caught up. */
static const double LONGEST_LEAP = 10;

/* Of the lap of honour, which may go on all night, a last game has only so many ticks. */
enum { KEPT_AFTERMATH = 3 * TICK_RATE };

static void see_tick(void *context, const Stage *stage, const Moment *moment)
{
    Tank *tank = context;
    chronicle_add(&tank->chronicle, stage, moment);
    keepsake_add(&tank->keepsake, stage, moment);
    if (moment->tally.state != STATE_PLAYING && ++tank->aftermath == KEPT_AFTERMATH)
        keepsake_shut(&tank->keepsake);
}

void tank_fill(Tank *tank, const Scene *scene, int32_t seed)
{
    tank_empty(tank);
    tank->game = game_create(scene, seed);
    tank->stage = tank->game->stage;
    tank->moment = &tank->game->now;
    tank->painter = painter_create(tank->stage, tank->workers, simd_default());
}

void tank_keep(Tank *tank)
{
    if (!tank->forgetful)
        keepsake_open(&tank->keepsake);
}

void tank_empty(Tank *tank)
{
    if (tank->painter)
        painter_destroy(tank->painter);
    if (tank->game)
        game_destroy(tank->game);
    keepsake_shut(&tank->keepsake);
    chronicle_turn_page(&tank->chronicle);
    *tank = (Tank){.workers = tank->workers,
                   .chronicle = tank->chronicle,
                   .keepsake = tank->keepsake,
                   .forgetful = tank->forgetful};
}

void tank_run(Tank *tank, double seconds)
{
    /* Not before now, so that a visit which fails to start leaves an earlier recording alone. */
    if (!tank->game->observer.see)
        game_observe(tank->game, (Observer){see_tick, tank});
    tank->ticks += TICK_RATE * fmin(seconds, LONGEST_LEAP);
    const int64_t *reached = &tank->game->now.tick;
    while ((double)*reached < tank->ticks && (!tank->rationed || tank->ration > 0)) {
        const double began = clock_now();
        game_at(tank->game, (double)*reached + 1);
        tank->ration -= clock_now() - began;
    }
    tank->ticks = fmin(tank->ticks, (double)*reached);
    tank->moment = game_at(tank->game, tank->ticks);
    tank->stage = tank->game->stage;
    painter_set_stage(tank->painter, tank->stage);
}

void tank_ration(Tank *tank, double seconds)
{
    tank->rationed = true;
    tank->ration = seconds;
}

void tank_refresh(Tank *tank)
{
    Game *game = tank->game;
    world_capture(game->world, &game->now);
    tank->ticks = (double)game->now.tick;
    tank->moment = &game->now;
}

void tank_show(Tank *tank, const Stage *stage, const Moment *moment)
{
    if (!tank->painter)
        tank->painter = painter_create(stage, tank->workers, simd_default());
    painter_set_stage(tank->painter, stage);
    if (tank->game)
        game_destroy(tank->game);
    tank->game = NULL;
    tank->stage = stage;
    tank->moment = moment;
    tank->ticks = (double)moment->tick + (double)moment->past_tick;
}

void tank_record(Tank *tank, const Stage *stage, const Moment *moment)
{
    if (tank->keepsake.phase == KEEPSAKE_SHUT && !tank->forgetful)
        keepsake_open(&tank->keepsake);
    chronicle_add(&tank->chronicle, stage, moment);
    keepsake_add(&tank->keepsake, stage, moment);
}
