/* format/recording/writer.h: writes a recording as it happens. See eeltank-recording(5). */
#ifndef EELTANK_FORMAT_RECORDING_WRITER_H
#define EELTANK_FORMAT_RECORDING_WRITER_H
#include "base/error.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define RECORDING_MAGIC "EELTANK\x1a"
enum { MAX_RECORDED_CHUNK = 1 << 28 };
enum { MAX_SNAPSHOT_GAP = 10 * TICK_RATE }; /* between two moments; a longer one is cut out */

typedef struct Recorder Recorder;

/* NULL on failure. What was at that path stays until the first second has been written, and is
 * then kept as a numbered backup. From then on the file is never more than a second behind. */
Recorder *recorder_create(const char *path, Error *error);
/* The same, for a path that several processes may record to at once. It keeps no backup. If another
 * recorder replaces the file, this one puts its whole recording back when it finishes, or as soon
 * as it writes after the other has ended. */
Recorder *recorder_create_shared(const char *path, Error *error);
/* The moments that follow are of this stage. Their ticks may start again, as in a new game. */
void recorder_set_stage(Recorder *recorder, const Stage *stage);
/* A moment whose tick is no later than the last's is passed over. */
void recorder_add(Recorder *recorder, const Snapshot *moment);
/* Why it has stopped writing, or NULL. What it wrote before then can still be played. */
const Error *recorder_error(const Recorder *recorder);
/* Writes the moments that it still holds in memory. */
void recorder_flush(Recorder *recorder);
/* The new name of the file that it has replaced, or NULL if it has replaced none so far. */
const char *recorder_backup(const Recorder *recorder);
/* Writes what is left, and destroys it. */
bool recorder_finish(Recorder *recorder, Error *error);
#endif
