/* app/playback.h: the stage and snapshot that are on screen now, and the renderer that draws them.
 *
 * A playback either runs its own game in real time, at a fixed timestep, or shows snapshots that a
 * screen gives it from a recording or a server. */
#ifndef EELTANK_APP_PLAYBACK_H
#define EELTANK_APP_PLAYBACK_H
#include "app/source.h"
#include "draw/renderer.h"

/* It starts zeroed but for `workers`, and must not move once it shows something. */
typedef struct {
    Workers *workers; /* Borrowed. */
    /* Its own game, if it has one. The owner of the playback begins and ends `source.capture`. */
    Source source;
    Renderer *renderer;
    double ticks;    /* The game time that is shown, which may lie between two ticks. */
    bool has_budget; /* See playback_set_budget(). */
    double budget;

    const Stage *stage;
    const Snapshot *snapshot;
    int followed_eel; /* Cameras, cues, status line and sound follow it. It may be out of range. */

    Capture last_game;
    bool skip_last_game; /* No last game is to be recorded. */
    int ticks_after_end; /* The number of ticks since the game was won or lost. */
} Playback;

/* Stops the game, and shows nothing. */
void playback_clear(Playback *playback);
/* Starts a new game, in place of whatever was shown. */
void playback_start_game(Playback *playback, const Scene *scene, int32_t seed);
/* Returns the playback's own game, or NULL if it shows snapshots from elsewhere. */
const Game *playback_game(const Playback *playback);
/* Limits the real time that playback_advance() may spend on simulation until this is called again.
 * A game that is too heavy for the machine then slows down, and does not fall ever further behind
 * while input goes unread (the "spiral of death" of a fixed timestep). */
void playback_set_budget(Playback *playback, double seconds);

/* The following need a game of the playback's own. A change shows at once, even in a pause. */

/* Records the game that has just started as the last game. */
void playback_keep_last_game(Playback *playback);
/* Simulates the ticks that fall in that much real time, and interpolates the snapshot. */
void playback_advance(Playback *playback, double seconds);
/* Sets who steers the first eel. A zeroed Driver hands it back to the autopilot. */
void playback_set_driver(Playback *playback, Driver driver);
/* Keeps the game in its starting countdown for good. */
void playback_hold_start(Playback *playback);
/* Drops fish food above a point. */
void playback_feed(Playback *playback, Vec3 over);
const Zones *playback_zones(const Playback *playback);
void playback_set_zones(Playback *playback, const Zones *zones);
/* A marked fish shows links to its neighbours. At the limit, the oldest mark is dropped. */
void playback_toggle_mark(Playback *playback, int fish_id);
bool playback_is_marked(const Playback *playback, int fish_id);

/* The following are for snapshots from elsewhere. */

/* Shows a borrowed stage and snapshot, and destroys the playback's own game if it has one. */
void playback_show(Playback *playback, const Stage *stage, const Snapshot *snapshot);
/* Does the same with the snapshot that another source has at `ticks`. */
void playback_show_source(Playback *playback, Source *source, double ticks);
/* Adds a whole tick to the --record file and to the last game. */
void playback_record(Playback *playback, const Stage *stage, const Snapshot *snapshot);

/* Returns whether a game has ended. A run that is won goes on for as long as the eel lives. */
bool playback_is_over(const Stage *stage, const Snapshot *snapshot);
#endif
