/* app/league.h: a table of scores, set out in columns. */
#ifndef EELTANK_APP_LEAGUE_H
#define EELTANK_APP_LEAGUE_H
#include "app/panel.h"
#include "format/scores.h"

enum { LEAGUE_ROWS = 10 };

/* Some rows of one table, as they are to be shown. It owns nothing. Zeroed, it is empty. */
typedef struct {
    ScoreKind kind;
    Score scores[LEAGUE_ROWS];
    int places[LEAGUE_ROWS]; /* from 0 */
    int count;
} League;

/* The best of the table, and last the one at `place` if that is not among them. */
League league_of(const Scores *scores, ScoreKind kind, int place);
const char *league_title(ScoreKind kind);
/* Adds a heading and at most so many rows, with as many columns as fit the `width`. The row of
 * `place` is picked out, and is never left off; -1 is nobody's. */
void league_write(const League *league, int place, int rows, int width, Panel *panel);
#endif
