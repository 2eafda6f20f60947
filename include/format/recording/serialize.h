/* format/recording/serialize.h: table-driven serialization between arrays of structs and tables of
 * integers.
 *
 * One list of columns, and one function that visits the lists, serve for both writing and reading,
 * so the two cannot disagree. A new member goes at the end of its columns, as optional and with a
 * fallback. Old readers skip it, and it is not written while every row has the fallback, so such
 * files do not change. */
#ifndef EELTANK_FORMAT_RECORDING_SERIALIZE_H
#define EELTANK_FORMAT_RECORDING_SERIALIZE_H
#include <stddef.h>

#include "format/recording/delta.h"
#include "format/recording/version.h"

typedef enum {
    CELL_BOOL,
    CELL_CHAR,
    CELL_UINT16,
    CELL_INT,
    CELL_ENUM,
    CELL_INT64,
    CELL_FLOAT,    /* The float is quantized to the column's `steps` per unit. */
    CELL_POSITION, /* The float is quantized to the serializer's `position_steps`. */
    CELL_EXACT,    /* The float's bits are stored exactly. */
    CELL_TRAITS,   /* Three masks of TRAITS_PER_COLUMN bits: held, helping, hindering. */
} CellType;

/* These sizes belong to the format. The program's may grow, and old tables still read correctly. */
enum { RECORDED_NAME_BYTES = 31, TRAITS_PER_COLUMN = 9 };

/* Describes `count` adjacent members of a struct, each of which becomes a column. Reading refuses a
 * value outside every range. Writing clamps a quantity to the widest range, but never a CELL_ENUM,
 * which is written as it is and needs NEXT_FORMAT_VERSION. */
typedef struct {
    size_t offset;
    CellType type;
    int count;                 /* A count of 0 ends an array of these. */
    double low, high;          /* This is the range in the first version. */
    const VersionRange *wider; /* Later versions' ranges, each wider than the last, or NULL. */
    double steps;
    int first_trait; /* A CELL_TRAITS column starts at this trait. */
    bool optional;   /* The column was added after the first release. */
    double fallback; /* A table that lacks the column gives this value. */
} ColumnSpec;

typedef struct {
    TableSet *tables;
    bool reading;       /* If false, it writes the tables and leaves the structs unchanged. */
    int position_steps; /* Positions are quantized to this many steps per world unit. */
    bool failed;
    int version; /* Writing raises this to the format version that the values need. */
} Serializer;

/* These macros make the rows of a ColumnSpec array, in a file that defines AT(member) as the
 * member's offset. A range must end on whole steps. Designated members may follow the last
 * argument, as in FLOATS(scale, 1, 0.5, 4, 64, .optional = true, .fallback = 1). */
/* clang-format off */
#define CELLS(at, cell_type, cells, minimum, ...) \
    {.offset = (at), .type = (cell_type), .count = (cells), .low = (minimum), .high = __VA_ARGS__}
/* clang-format on */
#define AN_INT(member, low, ...) CELLS(AT(member), CELL_INT, 1, low, __VA_ARGS__)
#define AN_ENUM(member, ...) CELLS(AT(member), CELL_ENUM, 1, 0, __VA_ARGS__)
#define A_BOOL(member) CELLS(AT(member), CELL_BOOL, 1, 0, 1)
#define TICKS(member) CELLS(AT(member), CELL_INT64, 1, 0, INT32_MAX)
#define A_NAME(member) CELLS(AT(member), CELL_CHAR, RECORDED_NAME_BYTES, 0, 255)
#define TRAITS_FROM(member, ...) \
    CELLS(AT(member), CELL_TRAITS, 1, 0, INT32_MAX, .first_trait = __VA_ARGS__)
#define FLOATS(member, count, low, high, ...) \
    CELLS(AT(member), CELL_FLOAT, count, low, high, .steps = __VA_ARGS__)
#define EXACT(member, count, low, ...) CELLS(AT(member), CELL_EXACT, count, low, __VA_ARGS__)
#define A_POSITION(member) CELLS(AT(member), CELL_POSITION, 3, -1000, 1000)
#define A_COLOR(member) FLOATS(member, 3, 0, 2, 255)
#define AN_ANGLE(member) FLOATS(member, 1, -16, 16, 256)

/* Tables of one kind are numbered from 0. They must be written in order of id. */
#define TABLE_ID(kind, number) ((int)(kind) << 18 | (number))

/* Writes or reads `count` structs of `size` bytes as one table. When reading, the table must have
 * `count` rows, or be absent and have only optional columns. */
void serialize_rows(Serializer *serializer, int id, const ColumnSpec *columns, void *items,
                    int count, size_t size);
/* When writing, returns `count`. When reading, returns the table's number of rows, and fails if
 * that exceeds `max_count`. */
int serialize_count(Serializer *serializer, int id, int count, int max_count);

#define SERIALIZE_ONE(serializer, id, columns, item) \
    serialize_rows(serializer, id, columns, item, 1, sizeof *(item))

#define SERIALIZE_LIST(serializer, id, columns, list, max_count)                           \
    do {                                                                                   \
        const int rows = serialize_count(serializer, id, (list).count, max_count);         \
        if ((serializer)->reading)                                                         \
            LIST_RESIZE(list, rows);                                                       \
        serialize_rows(serializer, id, columns, (list).items, rows, sizeof *(list).items); \
    } while (0)
#endif
