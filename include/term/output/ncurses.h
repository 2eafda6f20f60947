/* term/output/ncurses.h: the ncurses output. It paints all text, and the picture's cells unless the
 * ANSI encoder does. */
#ifndef EELTANK_TERM_OUTPUT_NCURSES_H
#define EELTANK_TERM_OUTPUT_NCURSES_H
#include "term/options.h"
#include "term/output/cell.h"

/* A colour pair is defined when it is first needed, and is never redefined, since that would
 * recolour the cells that use it. Before the pairs can run out, reverse video takes the place of a
 * pair that would only swap the colours of another. */
typedef struct {
    short pairs[256][256]; /* indexed by foreground and background; 0 until defined */
    int pair_count;
    int mirrored_count; /* how many pairs are an earlier one with its colours swapped */
    ColorDepth colors;  /* the greatest depth that ncurses can show here */
} NcursesOutput;

/* Starts colour on a zeroed NcursesOutput. Call it after newterm(). */
void ncurses_init(NcursesOutput *output);
/* Puts a cell in ncurses' buffer. A wide character also fills the next cell, so WIDE_CONTINUATION
 * is ignored. */
void ncurses_put_cell(NcursesOutput *output, int column, int row, const Cell *cell);
/* Makes ncurses leave alone a cell that something else paints. Nothing is sent. */
void ncurses_skip_cell(int column, int row);
/* Sends the cells that have been put since the last flush. */
void ncurses_flush(void);
/* Clears the screen at once. */
void ncurses_clear(void);
#endif
