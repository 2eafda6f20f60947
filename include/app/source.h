/* app/source.h: what render and trace are made from, which is the same every time: a game with
 * no player, or a recording. */
#ifndef EELTANK_APP_SOURCE_H
#define EELTANK_APP_SOURCE_H
#include <pthread.h>

#include "app/options.h"
#include "app/record.h"
#include "format/key_script.h"
#include "format/recording/reader.h"

/* The stage that one thread was given last. It is retained, as that thread may still be drawing it
 * when the game or recording has moved on. */
typedef struct {
    pthread_t thread;
    const Stage *stage;
} PinnedStage;

typedef struct {
    Game *game; /* it has this or a recording */
    KeyScript script;
    Capture capture;
    Recording *recording;
    LIST_OF(PinnedStage) pinned;
    bool is_clone; /* it only borrows the recording */
} Source;

/* It must not move once begun. End it whether or not it begins. */
Status source_open(Source *rehearsal, const Options *options, Error *error);
/* Begins the same one again, without reading its files again, which may be pipes. It records
 * nothing, and must end first. */
void source_clone(Source *twin, const Source *original);
/* Its last tick; INT64_MAX for a game. */
int64_t source_last_tick(const Source *rehearsal);
/* The moment at that many ticks, which need not be whole and must not go back; or else its last.
 * That lasts until the next call, on this or a twin, and its stage until the same thread's next
 * call on this. Threads must take turns. */
const Snapshot *source_snapshot_at(Source *rehearsal, double ticks, const Stage **stage);
/* Once all has gone well: completes --record as far as that tick, or warns of a recording's damage.
 */
Status source_finish(Source *rehearsal, int64_t tick, Error *error);
void source_close(Source *rehearsal);
#endif
