/* app/race/balance.h: the pearls that a player bets on races. */
#ifndef EELTANK_APP_RACE_BALANCE_H
#define EELTANK_APP_RACE_BALANCE_H
#include <stdbool.h>

#include "world/scene.h"

enum { STARTING_BALANCE = 100, MIN_STAKE = 5, BAILOUT_PEARLS = 25, MAX_BALANCE = 999999 };

typedef struct {
    int pearls, stake;
} Wallet;

/* What became of a bet. */
typedef struct {
    int stake, returned;
    bool bailed_out; /* the purse was left empty, and has been given BAILOUT_PEARLS */
} Payout;

Wallet wallet_create(void);
/* What a win returns for each ten pearls staked: fair odds, rounded, and from 11 to 500. */
int betting_odds(const Traits field[RACER_COUNT], int eel);
/* Steps the stake up or down, as `way` is 1 or -1, between nothing and all that there is. */
void wallet_step_stake(Wallet *purse, int way);
/* What the stake would return, itself included. */
int wallet_prize(const Wallet *purse, int odds);
Payout wallet_settle(Wallet *purse, int odds, bool won);
#endif
