/* Fits the columns of a high-score table to the width of a panel. */
#include "app/ui/leaderboard.h"

#include <stdio.h>
#include <string.h>

#include "app/ui/format.h"
#include "base/text.h"
#include "base/utf8.h"

typedef enum { RANK, NAME, POINTS, LEVEL, TIME, SEED, DATE, COLUMN_COUNT } ScoreColumn;

enum { GAP = 2 };

typedef struct {
    char cells[COLUMN_COUNT][SCORE_NAME_SIZE];
} RowText;

static const RowText HEADING = {{"", "name", "score", "tank", "time", "seed", "date"}};

Leaderboard leaderboard_of(const Scores *scores, ScoreKind kind, int rank)
{
    const ScoreTable *table = &scores->tables[kind];
    Leaderboard board = {.kind = kind, .count = int_min(table->count, LEADERBOARD_ROWS)};
    for (int row = 0; row < board.count; row++) {
        board.ranks[row] = row == LEADERBOARD_ROWS - 1 ? int_max(row, rank) : row;
        board.scores[row] = table->items[board.ranks[row]];
    }
    return board;
}

const char *leaderboard_title(ScoreKind kind)
{
    static const char *const titles[SCORE_BOARD_COUNT] = {[SCORE_TIME] = "Best times",
                                                          [SCORE_RUN] = "Best runs",
                                                          [SCORE_DAILY] = "Today's daily run",
                                                          [SCORE_OLD_RUN] = "Runs before coils"};
    return titles[kind];
}

bool leaderboard_is_shown(const Leaderboard *board)
{
    return board->kind != SCORE_OLD_RUN || board->count > 0;
}

static RowText row_text_of(const Score *score, int rank)
{
    const TimeText time = format_tenths(score->milliseconds / 100);
    RowText row = {{""}};
    snprintf(row.cells[RANK], SCORE_NAME_SIZE, "%d", rank + 1);
    snprintf(row.cells[NAME], SCORE_NAME_SIZE, "%s", score->name);
    snprintf(row.cells[POINTS], SCORE_NAME_SIZE, "%d", score->points);
    snprintf(row.cells[LEVEL], SCORE_NAME_SIZE, "%s%d", score->won_at ? "won " : "", score->level);
    snprintf(row.cells[TIME], SCORE_NAME_SIZE, "%s", time.text);
    snprintf(row.cells[SEED], SCORE_NAME_SIZE, "%d", score->seed);
    snprintf(row.cells[DATE], SCORE_NAME_SIZE, "%s", score->date);
    return row;
}

/* Sets the width of each column, or 0 to leave it out. Columns are dropped from the right, but
 * first names in wide characters are cut to the width that other names may have. */
static void fit_columns(const RowText *rows, int count, ScoreKind kind, int available,
                        int widths[COLUMN_COUNT])
{
    int excess = -available;
    for (ScoreColumn column = 0; column < COLUMN_COUNT; column++) {
        if ((kind == SCORE_TIME && (column == POINTS || column == LEVEL)) ||
            (kind == SCORE_DAILY && column == SEED))
            continue;
        for (int row = 0; row < count; row++)
            widths[column] = int_max(widths[column], utf8_columns(rows[row].cells[column]));
        excess += widths[column] + GAP;
    }
    widths[NAME] = int_min(widths[NAME], int_max(widths[NAME] - excess, SCORE_NAME_LETTERS));
    for (ScoreColumn column = 0; column < COLUMN_COUNT; column++) {
        available -= widths[column] > 0 ? widths[column] + GAP : 0;
        widths[column] = available >= 0 ? widths[column] : 0;
    }
}

static void write_row(const RowText *row, const int widths[COLUMN_COUNT], TextStyle style,
                      Panel *panel)
{
    char line[TEXT_SIZE] = "";
    for (ScoreColumn column = 0; column < COLUMN_COUNT; column++) {
        char cell[SCORE_NAME_SIZE];
        const char *whole = row->cells[column];
        utf8_copy(cell, utf8_prefix(whole, sizeof cell - 1, widths[column]) + 1, whole);
        const int spare = widths[column] - utf8_columns(cell);
        const int before = column == NAME || column == DATE ? 0 : spare;
        if (widths[column] > 0)
            text_append(line, sizeof line, " %*s%s%*s ", before, "", cell, spare - before, "");
    }
    panel_add(panel, style, "", "%s", line);
}

void leaderboard_add_to_panel(const Leaderboard *board, int rank, int rows, int width, Panel *panel)
{
    RowText cells[LEADERBOARD_ROWS + 1];
    TextStyle styles[LEADERBOARD_ROWS + 1];
    cells[0] = HEADING;
    styles[0] = FAINT;
    int count = 1;
    for (int i = 0; i < board->count; i++) {
        const int row_rank = board->ranks[i];
        if (row_rank != rank && count + (row_rank < rank) > rows)
            continue;
        styles[count] = row_rank == rank ? CHOSEN : row_rank == 0 ? BRIGHT : PLAIN;
        cells[count++] = row_text_of(&board->scores[i], row_rank);
    }
    int widths[COLUMN_COUNT] = {0};
    fit_columns(cells, count, board->kind, width, widths);
    for (int row = 0; row < count; row++)
        write_row(&cells[row], widths, styles[row], panel);
}
