/* app/ui/leaderboard.h: lays out a high-score table in columns. */
#ifndef EELTANK_APP_UI_LEADERBOARD_H
#define EELTANK_APP_UI_LEADERBOARD_H
#include "app/ui/panel.h"
#include "format/scores.h"

enum { LEADERBOARD_ROWS = 10 };

/* A copy of the rows to show from one table. It owns no memory, and is empty when zeroed. */
typedef struct {
    ScoreKind kind;
    Score scores[LEADERBOARD_ROWS];
    int ranks[LEADERBOARD_ROWS]; /* Ranks count from 0. */
    int count;
} Leaderboard;

/* Returns the top rows of a table. If the row at `rank` is not among them, it replaces the last. */
Leaderboard leaderboard_of(const Scores *scores, ScoreKind kind, int rank);
const char *leaderboard_title(ScoreKind kind);
/* Returns false for an empty board to which no game can add. */
bool leaderboard_is_shown(const Leaderboard *board);
/* Adds a heading and at most `rows` rows, with as many columns as fit in `width` cells. The row at
 * `rank` is highlighted and is never left out; -1 highlights none. */
void leaderboard_add_to_panel(const Leaderboard *board, int rank, int rows, int width,
                              Panel *panel);
#endif
