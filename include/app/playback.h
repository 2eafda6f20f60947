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
    Renderer *renderer;
    double ticks; /* how far what is shown has run */
    bool has_budget;
    double budget; /* seconds of the real time that running it may yet take */

    /* What is to be shown. */
    const Stage *stage;
    const Snapshot *snapshot;
    int followed_eel; /* that cameras, cues, status line and sound follow; there may be no such eel
                       */

    Capture capture; /* of all that it is filled with; its owner begins and ends it */
    LastGame last_game;
    bool skip_last_game; /* it is to keep no last game */
    int ticks_after_end; /* ticks since its game was won or lost */
} Playback;

/* Starts a new game, in place of whatever it had. */
void playback_start_game(Playback *tank, const Scene *scene, int32_t seed);
/* Has the game that it has just been filled with kept as the last game. */
void playback_keep_last_game(Playback *tank);
void playback_clear(Playback *tank);
void playback_advance(Playback *tank, double seconds);
/* Once running it has taken that long, time is let go by without it, until it is rationed again.
 * So a tank that is too much for the machine goes slowly, rather than fall ever further behind
 * while no key is heard. */
void playback_set_budget(Playback *tank, double seconds);
/* Shows a change that has been made to the world, even if it is not to run. */
void playback_refresh(Playback *tank);

/* Shows these, which it borrows, and ends any game that it had. The stage that it showed before
 * must last until this returns. */
void playback_show(Playback *tank, const Stage *stage, const Snapshot *moment);
/* Adds a whole tick from elsewhere to the recording, and to the last game. */
void playback_record(Playback *tank, const Stage *stage, const Snapshot *moment);
#endif
