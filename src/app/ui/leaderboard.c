#include "app/ui/leaderboard.h"

#include <stdio.h>
#include <string.h>

#include "app/ui/format.h"
#include "base/text.h"
#include "base/utf8.h"

typedef enum { PLACE, NAME, POINTS, TANK, TIME, SEED, DATE, COLUMN_COUNT } Column;

enum { GAP = 2 };

typedef struct {
    char cells[COLUMN_COUNT][SCORE_NAME_SIZE];
} CellBuffer;

static const CellBuffer HEADING = {{"", "name", "score", "tank", "time", "seed", "date"}};

Leaderboard leaderboard_of(const Scores *scores, ScoreKind kind, int place)
{
    const ScoreTable *table = &scores->tables[kind];
    Leaderboard board = {.kind = kind, .count = int_min(table->count, LEADERBOARD_ROWS)};
    for (int row = 0; row < board.count; row++) {
        board.ranks[row] = row == LEADERBOARD_ROWS - 1 ? int_max(row, place) : row;
        board.scores[row] = table->items[board.ranks[row]];
    }
    return board;
}

const char *leaderboard_title(ScoreKind kind)
{
    return kind == SCORE_RUN ? "Best runs" : "Best times";
}

static CellBuffer cells_of(const Score *score, int place)
{
    const TimeText time = format_tenths(score->milliseconds / 100);
    CellBuffer row = {{""}};
    snprintf(row.cells[PLACE], SCORE_NAME_SIZE, "%d", place + 1);
    snprintf(row.cells[NAME], SCORE_NAME_SIZE, "%s", score->name);
    snprintf(row.cells[POINTS], SCORE_NAME_SIZE, "%d", score->points);
    snprintf(row.cells[TANK], SCORE_NAME_SIZE, "%d", score->level);
    snprintf(row.cells[TIME], SCORE_NAME_SIZE, "%s", time.text);
    snprintf(row.cells[SEED], SCORE_NAME_SIZE, "%d", score->seed);
    snprintf(row.cells[DATE], SCORE_NAME_SIZE, "%s", score->date);
    return row;
}

/* A column that is left out has a width of 0. The last are the first to go, but not before names
 * in wide characters have been cut to the width that others may have. */
static void measure(const CellBuffer *rows, int count, ScoreKind kind, int room,
                    int widths[COLUMN_COUNT])
{
    int excess = -room;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        if (kind != SCORE_RUN && (column == POINTS || column == TANK))
            continue;
        for (int row = 0; row < count; row++)
            widths[column] = int_max(widths[column], text_width(rows[row].cells[column]));
        excess += widths[column] + GAP;
    }
    widths[NAME] = int_min(widths[NAME], int_max(widths[NAME] - excess, SCORE_NAME_LETTERS));
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        room -= widths[column] > 0 ? widths[column] + GAP : 0;
        widths[column] = room >= 0 ? widths[column] : 0;
    }
}

static void write_row(const CellBuffer *row, const int widths[COLUMN_COUNT], Style style,
                      Panel *panel)
{
    char line[TEXT_SIZE] = "";
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        char cell[SCORE_NAME_SIZE];
        const char *whole = row->cells[column];
        utf8_copy(cell, utf8_prefix(whole, sizeof cell - 1, widths[column]) + 1, whole);
        const int spare = widths[column] - text_width(cell);
        const int before = column == NAME || column == DATE ? 0 : spare;
        if (widths[column] > 0)
            text_append(line, sizeof line, " %*s%s%*s ", before, "", cell, spare - before, "");
    }
    panel_add(panel, style, "", "%s", line);
}

void leaderboard_add_to_panel(const Leaderboard *board, int place, int rows, int width,
                              Panel *panel)
{
    CellBuffer cells[LEADERBOARD_ROWS + 1];
    Style styles[LEADERBOARD_ROWS + 1];
    cells[0] = HEADING;
    styles[0] = FAINT;
    int count = 1;
    for (int i = 0; i < board->count; i++) {
        const int own = board->ranks[i];
        if (own != place && count + (own < place) > rows)
            continue;
        styles[count] = own == place ? CHOSEN : own == 0 ? BRIGHT : PLAIN;
        cells[count++] = cells_of(&board->scores[i], own);
    }
    int widths[COLUMN_COUNT] = {0};
    measure(cells, count, board->kind, width, widths);
    for (int row = 0; row < count; row++)
        write_row(&cells[row], widths, styles[row], panel);
}
