/* format/recording/reader.h: plays a recording: any of its moments, in any order. */
#ifndef EELTANK_FORMAT_RECORDING_READER_H
#define EELTANK_FORMAT_RECORDING_READER_H
#include "format/recording/writer.h"

typedef struct Recording Recording;

typedef struct {
    int version;
    int64_t ticks; /* from its first moment to its last */
    int stages;
    int64_t bytes, stage_bytes;
} RecordingInfo;

/* Whether the file begins as one does. It reads nothing from what is not a plain file. */
bool is_recording_file(const char *path);
/* NULL if nothing of it can be played. */
Recording *recording_open(const char *path, Error *error);
void recording_close(Recording *recording);

/* The length shrinks if a part turns out to be unsound when it is reached. */
RecordingInfo recording_info(const Recording *recording);
/* What has been found to be cut off or damaged, or NULL. */
const Error *recording_warning(const Recording *recording);
/* The moment so many ticks from its start, which need not be whole and is held within its length.
 * The moment and its stage last until the next call; stage_retain() keeps a stage for longer. If
 * two calls in a row give the same address, it is the same stage. */
const Snapshot *recording_snapshot_at(Recording *recording, double ticks, const Stage **stage);
#endif
