/* app/race/balance.h: the pearls that a player bets on races. */
#ifndef EELTANK_APP_RACE_BALANCE_H
#define EELTANK_APP_RACE_BALANCE_H
#include <stdbool.h>

#include "world/scene.h"

enum { FIRST_PEARLS = 100, LEAST_STAKE = 5, GIFT_OF_PEARLS = 25, MOST_PEARLS = 999999 };

typedef struct {
    int pearls, stake;
} Purse;

/* What became of a bet. */
typedef struct {
    int stake, returned;
    bool gift; /* the purse was left empty, and has been given GIFT_OF_PEARLS */
} Payout;

Purse purse_create(void);
/* What a win returns for each ten pearls staked: fair odds, rounded, and from 11 to 500. */
int purse_odds(const Traits field[RACERS], int eel);
/* Steps the stake up or down, as `way` is 1 or -1, between nothing and all that there is. */
void purse_raise(Purse *purse, int way);
/* What the stake would return, itself included. */
int purse_prize(const Purse *purse, int odds);
Payout purse_settle(Purse *purse, int odds, bool won);
#endif
