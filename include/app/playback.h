/* app/playback.h: what is shown live, with its painter: a game that is kept to the real time, or
 * else moments that come from elsewhere. */
#ifndef EELTANK_APP_PLAYBACK_H
#define EELTANK_APP_PLAYBACK_H
#include "app/last_game.h"
#include "app/options.h"
#include "draw/renderer.h"

/* Zeroed but for its workers, which it borrows, it is empty. It must not move once it is not. */
typedef struct {
    Workers *workers;
    Game *game; /* NULL while it shows what comes from elsewhere */
    Painter *painter;
    double ticks; /* how far what is shown has run */
    bool rationed;
    double ration; /* seconds of the real time that running it may yet take */

    /* What is to be shown. */
    const Stage *stage;
    const Moment *moment;
    int eel; /* that cameras, cues, status line and sound follow; there may be no such eel */

    Chronicle chronicle; /* of all that it is filled with; its owner begins and ends it */
    Keepsake keepsake;
    bool forgetful; /* it is to keep no last game */
    int aftermath;  /* ticks since its game was won or lost */
} Tank;

/* Starts a new game, in place of whatever it had. */
void tank_fill(Tank *tank, const Scene *scene, int32_t seed);
/* Has the game that it has just been filled with kept as the last game. */
void tank_keep(Tank *tank);
void tank_empty(Tank *tank);
void tank_run(Tank *tank, double seconds);
/* Once running it has taken that long, time is let go by without it, until it is rationed again.
 * So a tank that is too much for the machine goes slowly, rather than fall ever further behind
 * while no key is heard. */
void tank_ration(Tank *tank, double seconds);
/* Shows a change that has been made to the world, even if it is not to run. */
void tank_refresh(Tank *tank);

/* Shows these, which it borrows, and ends any game that it had. The stage that it showed before
 * must last until this returns. */
void tank_show(Tank *tank, const Stage *stage, const Moment *moment);
/* Adds a whole tick from elsewhere to the recording, and to the last game. */
void tank_record(Tank *tank, const Stage *stage, const Moment *moment);
#endif
