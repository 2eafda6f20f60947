/* format/recording/delta.h: numbered tables of integers, packed as the differences from what was to
 * be expected of them. They say their own sizes, so a reader can pass over those that it does not
 * know. */
#ifndef EELTANK_FORMAT_RECORDING_DELTA_H
#define EELTANK_FORMAT_RECORDING_DELTA_H
#include "format/recording/chunk.h"

typedef struct {
    int id, rows, columns;
    int first; /* in the cells, where it lies column by column */
} Table;

/* Zeroed, there are none. */
typedef struct {
    LIST_OF(Table) tables; /* in order of id */
    LIST_OF(uint32_t) cells;
} Tables;

/* One set after another. Each cell is expected to go on as it went in the last two; or, if it is
 * new, to be like the one above it. Zeroed, it is at its start. */
typedef struct {
    Tables now, last, before;
} DeltaStream;

/* Its id must be the highest yet. The cells are to be filled in before another is added. */
uint32_t *table_set_add(Tables *tables, int id, int rows, int columns);
/* NULL if there is none. */
const Table *table_set_find(const Tables *tables, int id);

void delta_stream_release(DeltaStream *stream);
/* Goes back to its start. */
void delta_stream_reset(DeltaStream *stream);
/* Moves on to a new set, which is empty. */
void delta_stream_advance(DeltaStream *stream);
void delta_stream_pack(const DeltaStream *stream, Bytes *bytes);
/* Advances, and fills the new set. */
bool delta_stream_unpack(DeltaStream *stream, ByteReader *unpacker);
#endif
