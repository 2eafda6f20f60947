/* format/recording/index.h: the seek index of a recording: where its valid stage and block chunks
 * are. The file does not store it; it is built by scanning the chunks. */
#ifndef EELTANK_FORMAT_RECORDING_INDEX_H
#define EELTANK_FORMAT_RECORDING_INDEX_H
#include "format/recording/block.h"

typedef struct {
    int64_t offset;
    int size;
    BlockHeader header; /* For a stage, only `header.stage` is set. */
} IndexEntry;

typedef struct {
    int descriptor, version;
    int64_t size;
    LIST_OF(IndexEntry) stages, blocks; /* Stages are sorted by number, and blocks by time. */
    Error warning;                      /* This describes the first damage found, or is empty. */
    Bytes scratch;
} RecordingIndex;

/* Opens and scans the file. The caller releases the index even on failure. */
bool recording_index_read(RecordingIndex *index, const char *path, Error *error);
void recording_index_release(RecordingIndex *index);
/* Reads a chunk's payload, which is valid until the next call. If the file has changed, the
 * returned reader has already failed. */
ByteReader recording_index_payload(RecordingIndex *index, const IndexEntry *entry);
/* Returns the position in `stages` of the stage with that number, or NOT_FOUND. */
int recording_index_find_stage(const RecordingIndex *index, int number);
#endif
