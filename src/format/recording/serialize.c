/* Converts struct members to quantized integer cells and back, checking their ranges. */
#include "format/recording/serialize.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(float) == sizeof(uint32_t), "a float is carried as its bits");

static size_t size_of(CellType type)
{
    static const size_t sizes[] = {
        [CELL_BOOL] = sizeof(bool),       [CELL_CHAR] = 1,
        [CELL_UINT16] = sizeof(uint16_t), [CELL_INT] = sizeof(int),
        [CELL_ENUM] = sizeof(int),        [CELL_INT64] = sizeof(int64_t),
        [CELL_FLOAT] = sizeof(float),     [CELL_POSITION] = sizeof(float),
        [CELL_EXACT] = sizeof(float),     [CELL_TRAITS] = sizeof(Traits)};
    return sizes[type];
}

static uint32_t pack_traits(Traits traits, int first)
{
    uint32_t bits = 0;
    for (int i = 0; i < TRAITS_PER_COLUMN && first + i < TRAIT_COUNT; i++) {
        const Trait trait = (Trait)(first + i);
        bits |= (uint32_t)traits_have(traits, trait) << i |
                (uint32_t)traits_help(traits, trait) << (TRAITS_PER_COLUMN + i) |
                (uint32_t)traits_hinder(traits, trait) << (2 * TRAITS_PER_COLUMN + i);
    }
    return bits;
}

/* Traits that this program does not know are dropped. */
static Traits unpack_traits(uint32_t bits, int first)
{
    const Traits mask = (1U << TRAITS_PER_COLUMN) - 1;
    return traits_with_active((bits & mask) << first, (bits >> TRAITS_PER_COLUMN & mask) << first,
                              (bits >> 2 * TRAITS_PER_COLUMN & mask) << first);
}

static double steps_of(const Serializer *serializer, const ColumnSpec *columns)
{
    return columns->type == CELL_POSITION ? serializer->position_steps
           : columns->type == CELL_FLOAT  ? columns->steps
                                          : 1;
}

static double value_of(const ColumnSpec *columns, const void *member)
{
    switch (columns->type) {
    case CELL_BOOL:
        return *(const bool *)member;
    case CELL_CHAR:
        return *(const uint8_t *)member;
    case CELL_UINT16:
        return *(const uint16_t *)member;
    case CELL_INT:
    case CELL_ENUM:
        return *(const int *)member;
    case CELL_INT64:
        return (double)*(const int64_t *)member;
    case CELL_TRAITS:
        return pack_traits(*(const Traits *)member, columns->first_trait);
    default:
        return (double)*(const float *)member;
    }
}

static void set_value(const ColumnSpec *columns, void *member, double value)
{
    switch (columns->type) {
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
    case CELL_ENUM:
        *(int *)member = (int)value;
        break;
    case CELL_INT64:
        *(int64_t *)member = (int64_t)value;
        break;
    case CELL_TRAITS: /* The column of trait 0 comes first, and later ones add to it. */
        *(Traits *)member = (columns->first_trait > 0 ? *(Traits *)member : 0) |
                            unpack_traits((uint32_t)value, columns->first_trait);
        break;
    default:
        *(float *)member = (float)value;
    }
}

static VersionRange widest_range(const ColumnSpec *columns)
{
    VersionRange widest = {FIRST_FORMAT_VERSION, columns->low, columns->high};
    for (const VersionRange *range = columns->wider; range && range->version; range++)
        widest = *range;
    return widest;
}

static int version_of(const ColumnSpec *columns, double value)
{
    if (value >= columns->low && value <= columns->high)
        return FIRST_FORMAT_VERSION;
    for (const VersionRange *range = columns->wider; range && range->version; range++)
        if (value >= range->low && value <= range->high)
            return range->version;
    return NEXT_FORMAT_VERSION;
}

static uint32_t encode(const Serializer *serializer, const ColumnSpec *columns, double value)
{
    if (columns->type != CELL_EXACT)
        return (uint32_t)lrint(value * steps_of(serializer, columns));
    const float exact = (float)value;
    uint32_t bits = 0;
    memcpy(&bits, &exact, sizeof bits);
    return bits;
}

