/* app/screen/results.h: what the play screen says of the session's game, once it has ended or a run
 * has been won. `high_score` is what high_score_submit() made of that game. */
#ifndef EELTANK_APP_SCREEN_RESULTS_H
#define EELTANK_APP_SCREEN_RESULTS_H
#include "app/screen/high_score.h"

void results_draw(const Session *session, const HighScore *high_score, TextLayer *layer);
/* Returns whether the game has been recorded, so that the results can offer its replay. */
bool results_offer_replay(const Session *session);
/* Returns whether Enter goes on to a run, as it does after a win of classic. */
bool results_lead_to_run(const Session *session);
/* Makes this daily run the one whose line is printed at exit, unless the session had a better. */
void results_keep_daily_line(Session *session, const HighScore *high_score);
#endif
