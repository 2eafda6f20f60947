/* format/recording/serialize.h: carries arrays of structs to tables of integers, or back.
 *
 * One function that lists what is to be carried serves for both ways, so the two cannot disagree.
 * A new member goes at the end of its columns, as optional and with a fallback. Old readers pass
 * over it, and it is not written while every row has the fallback, so such files do not change.
 */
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
    CELL_FLOAT,    /* rounded to `steps` to the unit */
    CELL_POSITION, /* likewise, to the ferry's own */
    CELL_EXACT,    /* a float's bits */
    CELL_TRAITS,   /* TRAITS_PER_COLUMN bits each of those held, helping and hindering */
} CellType;

/* The format's own sizes. The program's may be larger, and old tables still read right. */
enum { RECORDED_NAME_BYTES = 31, TRAITS_PER_COLUMN = 9 };

/* `count` members that lie side by side. A value outside every range is refused on the way back.
 * On the way out a quantity is clamped to the widest, but a CELL_ENUM is never clamped: it is
 * written as it is, and needs NEXT_FORMAT_VERSION. */
typedef struct {
    size_t offset;
    CellType type;
    int count;                 /* 0 ends a list of these */
    double low, high;          /* the range in the first version */
    const VersionRange *wider; /* the ranges of later versions, each wider than the last; or NULL */
    double steps;
    int first_trait; /* of a CELL_TRAITS */
    bool optional;   /* it was added after the first release */
    double fallback; /* the default, for tables that lack the column */
} Columns;

typedef struct {
    Tables *tables;
    bool back;       /* from the tables; the other way, it changes nothing else */
    int place_steps; /* to the unit */
    bool failed;
    int version; /* on the way out, it is raised to what each value needs */
} Serializer;

/* Rows of a list of Columns, in a file that defines AT(member) as its offset. A range must end on
 * whole steps. Further members of Columns may follow the last argument, as in
 * FLOATS(scale, 1, 0.5, 4, 64, .optional = true, .fallback = 1). */
/* clang-format off */
#define CELLS(at, cell_type, cells, least, ...) \
    {.offset = (at), .type = (cell_type), .count = (cells), .low = (least), .high = __VA_ARGS__}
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

/* Tables of one kind are numbered from 0. On the way out they must be carried in order of id. */
#define TABLE_ID(kind, number) ((int)(kind) << 18 | (number))

/* On the way back the table must have `count` rows, or be absent with only optional columns. */
void serialize_rows(Serializer *ferry, int id, const Columns *columns, void *items, int count,
                    size_t size);
/* The rows of the table on the way back, if they are at most `most`; otherwise `count`. */
int serialize_count(Serializer *ferry, int id, int count, int most);

#define SERIALIZE_ONE(ferry, id, columns, item) \
    serialize_rows(ferry, id, columns, item, 1, sizeof *(item))

#define SERIALIZE_LIST(ferry, id, columns, list, most)                                \
    do {                                                                              \
        const int rows = serialize_count(ferry, id, (list).count, most);              \
        if ((ferry)->back)                                                            \
            LIST_RESIZE(list, rows);                                                  \
        serialize_rows(ferry, id, columns, (list).items, rows, sizeof *(list).items); \
    } while (0)
#endif
