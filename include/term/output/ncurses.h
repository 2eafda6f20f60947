/* term/output/ncurses.h: cells painted through ncurses. */
#ifndef EELTANK_TERM_OUTPUT_NCURSES_H
#define EELTANK_TERM_OUTPUT_NCURSES_H
#include "term/output/cell.h"
#include "term/options.h"

/* Colour pairs are defined as they are first needed, and never again: that would repaint cells. */
typedef struct {
    short pairs[256][256]; /* by fore and back; 0 until defined */
    int pair_count;
    ColorDepth colors; /* the most that ncurses can show here */
} CursesCells;

/* Once ncurses has started. */
void curses_cells_init(CursesCells *cells);
/* A wide character also fills the next cell, so WIDE_CONTINUATION is passed over. */
void curses_cells_put(CursesCells *cells, int column, int row, const Cell *cell);
/* Tells ncurses that the cell is no longer its affair, without its sending anything. */
void curses_cells_cede(int column, int row);
void curses_cells_flush(void);
/* Clears the screen at once. */
void curses_cells_wipe(void);
#endif
