/* format/ferry.h: carries arrays of structs to tables of integers, or back.
 *
 * One function that lists what is to be carried serves for both ways, so the two cannot disagree.
 * A new member goes at the end of its columns: old readers pass over it, and in old tables it is 0.
 */
#ifndef EELTANK_FORMAT_FERRY_H
#define EELTANK_FORMAT_FERRY_H
#include <stddef.h>

#include "format/tables.h"

typedef enum {
    CELL_BOOL,
    CELL_CHAR,
    CELL_UINT16,
    CELL_INT, /* or an enum */
    CELL_INT64,
    CELL_FLOAT, /* rounded to `steps` to the unit */
    CELL_PLACE, /* likewise, to the ferry's own */
    CELL_EXACT, /* a float's bits */
} CellType;

/* `count` members that lie side by side. What is beyond the range is held to it on the way out,
 * and refused on the way back. */
typedef struct {
    size_t offset;
    CellType type;
    int count; /* 0 ends a list of these */
    double low, high, steps;
} Columns;

typedef struct {
    Tables *tables;
    bool back;       /* from the tables; the other way, it changes nothing else */
    int place_steps; /* to the unit */
    bool failed;
} Ferry;

/* Rows of a list of Columns, in a file that defines AT(member) as its offset. A range must end on
 * whole steps. */
#define AN_INT(member, low, high)             \
    {                                         \
        AT(member), CELL_INT, 1, low, high, 0 \
    }
#define TICKS(member)                              \
    {                                              \
        AT(member), CELL_INT64, 1, 0, INT32_MAX, 0 \
    }
#define A_NAME(member, size)                       \
    {                                              \
        AT(member), CELL_CHAR, (size)-1, 0, 255, 0 \
    }
#define FLOATS(member, count, low, high, steps)         \
    {                                                   \
        AT(member), CELL_FLOAT, count, low, high, steps \
    }
#define EXACT(member, count, low, high)             \
    {                                               \
        AT(member), CELL_EXACT, count, low, high, 0 \
    }
#define A_PLACE(member)                           \
    {                                             \
        AT(member), CELL_PLACE, 3, -1000, 1000, 0 \
    }
#define A_COLOR(member) FLOATS(member, 3, 0, 2, 255)
#define AN_ANGLE(member) FLOATS(member, 1, -16, 16, 256)

/* Tables of one kind are numbered from 0. On the way out they must be carried in order of id. */
#define TABLE_ID(kind, number) ((int)(kind) << 18 | (number))

/* On the way back the table must have `count` rows. */
void ferry_rows(Ferry *ferry, int id, const Columns *columns, void *items, int count, size_t size);
/* The rows of the table on the way back, if they are at most `most`; otherwise `count`. */
int ferry_count(Ferry *ferry, int id, int count, int most);

#define FERRY_ONE(ferry, id, columns, item) ferry_rows(ferry, id, columns, item, 1, sizeof *(item))

#define FERRY_LIST(ferry, id, columns, list, most)                                \
    do {                                                                          \
        const int rows = ferry_count(ferry, id, (list).count, most);              \
        if ((ferry)->back)                                                        \
            LIST_RESIZE(list, rows);                                              \
        ferry_rows(ferry, id, columns, (list).items, rows, sizeof *(list).items); \
    } while (0)
#endif
