/* app/screen/high_score.h: a finished game's place in the table of scores. */
#ifndef EELTANK_APP_SCREEN_HIGH_SCORE_H
#define EELTANK_APP_SCREEN_HIGH_SCORE_H
#include "app/session.h"
#include "app/ui/leaderboard.h"

/* It owns nothing. Zeroed, it has nothing to say. */
typedef struct {
    enum {
        HIGH_SCORE_NONE,
        HIGH_SCORE_UNRANKED,
        HIGH_SCORE_UNSAVED,
        HIGH_SCORE_SAVED_PRIVATELY,
        HIGH_SCORE_SAVED
    } outcome;
    Leaderboard board;
    int rank; /* from 0 */
} HighScore;

/* Enters the session's game, which has ended or is being left, if it is of a kind that counts. */
void high_score_submit(HighScore *high_score, Session *session);
/* Adds to a panel the best few of its table and the game's own row, as the page has room. */
void high_score_add_to_panel(const HighScore *high_score, Panel *panel, const TextLayer *layer);
#endif
