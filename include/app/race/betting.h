/* app/race/betting.h: the page before a race, where the player picks an eel, edits its traits and
 * places a bet; and the arithmetic of that bet. The currency is shells. */
#ifndef EELTANK_APP_RACE_BETTING_H
#define EELTANK_APP_RACE_BETTING_H
#include "app/ui/panel.h"
#include "world/snapshot.h"

enum { STARTING_BALANCE = 100, MIN_STAKE = 5, BAILOUT_SHELLS = 25, MAX_BALANCE = 999999 };

typedef struct {
    int shells, stake; /* The stake stays part of the balance until the bet is settled. */
} Wallet;

/* The result of a bet. */
typedef struct {
    int stake, returned;
    bool bailed_out; /* The balance fell below MIN_STAKE, so BAILOUT_SHELLS were added. */
} Payout;

typedef struct {
    Traits traits[RACER_COUNT]; /* Indexed by lane. */
    Traits dealt[RACER_COUNT];  /* The traits before any editing. */
    int backed;                 /* The lane of the eel that the bet is on. */
    Wallet wallet;
    bool editing_traits; /* The page lists all traits, to change those of the backed eel. */
    Trait selected_trait;
} Betting;

Wallet wallet_create(void);
/* Steps the stake up (`direction` 1) or down (-1), between zero and the whole balance. */
void wallet_step_stake(Wallet *wallet, int direction);
/* Returns what a win would pay, including the stake. */
int wallet_prize(const Wallet *wallet, int odds);
Payout wallet_settle(Wallet *wallet, int odds, bool won);

/* Returns what a win pays for each ten shells staked: fair odds, rounded, from 11 to 500. */
int betting_odds(const Traits field[RACER_COUNT], int eel);
/* Returns whether the traits differ from the deal. There is then no bet, since whoever edits the
 * field can make it beat its odds. */
bool betting_is_edited(const Betting *betting);
/* Returns whether it handled the action. It leaves those that start the race to the caller. */
bool betting_action(Betting *betting, Action action);
/* Handles a click on `row` of a terminal that has `rows` rows. */
void betting_click(Betting *betting, int rows, int row);
/* Draws the page just above the bottom row. The snapshot's eels must be in lane order. */
void betting_draw(const Betting *betting, TextLayer *layer, const Snapshot *snapshot,
                  const char *heading);
#endif
