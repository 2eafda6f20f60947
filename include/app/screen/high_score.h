/* app/screen/high_score.h: submits a finished game's score, and shows its rank in the high score
 * table. */
#ifndef EELTANK_APP_SCREEN_HIGH_SCORE_H
#define EELTANK_APP_SCREEN_HIGH_SCORE_H
#include "app/session.h"
#include "app/ui/leaderboard.h"

/* The result of a submission. It owns no memory, and a zeroed one shows nothing. */
typedef struct {
    enum {
        HIGH_SCORE_NONE,
        HIGH_SCORE_UNRANKED,
        HIGH_SCORE_UNSAVED,
        HIGH_SCORE_SAVED_PRIVATELY,
        HIGH_SCORE_SAVED
    } outcome;
    Leaderboard board;
    int rank; /* The game's row in the table, counted from 0. */
    Score score;
    bool has_best; /* The player had an earlier score on this board, of `best_points`. */
    int best_points;
    int streak; /* In a daily run, the days in a row that the player has played. */
} HighScore;

/* Saves the score of the session's game, which has ended or is being left, if it qualifies.
 * `won_at` is as in Score. */
void high_score_submit(HighScore *high_score, Session *session, int won_at);
/* Adds the best few scores and the game's own row to a panel, as far as the terminal has room. */
void high_score_add_to_panel(const HighScore *high_score, Panel *panel, const TextLayer *layer);
#endif