static double decode(const Serializer *serializer, const ColumnSpec *columns, uint32_t cell)
{
    float exact = 0;
    memcpy(&exact, &cell, sizeof exact);
    return columns->type == CELL_EXACT ? (double)exact
                                       : (int32_t)cell / steps_of(serializer, columns);
}

static uint32_t cell_of(Serializer *serializer, const ColumnSpec *columns, const void *member)
{
    double value = value_of(columns, member);
    if (columns->type != CELL_ENUM) {
        const VersionRange range = widest_range(columns);
        value = value > range.high ? range.high : value >= range.low ? value : range.low;
    }
    serializer->version = int_max(serializer->version, version_of(columns, value));
    return encode(serializer, columns, value);
}

static void set_member(Serializer *serializer, const ColumnSpec *columns, void *member,
                       double value)
{
    const VersionRange range = widest_range(columns);
    const bool valid = value >= range.low && value <= range.high;
    serializer->failed |= !valid;
    set_value(columns, member, valid ? value : columns->low);
}

typedef struct {
    char *items;
    int count;
    size_t size;
} StructArray;

static char *member_at(const StructArray *rows, int row, const ColumnSpec *columns, int column)
{
    return rows->items + (size_t)row * rows->size + columns->offset +
           (size_t)column * size_of(columns->type);
}

static bool can_be_left_out(const Serializer *serializer, const ColumnSpec *columns,
                            const StructArray *rows)
{
    bool at_fallback = columns->optional;
    for (int i = 0; at_fallback && i < columns->count; i++)
        for (int row = 0; at_fallback && row < rows->count; row++)
            at_fallback =
                encode(serializer, columns, value_of(columns, member_at(rows, row, columns, i))) ==
                encode(serializer, columns, columns->fallback);
    return at_fallback;
}

static void write_table(Serializer *serializer, int id, const ColumnSpec *columns,
                        const StructArray *rows)
{
    const ColumnSpec *end = columns;
    while (end->count)
        end++;
    while (end > columns && can_be_left_out(serializer, end - 1, rows))
        end--;
    int width = 0;
    for (const ColumnSpec *group = columns; group < end; group++)
        width += group->count;
    if (width == 0)
        return;
    uint32_t *cell = table_set_add(serializer->tables, id, rows->count, width);
    for (; columns < end; columns++)
        for (int i = 0; i < columns->count; i++)
            for (int row = 0; row < rows->count; row++)
                *cell++ = cell_of(serializer, columns, member_at(rows, row, columns, i));
}

/* With no table, every column takes its fallback. */
static void read_table(Serializer *serializer, const IntTable *table, const ColumnSpec *columns,
                       const StructArray *rows)
{
    const uint32_t *cell = table ? &serializer->tables->cells.items[table->first] : NULL;
    for (int column = 0; columns->count; columns++) {
        for (int i = 0; i < columns->count; i++, column++) {
            const bool present = table && column < table->columns;
            for (int row = 0; row < rows->count; row++)
                set_member(serializer, columns, member_at(rows, row, columns, i),
                           present ? decode(serializer, columns, *cell++) : columns->fallback);
        }
    }
}

void serialize_rows(Serializer *serializer, int id, const ColumnSpec *columns, void *items,
                    int count, size_t size)
{
    const StructArray rows = {items, count, size};
    if (count > 0 && !serializer->reading) {
        write_table(serializer, id, columns, &rows);
    } else if (count > 0) {
        const IntTable *table = table_set_find(serializer->tables, id);
        if (table ? table->rows == count : columns->optional)
            read_table(serializer, table, columns, &rows);
        else
            serializer->failed = true;
    }
}

int serialize_count(Serializer *serializer, int id, int count, int max_count)
{
    if (!serializer->reading)
        return count;
    const IntTable *table = table_set_find(serializer->tables, id);
    serializer->failed |= table && table->rows > max_count;
    return table && !serializer->failed ? table->rows : 0;
}
