#include "app/race/balance.h"

Purse purse_create(void)
{
    return (Purse){FIRST_PEARLS, 4 * LEAST_STAKE};
}

int purse_odds(const Traits field[RACERS], int eel)
{
    return (int)clamp(10 / traits_chance(field, RACERS, eel) + 0.5f, 11, 500);
}

/* The steps grow with the purse, so that all of it is never many presses away. */
void purse_raise(Purse *purse, int way)
{
    const int step = LEAST_STAKE * int_max(purse->pearls / (10 * LEAST_STAKE), 1);
    const int steps = way > 0 ? purse->stake / step + 1 : (purse->stake + step - 1) / step - 1;
    purse->stake = int_clamp(steps * step, 0, purse->pearls);
}

int purse_prize(const Purse *purse, int odds)
{
    return (purse->stake * odds + 5) / 10;
}

Payout purse_settle(Purse *purse, int odds, bool won)
{
    Payout payout = {purse->stake, won ? purse_prize(purse, odds) : 0, false};
    purse->pearls = int_min(purse->pearls - payout.stake + payout.returned, MOST_PEARLS);
    payout.gift = purse->pearls < LEAST_STAKE;
    purse->pearls += payout.gift ? GIFT_OF_PEARLS : 0;
    purse->stake = payout.gift ? LEAST_STAKE : int_min(purse->stake, purse->pearls);
    return payout;
}
