#include "support/virtual_screen.h"

#include "base/text.h"
#include "base/utf8.h"
#include "support/suite.h"

void glass_reset(Glass *glass, int columns, int rows)
{
    *glass = (Glass){.columns = columns, .rows = rows, .modes[25] = true};
    memset(glass->cells, ' ', sizeof glass->cells);
    for (int row = 0; row < GLASS_ROWS; row++)
        for (int column = 0; column < GLASS_COLUMNS; column++)
            glass->letters[row][column][0] = ' ';
}

static void move_to(Glass *glass, int column, int row)
{
    glass->column = int_clamp(column, 0, int_max(glass->columns - 1, 0));
    glass->row = int_clamp(row, 0, int_max(glass->rows - 1, 0));
}

static void set_cell(Glass *glass, int column, int row, const char *letter)
{
    glass->cells[row][column] = (char)(*letter && !(*letter & 0x80) ? *letter : '~');
    snprintf(glass->letters[row][column], GLASS_LETTER_SIZE, "%s", letter);
}

/* Breaks any wide character that lies across the left edge of that column. */
static void split_at(Glass *glass, int column, int row)
{
    if (column > 0 && column < GLASS_COLUMNS && !*glass->letters[row][column]) {
        set_cell(glass, column - 1, row, "\xef\xbf\xbd");
        set_cell(glass, column, row, "\xef\xbf\xbd");
    }
}

static void erase(Glass *glass, int row, int from, int to)
{
    to = int_min(to, glass->columns);
    split_at(glass, from, row);
    split_at(glass, to, row);
    for (int column = from; column < to; column++)
        set_cell(glass, column, row, " ");
}

static void add_mark(Glass *glass, uint32_t code)
{
    int column = glass->column - 1;
    if (column > 0 && !*glass->letters[glass->row][column])
        column--;
    if (column >= 0)
        text_append(glass->letters[glass->row][column], GLASS_LETTER_SIZE, "%s",
                    utf8_encode(code).text);
}

static void print(Glass *glass, uint32_t code)
{
    const int width = abs(utf8_char_columns(code));
    if (width == 0) {
        add_mark(glass, code);
        return;
    }
    if (glass->column + width > glass->columns)
        move_to(glass, 0, glass->row + 1);
    erase(glass, glass->row, glass->column, glass->column + width);
    for (int i = 0; i < width; i++)
        set_cell(glass, glass->column++, glass->row, i ? "" : utf8_encode(code).text);
    glass->last = code;
}

static void print_byte(Glass *glass, char byte)
{
    uint32_t code = '?';
    glass->partial[glass->partial_length++] = byte;
    if (utf8_decode(glass->partial, (size_t)glass->partial_length, &code) == 0)
        return;
    glass->partial_length = 0;
    print(glass, code);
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
    if (!(byte & 0x80))
        glass->partial_length = 0;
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
    } else if ((uint8_t)byte >= ' ') {
        print_byte(glass, byte);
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

const char *glass_row(const Glass *glass, int row)
{
    static char text[GLASS_COLUMNS * GLASS_LETTER_SIZE];
    text[0] = '\0';
    for (int column = 0; column < glass->columns; column++)
        text_append(text, sizeof text, "%s", glass->letters[row][column]);
    return text;
}
