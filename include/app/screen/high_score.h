/* app/screen/high_score.h: a finished game's place in the table of scores. */
#ifndef EELTANK_APP_SCREEN_HIGH_SCORE_H
#define EELTANK_APP_SCREEN_HIGH_SCORE_H
#include "app/ui/leaderboard.h"
#include "app/session.h"

/* It owns nothing. Zeroed, it has nothing to say. */
typedef struct {
    enum {
        HONOURS_NONE,
        HONOURS_UNRANKED,
        HONOURS_UNSAVED,
        HONOURS_SAVED_PRIVATELY,
        HONOURS_SAVED
    } standing;
    Leaderboard board;
    int place; /* from 0 */
} Honours;

/* Enters the session's game, which has ended or is being left, if it is of a kind that counts. */
void honours_claim(Honours *honours, Session *session);
/* Adds to a panel the best few of its table and the game's own row, as the page has room. */
void honours_write(const Honours *honours, Panel *panel, const Page *page);
#endif
