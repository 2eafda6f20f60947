#include "support/virtual_screen.h"

#include "base/text.h"
#include "base/utf8.h"
#include "support/suite.h"

void virtual_screen_reset(VirtualScreen *screen, int columns, int rows)
{
    *screen = (VirtualScreen){.columns = columns, .rows = rows, .modes[25] = true};
    memset(screen->cells, ' ', sizeof screen->cells);
    for (int row = 0; row < VIRTUAL_ROWS; row++)
        for (int column = 0; column < VIRTUAL_COLUMNS; column++)
            screen->letters[row][column][0] = ' ';
}

static void move_to(VirtualScreen *screen, int column, int row)
{
    screen->column = int_clamp(column, 0, int_max(screen->columns - 1, 0));
    screen->row = int_clamp(row, 0, int_max(screen->rows - 1, 0));
}

static void set_cell(VirtualScreen *screen, int column, int row, const char *letter)
{
    screen->cells[row][column] = (char)(*letter && !(*letter & 0x80) ? *letter : '~');
    snprintf(screen->letters[row][column], VIRTUAL_CELL_SIZE, "%s", letter);
}

/* Breaks any wide character that lies across the left edge of that column. */
static void split_at(VirtualScreen *screen, int column, int row)
{
    if (column > 0 && column < VIRTUAL_COLUMNS && !*screen->letters[row][column]) {
        set_cell(screen, column - 1, row, "\xef\xbf\xbd");
        set_cell(screen, column, row, "\xef\xbf\xbd");
    }
}

static void erase(VirtualScreen *screen, int row, int from, int to)
{
    to = int_min(to, screen->columns);
    split_at(screen, from, row);
    split_at(screen, to, row);
    for (int column = from; column < to; column++)
        set_cell(screen, column, row, " ");
}

static void add_mark(VirtualScreen *screen, uint32_t code)
{
    int column = screen->column - 1;
    if (column > 0 && !*screen->letters[screen->row][column])
        column--;
    if (column >= 0)
        text_append(screen->letters[screen->row][column], VIRTUAL_CELL_SIZE, "%s",
                    utf8_encode(code).text);
}

static void print(VirtualScreen *screen, uint32_t code)
{
    const int width = abs(utf8_char_columns(code));
    if (width == 0) {
        add_mark(screen, code);
        return;
    }
    if (screen->column + width > screen->columns)
        move_to(screen, 0, screen->row + 1);
    erase(screen, screen->row, screen->column, screen->column + width);
    for (int i = 0; i < width; i++)
        set_cell(screen, screen->column++, screen->row, i ? "" : utf8_encode(code).text);
    screen->last = code;
}

static void print_byte(VirtualScreen *screen, char byte)
{
    uint32_t code = '?';
    screen->partial[screen->partial_length++] = byte;
    if (utf8_decode(screen->partial, (size_t)screen->partial_length, &code) == 0)
        return;
    screen->partial_length = 0;
    print(screen, code);
}

void virtual_screen_resize(VirtualScreen *screen, int columns, int rows)
{
    for (int row = 0; row < screen->rows; row++)
        erase(screen, row, row < rows ? columns : 0, screen->columns);
    screen->columns = columns;
    screen->rows = rows;
}

static void obey_control(VirtualScreen *screen, const char *parameters, char final)
{
    char *rest = NULL;
    const int first = (int)strtol(parameters + (*parameters == '?'), &rest, 10);
    const int count = int_max(first, 1);
    const int column = screen->column;
    const int row = screen->row;
    if (*parameters == '?' && strchr("hl", final) && first < COUNT_OF(screen->modes))
        screen->modes[first] = final == 'h';
    if (strchr("ABCD", final))
        move_to(screen, column + count * ((final == 'C') - (final == 'D')),
                row + count * ((final == 'B') - (final == 'A')));
    if (final == 'H')
        move_to(screen, *rest == ';' ? (int)strtol(rest + 1, NULL, 10) - 1 : 0, count - 1);
    if (final == 'G' || final == 'd')
        move_to(screen, final == 'G' ? count - 1 : column, final == 'd' ? count - 1 : row);
    if (final == 'X')
        erase(screen, row, column, column + count);
    if (final == 'K' || final == 'J')
        erase(screen, row, first == 0 ? column : 0, first == 1 ? column + 1 : screen->columns);
    for (int i = first == 0 ? row + 1 : 0; final == 'J' && i < screen->rows; i++)
        erase(screen, i, 0, screen->columns);
    for (int i = 0; final == 'b' && i < count; i++)
        print(screen, screen->last);
}

static bool completes_sequence(VirtualScreen *screen, char byte, char previous)
{
    const char kind = screen->sequence[1];
    if (strchr("P_]", kind))
        return byte == '\a' || (byte == '\\' && previous == '\033');
    if (strchr("[()", kind) && (screen->length == 2 || (kind == '[' && byte < '@')))
        return false;
    if (kind == '[')
        obey_control(screen, screen->sequence + 2, byte);
    if (kind == 'M' || kind == '8')
        move_to(screen, kind == 'M' ? screen->column : screen->saved_column,
                kind == 'M' ? screen->row - 1 : screen->saved_row);
    if (kind == '7') {
        screen->saved_column = screen->column;
        screen->saved_row = screen->row;
    }
    return true;
}

const char *virtual_screen_feed(VirtualScreen *screen, char byte)
{
    const char previous = screen->previous;
    screen->previous = byte;
    if (!(byte & 0x80))
        screen->partial_length = 0;
    if (byte == '\030' || byte == '\0') {
        screen->length = 0;
    } else if (screen->length > 0 || byte == '\033') {
        if (screen->length + 1 < COUNT_OF(screen->sequence))
            screen->sequence[screen->length++] = byte;
        screen->sequence[screen->length] = '\0';
        if (screen->length > 1 && completes_sequence(screen, byte, previous)) {
            screen->length = 0;
            return screen->sequence;
        }
    } else if (strchr("\r\n\b\t", byte)) {
        const int column =
            byte == '\t' ? (screen->column | 7) + 1 : screen->column - (byte == '\b');
        move_to(screen, byte == '\r' ? 0 : column, screen->row + (byte == '\n'));
    } else if ((uint8_t)byte >= ' ') {
        print_byte(screen, byte);
    }
    return NULL;
}

const char *virtual_screen_text(const VirtualScreen *screen)
{
    static char text[VIRTUAL_ROWS * (VIRTUAL_COLUMNS + 1) + 1];
    char *end = text;
    for (int row = 0; row < screen->rows; row++) {
        memcpy(end, screen->cells[row], (size_t)screen->columns);
        end += screen->columns;
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

const char *virtual_screen_row(const VirtualScreen *screen, int row)
{
    static char text[VIRTUAL_COLUMNS * VIRTUAL_CELL_SIZE];
    text[0] = '\0';
    for (int column = 0; column < screen->columns; column++)
        text_append(text, sizeof text, "%s", screen->letters[row][column]);
    return text;
}
