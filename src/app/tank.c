#include "app/tank.h"

/* Beyond this many seconds between frames the machine was asleep, and the game is not caught up. */
static const double LONGEST_LEAP = 10;

void tank_fill(Tank *tank, const Scene *scene, int32_t seed)
{
    tank_empty(tank);
    tank->game = game_create(scene, seed);
    tank->stage = tank->game->stage;
    tank->moment = &tank->game->now;
    tank->painter = painter_create(tank->stage, tank->workers, simd_default());
}

void tank_empty(Tank *tank)
{
    if (tank->game) {
        painter_destroy(tank->painter);
        game_destroy(tank->game);
    }
    *tank = (Tank){.workers = tank->workers};
}

void tank_run(Tank *tank, double seconds)
{
    tank->ticks += TICK_RATE * fmin(seconds, LONGEST_LEAP);
    tank->moment = game_at(tank->game, tank->ticks);
    tank->stage = tank->game->stage;
    painter_set_stage(tank->painter, tank->stage);
}

void tank_refresh(Tank *tank)
{
    Game *game = tank->game;
    world_capture(game->world, &game->now);
    tank->ticks = (double)game->now.tick;
    tank->moment = &game->now;
}
