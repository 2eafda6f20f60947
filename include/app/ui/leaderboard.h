/* app/ui/leaderboard.h: a table of scores, set out in columns. */
#ifndef EELTANK_APP_UI_LEADERBOARD_H
#define EELTANK_APP_UI_LEADERBOARD_H
#include "app/ui/panel.h"
#include "format/scores.h"

enum { LEADERBOARD_ROWS = 10 };

/* Some rows of one table, as they are to be shown. It owns nothing. Zeroed, it is empty. */
typedef struct {
    ScoreKind kind;
    Score scores[LEADERBOARD_ROWS];
    int ranks[LEADERBOARD_ROWS]; /* from 0 */
    int count;
} Leaderboard;

/* The best of the table, and last the one at `place` if that is not among them. */
Leaderboard leaderboard_of(const Scores *scores, ScoreKind kind, int place);
const char *leaderboard_title(ScoreKind kind);
/* Adds a heading and at most so many rows, with as many columns as fit the `width`. The row of
 * `place` is picked out, and is never left off; -1 is nobody's. */
void leaderboard_add_to_panel(const Leaderboard *board, int place, int rows, int width,
                              Panel *panel);
#endif
