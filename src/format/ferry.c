#include "format/ferry.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(float) == sizeof(uint32_t), "a float is carried as its bits");

static size_t size_of(CellType type)
{
    static const size_t sizes[] = {sizeof(bool),     1,
                                   sizeof(uint16_t), sizeof(int),
                                   sizeof(int64_t),  sizeof(float),
                                   sizeof(float),    sizeof(float)};
    return sizes[type];
}

static double steps_of(const Ferry *ferry, const Columns *columns)
{
    return columns->type == CELL_PLACE   ? ferry->place_steps
           : columns->type == CELL_FLOAT ? columns->steps
                                         : 1;
}

static double value_of(CellType type, const void *member)
{
    switch (type) {
    case CELL_BOOL:
        return *(const bool *)member;
    case CELL_CHAR:
        return *(const uint8_t *)member;
    case CELL_UINT16:
        return *(const uint16_t *)member;
    case CELL_INT:
        return *(const int *)member;
    case CELL_INT64:
        return (double)*(const int64_t *)member;
    default:
        return (double)*(const float *)member;
    }
}

static void set_value(CellType type, void *member, double value)
{
    switch (type) {
    case CELL_BOOL:
        *(bool *)member = value != 0;
        break;
    case CELL_CHAR:
        *(uint8_t *)member = (uint8_t)value;
        break;
    case CELL_UINT16:
        *(uint16_t *)member = (uint16_t)value;
        break;
    case CELL_INT:
        *(int *)member = (int)value;
        break;
    case CELL_INT64:
        *(int64_t *)member = (int64_t)value;
        break;
    default:
        *(float *)member = (float)value;
    }
}

static uint32_t cell_of(const Ferry *ferry, const Columns *columns, const void *member)
{
    const double value = value_of(columns->type, member);
    const double held = value > columns->high   ? columns->high
                        : value >= columns->low ? value
                                                : columns->low;
    if (columns->type != CELL_EXACT)
        return (uint32_t)lrint(held * steps_of(ferry, columns));
    const float exact = (float)held;
    uint32_t bits = 0;
    memcpy(&bits, &exact, sizeof bits);
    return bits;
}

static void set_member(Ferry *ferry, const Columns *columns, void *member, uint32_t cell)
{
    float exact = 0;
    memcpy(&exact, &cell, sizeof exact);
    const double value =
        columns->type == CELL_EXACT ? (double)exact : (int32_t)cell / steps_of(ferry, columns);
    const bool valid = value >= columns->low && value <= columns->high;
    ferry->failed |= !valid;
    set_value(columns->type, member, valid ? value : columns->low);
}

static void carry_out(const Ferry *ferry, int id, const Columns *columns, const char *items,
                      int count, size_t size)
{
    int width = 0;
    for (const Columns *group = columns; group->count; group++)
        width += group->count;
    uint32_t *cell = tables_add(ferry->tables, id, count, width);
    for (; columns->count; columns++) {
        for (int i = 0; i < columns->count; i++) {
            const char *first = items + columns->offset + (size_t)i * size_of(columns->type);
            for (int row = 0; row < count; row++)
                *cell++ = cell_of(ferry, columns, first + (size_t)row * size);
        }
    }
}

static void carry_back(Ferry *ferry, const Table *table, const Columns *columns, char *items,
                       size_t size)
{
    const uint32_t *cell = &ferry->tables->cells.items[table->first];
    for (int column = 0; columns->count; columns++) {
        for (int i = 0; i < columns->count; i++, column++) {
            char *first = items + columns->offset + (size_t)i * size_of(columns->type);
            for (int row = 0; row < table->rows; row++)
                set_member(ferry, columns, first + (size_t)row * size,
                           column < table->columns ? *cell++ : 0);
        }
    }
}

void ferry_rows(Ferry *ferry, int id, const Columns *columns, void *items, int count, size_t size)
{
    if (count > 0 && !ferry->back) {
        carry_out(ferry, id, columns, items, count, size);
    } else if (count > 0) {
        const Table *table = tables_find(ferry->tables, id);
        if (table && table->rows == count)
            carry_back(ferry, table, columns, items, size);
        else
            ferry->failed = true;
    }
}

int ferry_count(Ferry *ferry, int id, int count, int most)
{
    if (!ferry->back)
        return count;
    const Table *table = tables_find(ferry->tables, id);
    ferry->failed |= table && table->rows > most;
    return table && !ferry->failed ? table->rows : 0;
}
