/* format/recording/delta.h: predictive delta coding of integer tables. Each cell is stored as its
 * difference from a prediction, which is usually near zero and so compresses well. Tables carry
 * their ids and sizes, so a reader can skip those that it does not know. */
#ifndef EELTANK_FORMAT_RECORDING_DELTA_H
#define EELTANK_FORMAT_RECORDING_DELTA_H
#include "format/recording/chunk.h"

typedef struct {
    int id, rows, columns;
    int first; /* This is the table's offset in `cells`. Its cells are in column-major order. */
} IntTable;

/* The tables of one snapshot or stage. A zeroed set is empty. */
typedef struct {
    LIST_OF(IntTable) tables; /* They are sorted by id. */
    LIST_OF(uint32_t) cells;
} TableSet;

/* The current set of tables and the two before it. A cell is predicted by linear extrapolation from
 * those two, or, if its row is new, from the cell above it. A zeroed stream is at its start. */
typedef struct {
    TableSet current, previous, before_previous;
} DeltaStream;

/* Adds a table, whose id must be the highest so far. Returns its cells, which the caller fills in
 * before adding another table. */
uint32_t *table_set_add(TableSet *tables, int id, int rows, int columns);
/* Returns NULL if there is no table with that id. */
const IntTable *table_set_find(const TableSet *tables, int id);

void delta_stream_release(DeltaStream *stream);
/* Forgets the history, so that the next set is a keyframe. */
void delta_stream_reset(DeltaStream *stream);
/* Moves the current set into the history, and starts an empty one. */
void delta_stream_advance(DeltaStream *stream);
/* Appends the current set to `bytes`. */
void delta_stream_pack(const DeltaStream *stream, Bytes *bytes);
/* Advances the stream, and decodes the new set. Returns false if the input is invalid. */
bool delta_stream_unpack(DeltaStream *stream, ByteReader *input);
#endif
