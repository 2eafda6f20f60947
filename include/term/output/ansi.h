/* term/output/ansi.h: writes block cells as ANSI escape sequences. It is used where ncurses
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

/* Paints a cell as it is. */
void ansi_paint_cell(AnsiEncoder *encoder, int column, int row, const Cell *cell);
/* Paints a cell that holds a space or UPPER_HALF. A current 24-bit colour is reused if it is
 * within `tolerance` on each channel. Returns whether the colours are exact. */
bool ansi_paint_halves(AnsiEncoder *encoder, int column, int row, const Cell *cell, int tolerance);
void ansi_move_cursor(AnsiEncoder *encoder, int column, int row);

/* A model is an encoder that has no output, with which the size of a frame is planned. */
AnsiEncoder ansi_model(int columns);
/* Leaves the cursor and the colours as ansi_paint_cell() would. */
void ansi_model_cell(AnsiEncoder *encoder, int column, int row, const Cell *cell);
/* These return how many bytes it would take to move the cursor, and to paint a cell there. */
int ansi_move_bytes(const AnsiEncoder *encoder, int column, int row);
int ansi_cell_bytes(const AnsiEncoder *encoder, const Cell *cell);
#endif
