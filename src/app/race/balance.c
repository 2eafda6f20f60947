/* Reads and appends the rows of bets in the player's own score file. */
#include "app/race/balance.h"

#include "format/score_file.h"

Wallet balance_load(Session *session)
{
    Scores scores = {0};
    Error error;
    if (!score_file_read(NULL, &scores, &error))
        session_show_error(session, "Your shells were not read: ", &error);
    else if (scores.first_error.text[0])
        session_show_error(session, "", &scores.first_error);
    int64_t sum = STARTING_BALANCE;
    for (int i = 0; i < scores.tables[SCORE_BET].count; i++)
        sum += scores.tables[SCORE_BET].items[i].points;
    scores_release(&scores);

    const int kept = (int)fmin(fmax((double)sum, -MAX_BALANCE), MAX_BALANCE);
    Wallet wallet = wallet_create();
    wallet.shells = kept < MIN_STAKE ? int_max(kept, 0) + BAILOUT_SHELLS : kept;
    wallet.stake = int_min(wallet.stake, wallet.shells);
    if (kept < MIN_STAKE) {
        session_notify(session, NOTICE_HINT, "A kind crab slips you %d shells", BAILOUT_SHELLS);
        balance_change(session, wallet.shells - kept);
    }
    return wallet;
}

void balance_change(Session *session, int shells)
{
    if (shells == 0)
        return;
    Score bet = score_create(SCORE_BET, options_player_name(session->options));
    bet.points = shells;
    Scores scores = {0};
    Error error;
    int rank = 0;
    if (!score_file_add(NULL, &bet, &scores, &rank, &error))
        session_show_error(session, "Your shells were not saved: ", &error);
    else if (scores.first_error.text[0])
        session_show_error(session, "", &scores.first_error);
    scores_release(&scores);
}
