/* term/output/ncurses.h: cells painted through ncurses. */
#ifndef EELTANK_TERM_OUTPUT_NCURSES_H
#define EELTANK_TERM_OUTPUT_NCURSES_H
#include "term/options.h"
#include "term/output/cell.h"

/* Colour pairs are defined as they are first needed, and never again: that would repaint cells. */
typedef struct {
    short pairs[256][256]; /* by fore and back; 0 until defined */
    int pair_count;
    ColorDepth colors; /* the most that ncurses can show here */
} NcursesOutput;

/* Once ncurses has started. */
void ncurses_init(NcursesOutput *cells);
/* A wide character also fills the next cell, so WIDE_CONTINUATION is passed over. */
void ncurses_put_cell(NcursesOutput *cells, int column, int row, const Cell *cell);
/* Tells ncurses that the cell is no longer its affair, without its sending anything. */
void ncurses_skip_cell(int column, int row);
void ncurses_flush(void);
/* Clears the screen at once. */
void ncurses_clear(void);
#endif
