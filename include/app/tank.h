/* app/tank.h: a game as it is shown live: with its painter, and kept to the real time. */
#ifndef EELTANK_APP_TANK_H
#define EELTANK_APP_TANK_H
#include "app/game.h"
#include "draw/painter.h"

/* Zeroed but for its workers, which it borrows, it is empty. */
typedef struct {
    Workers *workers;
    Game *game;
    Painter *painter;
    double ticks; /* how far the game has run */

    /* What is to be shown. */
    const Stage *stage;
    const Moment *moment;
} Tank;

/* Starts a new game, in place of any that it had. */
void tank_fill(Tank *tank, const Scene *scene, int32_t seed);
void tank_empty(Tank *tank);
void tank_run(Tank *tank, double seconds);
/* Shows a change that has been made to the world, even if it is not to run. */
void tank_refresh(Tank *tank);
#endif
