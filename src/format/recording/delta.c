/* Packs tables as residuals from a linear prediction. */
#include "format/recording/delta.h"

#include <assert.h>
#include <limits.h>

#include "base/maths.h"

enum { MAX_COLUMNS = 1024, MAX_TABLES = 1 << 20 };

uint32_t *table_set_add(TableSet *tables, int id, int rows, int columns)
{
    assert(tables->tables.count == 0 || tables->tables.items[tables->tables.count - 1].id < id);
    const IntTable table = {id, rows, columns, tables->cells.count};
    LIST_APPEND(tables->tables, table);
    LIST_RESERVE(tables->cells, table.first + rows * columns + 1);
    tables->cells.count += rows * columns;
    return &tables->cells.items[table.first];
}

static int compare_id(const void *id, const void *table)
{
    return *(const int *)id - ((const IntTable *)table)->id;
}

const IntTable *table_set_find(const TableSet *tables, int id)
{
    const size_t count = (size_t)tables->tables.count;
    return count > 0 ? bsearch(&id, tables->tables.items, count, sizeof(IntTable), compare_id)
                     : NULL;
}

static void release(TableSet *tables)
{
    free(tables->tables.items);
    free(tables->cells.items);
}

void delta_stream_release(DeltaStream *stream)
{
    release(&stream->current);
    release(&stream->previous);
    release(&stream->before_previous);
}

void delta_stream_reset(DeltaStream *stream)
{
    delta_stream_advance(stream);
    delta_stream_advance(stream);
}

void delta_stream_advance(DeltaStream *stream)
{
    const TableSet spare = stream->before_previous;
    stream->before_previous = stream->previous;
    stream->previous = stream->current;
    stream->current = spare;
    stream->current.tables.count = stream->current.cells.count = 0;
}

/* One column in the current set (index 0) and in the two sets before it, where it may be shorter or
 * absent. */
typedef struct {
    uint32_t *cells[3];
    int rows[3];
} ColumnHistory;

static ColumnHistory history_of(const DeltaStream *stream, int id, int column)
{
    const TableSet *const sets[] = {&stream->current, &stream->previous, &stream->before_previous};
    ColumnHistory history = {{NULL}, {0}};
    for (int age = 0; age < COUNT_OF(sets); age++) {
        const IntTable *table = table_set_find(sets[age], id);
        if (table && column < table->columns) {
            history.cells[age] = &sets[age]->cells.items[table->first + column * table->rows];
            history.rows[age] = table->rows;
        }
    }
    return history;
}

static uint32_t predict(const ColumnHistory *history, int row)
{
    if (row >= history->rows[1])
        return row > 0 ? history->cells[0][row - 1] : 0;
    const uint32_t last = history->cells[1][row];
    return row < history->rows[2] ? 2 * last - history->cells[2][row] : last;
}

void delta_stream_pack(const DeltaStream *stream, Bytes *bytes)
{
    pack_varint(bytes, stream->current.tables.count);
    for (int i = 0, last_id = -1; i < stream->current.tables.count; i++) {
        const IntTable *table = &stream->current.tables.items[i];
        pack_varint(bytes, table->id - last_id);
        pack_varint(bytes, table->rows);
        pack_varint(bytes, table->columns);
        for (int column = 0; column < table->columns; column++) {
            const ColumnHistory history = history_of(stream, table->id, column);
            for (int row = 0; row < history.rows[0]; row++)
                pack_varint(bytes, (int32_t)(history.cells[0][row] - predict(&history, row)));
        }
        last_id = table->id;
    }
}

/* Every cell takes at least one byte, so a table cannot claim more cells than the input has bytes
 * left. */
bool delta_stream_unpack(DeltaStream *stream, ByteReader *input)
{
    delta_stream_advance(stream);
    for (int left = unpack_int(input, 0, MAX_TABLES), id = -1; left > 0; left--) {
        id += unpack_int(input, 1, INT_MAX / 2 - id);
        const int bytes_left = (int)(input->end - input->at);
        const int rows = unpack_int(input, 1, bytes_left);
        const int columns =
            unpack_int(input, 1, int_min(MAX_COLUMNS, bytes_left / int_max(rows, 1)));
        if (input->failed)
            break;
        table_set_add(&stream->current, id, rows, columns);
        for (int column = 0; column < columns; column++) {
            const ColumnHistory history = history_of(stream, id, column);
            for (int row = 0; row < history.rows[0]; row++)
                history.cells[0][row] =
                    predict(&history, row) + (uint32_t)unpack_varint(input, INT32_MIN, INT32_MAX);
        }
    }
    return !input->failed;
}
