#include "format/recording/delta.h"

#include <assert.h>
#include <limits.h>

#include "base/maths.h"

enum { MOST_COLUMNS = 1024, MOST_TABLES = 1 << 20 };

uint32_t *table_set_add(Tables *tables, int id, int rows, int columns)
{
    assert(tables->tables.count == 0 || tables->tables.items[tables->tables.count - 1].id < id);
    const Table table = {id, rows, columns, tables->cells.count};
    LIST_APPEND(tables->tables, table);
    LIST_RESERVE(tables->cells, table.first + rows * columns + 1);
    tables->cells.count += rows * columns;
    return &tables->cells.items[table.first];
}

static int by_id(const void *id, const void *table)
{
    return *(const int *)id - ((const Table *)table)->id;
}

const Table *table_set_find(const Tables *tables, int id)
{
    const size_t count = (size_t)tables->tables.count;
    return count > 0 ? bsearch(&id, tables->tables.items, count, sizeof(Table), by_id) : NULL;
}

static void release(Tables *tables)
{
    free(tables->tables.items);
    free(tables->cells.items);
}

void delta_stream_release(DeltaStream *stream)
{
    release(&stream->now);
    release(&stream->last);
    release(&stream->before);
}

void delta_stream_reset(DeltaStream *stream)
{
    delta_stream_advance(stream);
    delta_stream_advance(stream);
}

void delta_stream_advance(DeltaStream *stream)
{
    const Tables spare = stream->before;
    stream->before = stream->last;
    stream->last = stream->now;
    stream->now = spare;
    stream->now.tables.count = stream->now.cells.count = 0;
}

/* A column, and the same in the two sets before it. Those may be shorter, or have no rows. */
typedef struct {
    uint32_t *cells[3];
    int rows[3];
} History;

static History history_of(const DeltaStream *stream, int id, int column)
{
    const Tables *const sets[] = {&stream->now, &stream->last, &stream->before};
    History history = {{NULL}, {0}};
    for (int age = 0; age < COUNT_OF(sets); age++) {
        const Table *table = table_set_find(sets[age], id);
        if (table && column < table->columns) {
            history.cells[age] = &sets[age]->cells.items[table->first + column * table->rows];
            history.rows[age] = table->rows;
        }
    }
    return history;
}

static uint32_t expected(const History *history, int row)
{
    if (row >= history->rows[1])
        return row > 0 ? history->cells[0][row - 1] : 0;
    const uint32_t last = history->cells[1][row];
    return row < history->rows[2] ? 2 * last - history->cells[2][row] : last;
}

void delta_stream_pack(const DeltaStream *stream, Bytes *bytes)
{
    pack_varint(bytes, stream->now.tables.count);
    for (int i = 0, last_id = -1; i < stream->now.tables.count; i++) {
        const Table *table = &stream->now.tables.items[i];
        pack_varint(bytes, table->id - last_id);
        pack_varint(bytes, table->rows);
        pack_varint(bytes, table->columns);
        for (int column = 0; column < table->columns; column++) {
            const History history = history_of(stream, table->id, column);
            for (int row = 0; row < history.rows[0]; row++)
                pack_varint(bytes, (int32_t)(history.cells[0][row] - expected(&history, row)));
        }
        last_id = table->id;
    }
}

/* Every cell takes a byte at least, so no table can claim more memory than its bytes are worth. */
bool delta_stream_unpack(DeltaStream *stream, ByteReader *unpacker)
{
    delta_stream_advance(stream);
    for (int left = unpack_int(unpacker, 0, MOST_TABLES), id = -1; left > 0; left--) {
        id += unpack_int(unpacker, 1, INT_MAX / 2 - id);
        const int bytes_left = (int)(unpacker->end - unpacker->at);
        const int rows = unpack_int(unpacker, 1, bytes_left);
        const int columns =
            unpack_int(unpacker, 1, int_min(MOST_COLUMNS, bytes_left / int_max(rows, 1)));
        if (unpacker->failed)
            break;
        table_set_add(&stream->now, id, rows, columns);
        for (int column = 0; column < columns; column++) {
            const History history = history_of(stream, id, column);
            for (int row = 0; row < history.rows[0]; row++)
                history.cells[0][row] = expected(&history, row) +
                                        (uint32_t)unpack_varint(unpacker, INT32_MIN, INT32_MAX);
        }
    }
    return !unpacker->failed;
}
