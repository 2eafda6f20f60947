/* support/virtual_screen.h: just enough of a terminal to read the text on its screen. */
#ifndef EELTANK_SUPPORT_VIRTUAL_SCREEN_H
#define EELTANK_SUPPORT_VIRTUAL_SCREEN_H
#include <stdbool.h>
#include <stdint.h>

enum { GLASS_COLUMNS = 256, GLASS_ROWS = 96, GLASS_LETTER_SIZE = 16 };

typedef struct {
    int columns, rows;
    char cells[GLASS_ROWS][GLASS_COLUMNS]; /* what is not ASCII is held as ~ */
    /* The same in UTF-8, with combining marks. The right half of a wide character is empty, and
     * what is left of one that was half overwritten is U+FFFD. */
    char letters[GLASS_ROWS][GLASS_COLUMNS][GLASS_LETTER_SIZE];
    int column, row, saved_column, saved_row;
    uint32_t last;   /* the character that was printed last */
    char partial[4]; /* the bytes so far of the next one */
    int partial_length;
    char sequence[256]; /* the one being read, from its ESC; cut short if it is longer */
    int length;
    char previous;
    bool modes[2100]; /* the private ones, by number */
} Glass;

void glass_reset(Glass *glass, int columns, int rows);
/* What falls outside is lost, and does not come back with a larger window. */
void glass_resize(Glass *glass, int columns, int rows);
/* Returns the escape sequence that this byte completes, or NULL. */
const char *glass_feed(Glass *glass, char byte);
/* Rows end in newlines. It lasts until the next call. */
const char *glass_text(const Glass *glass);
/* One row in UTF-8. It lasts until the next call. */
const char *glass_row(const Glass *glass, int row);
#endif
