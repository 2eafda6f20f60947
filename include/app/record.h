/* app/record.h: records snapshots to a file, across any number of games and stages.
 *
 * A Capture wraps a Recorder (format/recording/writer.h), and tells it when the stage changes. It
 * writes either the file that --record names, or the last game, which is kept without being asked
 * for so that `eeltank replay` can show it. */
#ifndef EELTANK_APP_RECORD_H
#define EELTANK_APP_RECORD_H
#include "base/file.h"
#include "format/recording/writer.h"
#include "world/game.h"

/* A zeroed Capture records nothing. It must not move while it observes a game. */
typedef struct {
    Recorder *recorder;
    /* The stage of the last snapshot. It is retained, so no new stage can have its address. */
    const Stage *stage;
    int64_t tick;        /* The tick of the last snapshot written. */
    Error backup_notice; /* After capture_end(), it says where a replaced recording is. */

    bool is_last_game; /* It is between capture_begin_last_game() and the end. */
    Snapshot *held;    /* The first second of a last game while it is held back; otherwise NULL. */
    int held_count;
    Error last_game_error; /* Why a last game could not be written. It outlasts that game. */
} Capture;

/* Starts recording to `path`; NULL records nothing. An earlier recording there is kept as a
 * numbered backup, and any other kind of file is refused. */
bool capture_begin(Capture *capture, const char *path, Error *error);
/* Starts recording the last game, on a capture that is zeroed or ended. The first second is held
 * back in memory, so that a game abandoned at once does not replace the one before. Of games that
 * run at the same time, the one that ends last is kept. */
void capture_begin_last_game(Capture *capture);
/* Records one whole tick. */
void capture_add(Capture *capture, const Stage *stage, const Snapshot *snapshot);
/* Records every tick of the game from now on, by becoming its observer. */
void capture_observe(Capture *capture, Game *game);
/* Returns why it stopped writing, or NULL. */
const Error *capture_error(const Capture *capture);
/* Finishes the file, and returns whether all of it was written. A second call does nothing. */
bool capture_end(Capture *capture, Error *error);
/* Ends a last game. A failure is kept for capture_error(). */
void capture_end_last_game(Capture *capture);

/* Sets `path` to the recording of the last game. Returns false if there is none. */
bool last_game_find(char path[PATH_SIZE]);
#endif
