#include "support/glass.h"

#include "support/suite.h"

void glass_reset(Glass *glass, int columns, int rows)
{
    *glass = (Glass){.columns = columns, .rows = rows, .modes[25] = true};
    memset(glass->cells, ' ', sizeof glass->cells);
}

static void move_to(Glass *glass, int column, int row)
{
    glass->column = int_clamp(column, 0, int_max(glass->columns - 1, 0));
    glass->row = int_clamp(row, 0, int_max(glass->rows - 1, 0));
}

static void print(Glass *glass, char letter)
{
    if (glass->column >= glass->columns)
        move_to(glass, 0, glass->row + 1);
    glass->cells[glass->row][glass->column++] = glass->last = letter;
}

static void erase(Glass *glass, int row, int from, int to)
{
    for (int column = from; column < int_min(to, glass->columns); column++)
        glass->cells[row][column] = ' ';
}

void glass_resize(Glass *glass, int columns, int rows)
{
    for (int row = 0; row < glass->rows; row++)
        erase(glass, row, row < rows ? columns : 0, glass->columns);
    glass->columns = columns;
    glass->rows = rows;
}

static void obey_control(Glass *glass, const char *parameters, char final)
{
    char *rest = NULL;
    const int first = (int)strtol(parameters + (*parameters == '?'), &rest, 10);
    const int count = int_max(first, 1);
    const int column = glass->column;
    const int row = glass->row;
    if (*parameters == '?' && strchr("hl", final) && first < COUNT_OF(glass->modes))
        glass->modes[first] = final == 'h';
    if (strchr("ABCD", final))
        move_to(glass, column + count * ((final == 'C') - (final == 'D')),
                row + count * ((final == 'B') - (final == 'A')));
    if (final == 'H')
        move_to(glass, *rest == ';' ? (int)strtol(rest + 1, NULL, 10) - 1 : 0, count - 1);
    if (final == 'G' || final == 'd')
        move_to(glass, final == 'G' ? count - 1 : column, final == 'd' ? count - 1 : row);
    if (final == 'X')
        erase(glass, row, column, column + count);
    if (final == 'K' || final == 'J')
        erase(glass, row, first == 0 ? column : 0, first == 1 ? column + 1 : glass->columns);
    for (int i = first == 0 ? row + 1 : 0; final == 'J' && i < glass->rows; i++)
        erase(glass, i, 0, glass->columns);
    for (int i = 0; final == 'b' && i < count; i++)
        print(glass, glass->last);
}

static bool completes_sequence(Glass *glass, char byte, char previous)
{
    const char kind = glass->sequence[1];
    if (strchr("P_]", kind))
        return byte == '\a' || (byte == '\\' && previous == '\033');
    if (strchr("[()", kind) && (glass->length == 2 || (kind == '[' && byte < '@')))
        return false;
    if (kind == '[')
        obey_control(glass, glass->sequence + 2, byte);
    if (kind == 'M' || kind == '8')
        move_to(glass, kind == 'M' ? glass->column : glass->saved_column,
                kind == 'M' ? glass->row - 1 : glass->saved_row);
    if (kind == '7') {
        glass->saved_column = glass->column;
        glass->saved_row = glass->row;
    }
    return true;
}

const char *glass_feed(Glass *glass, char byte)
{
    const char previous = glass->previous;
    glass->previous = byte;
    if (byte == '\030' || byte == '\0') {
        glass->length = 0;
    } else if (glass->length > 0 || byte == '\033') {
        if (glass->length + 1 < COUNT_OF(glass->sequence))
            glass->sequence[glass->length++] = byte;
        glass->sequence[glass->length] = '\0';
        if (glass->length > 1 && completes_sequence(glass, byte, previous)) {
            glass->length = 0;
            return glass->sequence;
        }
    } else if (strchr("\r\n\b\t", byte)) {
        const int column = byte == '\t' ? (glass->column | 7) + 1 : glass->column - (byte == '\b');
        move_to(glass, byte == '\r' ? 0 : column, glass->row + (byte == '\n'));
    } else if ((uint8_t)byte >= ' ' && (byte & 0xc0) != 0x80) {
        print(glass, (char)(byte & 0x80 ? '~' : byte));
    }
    return NULL;
}

const char *glass_text(const Glass *glass)
{
    static char text[GLASS_ROWS * (GLASS_COLUMNS + 1) + 1];
    char *end = text;
    for (int row = 0; row < glass->rows; row++) {
        memcpy(end, glass->cells[row], (size_t)glass->columns);
        end += glass->columns;
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}
