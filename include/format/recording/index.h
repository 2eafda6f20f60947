/* format/recording/index.h: where in a recording's file its sound stages and reels are. */
#ifndef EELTANK_FORMAT_RECORDING_INDEX_H
#define EELTANK_FORMAT_RECORDING_INDEX_H
#include "format/recording/block.h"

typedef struct {
    int64_t offset;
    int size;
    BlockHeader label; /* of a stage, only its number */
} Entry;

typedef struct {
    int descriptor, version;
    int64_t size;
    LIST_OF(Entry) stages, reels; /* in order of number, and of time */
    Error warning;                /* of the first damage; empty if there is none */
    Bytes room;
} Contents;

/* Release them whether or not they are read. */
bool recording_index_read(Contents *contents, const char *path, Error *error);
void recording_index_release(Contents *contents);
/* It lasts until the next call. If the file has changed, it has failed. */
ByteReader recording_index_payload(Contents *contents, const Entry *entry);
/* The place in the list of the stage of that number, or NOT_FOUND. */
int recording_index_find_stage(const Contents *contents, int number);
#endif
