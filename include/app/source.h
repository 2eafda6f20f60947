/* app/source.h: a source of snapshots that can be asked for any tick: a game, or a recording.
 *
 * A source has no clock, so it gives the same snapshots every time. `render` and `trace` read one
 * directly, and Playback (playback.h) shows one in real time. */
#ifndef EELTANK_APP_SOURCE_H
#define EELTANK_APP_SOURCE_H
#include <pthread.h>

#include "app/options.h"
#include "app/record.h"
#include "format/key_script.h"
#include "format/recording/reader.h"

/* The stage that one thread was given last. It is retained, as that thread may still be drawing it
 * when the source has moved on. */
typedef struct {
    pthread_t thread;
    const Stage *stage;
} PinnedStage;

/* A zeroed Source is empty. It owns either a game or a recording. */
typedef struct {
    Game *game;
    KeyScript script; /* The input of --keys, which steers the game's first eel. */
    Capture capture;  /* The recording that --record asks for. */
    Recording *recording;
    LIST_OF(PinnedStage) pinned;
    bool is_clone; /* A clone borrows the original's recording. */
} Source;

/* Opens the recording that the options name, or else starts a game. The source must not move
 * afterwards. Call source_close() even if this fails. */
Status source_open(Source *source, const Options *options, Error *error);
/* Applies --set to a recording that has just been opened. source_open() does so itself. */
Status source_override_camera(Source *source, const Options *options, Error *error);
/* Makes a second source that starts from tick 0, without reading the files again, as they may be
 * pipes. The clone records nothing, and must be closed before the original. */
void source_clone(Source *clone, const Source *original);
/* Returns the last tick of a recording, or INT64_MAX for a game. */
int64_t source_last_tick(const Source *source);
/* Returns the snapshot at `ticks`, interpolated if that is not whole, or the last one if the source
 * ends sooner. In a game, `ticks` must not decrease. The snapshot is valid until the next call on
 * this source or a clone, and the stage until the same thread's next call on this source. Threads
 * must not call it at the same time. */
const Snapshot *source_snapshot_at(Source *source, double ticks, const Stage **stage);
/* Call this after success. It completes --record up to `tick`, or warns of a damaged recording. */
Status source_finish(Source *source, int64_t tick, Error *error);
/* Frees the game or the recording. The source is then empty, but its capture stays open. */
void source_unload(Source *source);
/* Ends the capture, and unloads the source. */
void source_close(Source *source);
#endif
