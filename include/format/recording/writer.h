/* format/recording/writer.h: writes a recording while the game is played. See
 * eeltank-recording(5). */
#ifndef EELTANK_FORMAT_RECORDING_WRITER_H
#define EELTANK_FORMAT_RECORDING_WRITER_H
#include "base/error.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define RECORDING_MAGIC "EELTANK\x1a"
enum { MAX_RECORDED_CHUNK = 1 << 28 };
/* A longer gap between two snapshots, in ticks, is cut out of the recording. */
enum { MAX_SNAPSHOT_GAP = 10 * TICK_RATE };

typedef struct Recorder Recorder;

/* Returns NULL on failure. An existing file at that path stays until the first second has been
 * written, and is then kept as a numbered backup. From then on the recording on disk is never more
 * than a second behind. */
Recorder *recorder_create(const char *path, Error *error);
/* Does the same for a path that several processes may record to at once, and keeps no backup. If
 * another recorder replaces the file, this one puts its whole recording back when it finishes, or
 * as soon as it writes after the other has ended. */
Recorder *recorder_create_shared(const char *path, Error *error);
/* Sets the stage of the snapshots that follow. Their ticks may start again, as in a new game. */
void recorder_set_stage(Recorder *recorder, const Stage *stage);
/* Adds a snapshot, unless its tick is no later than the previous one's. */
void recorder_add(Recorder *recorder, const Snapshot *snapshot);
/* Returns the error that stopped the writing, or NULL. What was written before it can still be
 * played. */
const Error *recorder_error(const Recorder *recorder);
/* Writes the snapshots that are still buffered in memory. */
void recorder_flush(Recorder *recorder);
/* The new name of the file that it has replaced, or NULL if it has replaced none so far. */
const char *recorder_backup(const Recorder *recorder);
/* Flushes the recording and frees the recorder. Returns false if any write has failed. */
bool recorder_finish(Recorder *recorder, Error *error);
#endif
