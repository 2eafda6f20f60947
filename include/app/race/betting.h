/* app/race/betting.h: before a race: reading the field, choosing its traits, and laying a bet. */
#ifndef EELTANK_APP_RACE_BETTING_H
#define EELTANK_APP_RACE_BETTING_H
#include "app/race/balance.h"
#include "app/ui/panel.h"
#include "world/snapshot.h"

typedef struct {
    Traits traits[RACER_COUNT]; /* by lane */
    int backed;                 /* a lane */
    Wallet wallet;
    bool editing_traits;  /* the traits of the one that is backed */
    Trait selected_trait; /* that is in hand */
} Betting;

/* Returns whether the action is one of its own. Those that start the race are not. */
bool betting_action(Betting *paddock, Action action);
/* On that row, of a page that has so many. */
void betting_click(Betting *paddock, int rows, int row);
/* It fills all but the last of the bottom rows. The moment's eels are in the order of their lanes.
 */
void betting_draw(const Betting *paddock, TextLayer *page, const Snapshot *moment,
                  const char *heading);
#endif
