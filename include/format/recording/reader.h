/* format/recording/reader.h: reads a recording, with random access to its snapshots. */
#ifndef EELTANK_FORMAT_RECORDING_READER_H
#define EELTANK_FORMAT_RECORDING_READER_H
#include "format/recording/writer.h"

typedef struct Recording Recording;

typedef struct {
    int version;
    int64_t ticks; /* This is the time from the first snapshot to the last. */
    int stages;
    int64_t bytes, stage_bytes;
} RecordingInfo;

/* Returns whether the file starts with a recording's header. It consumes nothing from a pipe or a
 * terminal. */
bool is_recording_file(const char *path);
/* Returns NULL if no part of the file can be played. */
Recording *recording_open(const char *path, Error *error);
void recording_close(Recording *recording);
/* Applies assignments such as "camera.yaw=90" to each of its stages, and refuses any outside
 * [camera]. They are borrowed. Call it before a stage is drawn. */
bool recording_override_camera(Recording *recording, const char *const *assignments, int count,
                               Error *error);

/* The length shrinks if playback reaches a block that turns out to be invalid. */
RecordingInfo recording_info(const Recording *recording);
/* Describes the truncation or damage found so far, or returns NULL. */
const Error *recording_warning(const Recording *recording);
/* Returns the snapshot at `ticks` from the start, clamped to the length and interpolated between
 * ticks. The snapshot and its stage are valid until the next call; stage_retain() keeps a stage for
 * longer. If two calls in a row give the same stage address, it is the same stage. */
const Snapshot *recording_snapshot_at(Recording *recording, double ticks, const Stage **stage);
#endif
