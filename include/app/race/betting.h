/* app/race/betting.h: before a race: reading the field, choosing its traits, and laying a bet. */
#ifndef EELTANK_APP_RACE_BETTING_H
#define EELTANK_APP_RACE_BETTING_H
#include "app/ui/panel.h"
#include "app/race/balance.h"
#include "world/snapshot.h"

typedef struct {
    Traits field[RACERS]; /* by lane */
    int backed;           /* a lane */
    Purse purse;
    bool choosing; /* the traits of the one that is backed */
    Trait trait;   /* that is in hand */
} Paddock;

/* Returns whether the action is one of its own. Those that start the race are not. */
bool paddock_act(Paddock *paddock, Action action);
/* On that row, of a page that has so many. */
void paddock_click(Paddock *paddock, int rows, int row);
/* It fills all but the last of the bottom rows. The moment's eels are in the order of their lanes.
 */
void paddock_write(const Paddock *paddock, Page *page, const Moment *moment, const char *heading);
#endif
