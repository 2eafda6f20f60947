/* app/race/balance.h: keeps the balance for betting from one visit to the next.
 *
 * Each change is appended as a row to the player's own score file, and the balance is their sum. So
 * it is as safe as a score, and two programs that run at once lose none of each other's bets. */
#ifndef EELTANK_APP_RACE_BALANCE_H
#define EELTANK_APP_RACE_BALANCE_H
#include "app/race/betting.h"
#include "app/session.h"

/* Both show a notice if the file cannot be used. */
/* Returns the wallet as it was left. One that is too poor to bet is bailed out. */
Wallet balance_load(Session *session);
void balance_change(Session *session, int shells);
#endif
