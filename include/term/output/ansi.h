/* term/output/ansi.h: our own encoder, for the cells that ncurses cannot paint, or not cheaply
 * enough. */
#ifndef EELTANK_TERM_OUTPUT_ANSI_H
#define EELTANK_TERM_OUTPUT_ANSI_H
#include "base/file.h"
#include "term/output/cell.h"

/* What the terminal's cursor and colours are, as far as is known. */
typedef struct {
    Bytes *out;
    int columns;
    int column, row;
    TermColor fore, back;
} AnsiEncoder;

/* Between these two the cursor and colours are ours. After them they are as ncurses left them. */
AnsiEncoder ansi_begin(Bytes *out, int columns);
void ansi_end(AnsiEncoder *pen);

/* A 24-bit colour that the pen already has is used for any within `slack` on each channel.
 * Returns whether the cell was painted exactly. */
bool ansi_paint(AnsiEncoder *pen, int column, int row, const Cell *cell, int slack);
void ansi_move(AnsiEncoder *pen, int column, int row);
#endif
