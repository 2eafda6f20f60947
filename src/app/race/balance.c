#include "app/race/balance.h"

Wallet wallet_create(void)
{
    return (Wallet){STARTING_BALANCE, 4 * MIN_STAKE};
}

int betting_odds(const Traits field[RACER_COUNT], int eel)
{
    return (int)clamp(10 / traits_win_chance(field, RACER_COUNT, eel) + 0.5f, 11, 500);
}

/* The steps grow with the purse, so that all of it is never many presses away. */
void wallet_step_stake(Wallet *purse, int way)
{
    const int step = MIN_STAKE * int_max(purse->pearls / (10 * MIN_STAKE), 1);
    const int steps = way > 0 ? purse->stake / step + 1 : (purse->stake + step - 1) / step - 1;
    purse->stake = int_clamp(steps * step, 0, purse->pearls);
}

int wallet_prize(const Wallet *purse, int odds)
{
    return (purse->stake * odds + 5) / 10;
}

Payout wallet_settle(Wallet *purse, int odds, bool won)
{
    Payout payout = {purse->stake, won ? wallet_prize(purse, odds) : 0, false};
    purse->pearls = int_min(purse->pearls - payout.stake + payout.returned, MAX_BALANCE);
    payout.bailed_out = purse->pearls < MIN_STAKE;
    purse->pearls += payout.bailed_out ? BAILOUT_PEARLS : 0;
    purse->stake = payout.bailed_out ? MIN_STAKE : int_min(purse->stake, purse->pearls);
    return payout;
}
