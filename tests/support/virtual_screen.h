/* support/virtual_screen.h: just enough of a terminal to read the text on its screen. */
#ifndef EELTANK_SUPPORT_VIRTUAL_SCREEN_H
#define EELTANK_SUPPORT_VIRTUAL_SCREEN_H
#include <stdbool.h>
#include <stdint.h>

enum { VIRTUAL_COLUMNS = 256, VIRTUAL_ROWS = 96, VIRTUAL_CELL_SIZE = 16 };

typedef struct {
    int columns, rows;
    char cells[VIRTUAL_ROWS][VIRTUAL_COLUMNS]; /* what is not ASCII is held as ~ */
    /* The same in UTF-8, with combining marks. The right half of a wide character is empty, and
     * what is left of one that was half overwritten is U+FFFD. */
    char letters[VIRTUAL_ROWS][VIRTUAL_COLUMNS][VIRTUAL_CELL_SIZE];
    int column, row, saved_column, saved_row;
    uint32_t last;   /* the character that was printed last */
    char partial[4]; /* the bytes so far of the next one */
    int partial_length;
    char sequence[256]; /* the one being read, from its ESC; cut short if it is longer */
    int length;
    char previous;
    bool modes[2100]; /* the private ones, by number */
} VirtualScreen;

void virtual_screen_reset(VirtualScreen *screen, int columns, int rows);
/* What falls outside is lost, and does not come back with a larger window. */
void virtual_screen_resize(VirtualScreen *screen, int columns, int rows);
/* Returns the escape sequence that this byte completes, or NULL. */
const char *virtual_screen_feed(VirtualScreen *screen, char byte);
/* Rows end in newlines. It lasts until the next call. */
const char *virtual_screen_text(const VirtualScreen *screen);
/* One row in UTF-8. It lasts until the next call. */
const char *virtual_screen_row(const VirtualScreen *screen, int row);
#endif
