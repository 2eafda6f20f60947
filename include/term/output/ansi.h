/* term/output/ansi.h: writes half-block cells as ANSI escape sequences. It is used where ncurses
 * cannot paint them (24-bit colour), or would take too many bytes (a slow link). */
#ifndef EELTANK_TERM_OUTPUT_ANSI_H
#define EELTANK_TERM_OUTPUT_ANSI_H
#include "base/file.h"
#include "term/output/cell.h"

/* The encoder tracks the terminal's cursor and colours, so that it sends only what changes. */
typedef struct {
    Bytes *out;
    int columns;
    int column, row;
    TermColor fore, back;
} AnsiEncoder;

/* ansi_begin() saves the cursor and colours, and ansi_end() restores them, so that ncurses finds
 * them as it left them. The encoder borrows `out`, and appends to it. */
AnsiEncoder ansi_begin(Bytes *out, int columns);
void ansi_end(AnsiEncoder *encoder);

/* Paints a cell, which holds a space or UPPER_HALF. A current 24-bit colour is reused if it is
 * within `tolerance` on each channel. Returns whether the colours are exact. */
bool ansi_paint_cell(AnsiEncoder *encoder, int column, int row, const Cell *cell, int tolerance);
void ansi_move_cursor(AnsiEncoder *encoder, int column, int row);
#endif
