/* Odds, stakes and payouts, and the betting page that shows them. */
#include "app/race/betting.h"

#include <stdio.h>
#include <string.h>

/* The page is a heading, a body and the toolbar. The body lists the racers, the stake and the
 * backed eel's traits; or else every trait. */
enum { FIELD_ROWS = 1 + RACER_COUNT + MAX_TRAITS + 1 + 1, TRAIT_LIST_ROWS = 1 + TRAIT_COUNT + 1 };
enum { SPACIOUS_COLUMNS = 72, WIDE_PAGE = 68, NARROW_PAGE = 40 };

Wallet wallet_create(void)
{
    return (Wallet){STARTING_BALANCE, 4 * MIN_STAKE};
}

int betting_odds(const Traits field[RACER_COUNT], int eel)
{
    return (int)clamp(10 / traits_win_chance(field, RACER_COUNT, eel) + 0.5f, 11, 500);
}

/* The steps grow with the balance, so that betting all of it never takes many presses. */
void wallet_step_stake(Wallet *wallet, int direction)
{
    const int step = MIN_STAKE * int_max(wallet->shells / (10 * MIN_STAKE), 1);
    const int steps =
        direction > 0 ? wallet->stake / step + 1 : (wallet->stake + step - 1) / step - 1;
    wallet->stake = int_clamp(steps * step, 0, wallet->shells);
}

int wallet_prize(const Wallet *wallet, int odds)
{
    return (wallet->stake * odds + 5) / 10;
}

Payout wallet_settle(Wallet *wallet, int odds, bool won)
{
    Payout payout = {wallet->stake, won ? wallet_prize(wallet, odds) : 0, false};
    wallet->shells = int_min(wallet->shells - payout.stake + payout.returned, MAX_BALANCE);
    payout.bailed_out = wallet->shells < MIN_STAKE;
    wallet->shells += payout.bailed_out ? BAILOUT_SHELLS : 0;
    wallet->stake = payout.bailed_out ? MIN_STAKE : int_min(wallet->stake, wallet->shells);
    return payout;
}

bool betting_is_edited(const Betting *betting)
{
    return memcmp(betting->traits, betting->dealt, sizeof betting->dealt) != 0;
}

static int step_of(Action action, Action back, Action on)
{
    return (action == on) - (action == back);
}

static void toggle_trait(Betting *betting)
{
    Traits *traits = &betting->traits[betting->backed];
    if (traits_count(*traits ^ traits_of(betting->selected_trait)) <= MAX_TRAITS)
        *traits ^= traits_of(betting->selected_trait);
}

bool betting_action(Betting *betting, Action action)
{
    const int down = step_of(action, ACTION_GO_UP, ACTION_GO_DOWN) +
                     step_of(action, ACTION_CLIMB, ACTION_DIVE) + (action == ACTION_SELECT);
    const int right = step_of(action, ACTION_GO_LEFT, ACTION_GO_RIGHT) +
                      step_of(action, ACTION_LEFT, ACTION_RIGHT);
    if (action == ACTION_EDIT ||
        (betting->editing_traits && (action == ACTION_ACCEPT || action == ACTION_BACK)))
        betting->editing_traits = !betting->editing_traits;
    else if (betting->editing_traits && action == ACTION_LUNGE)
        toggle_trait(betting);
    else if (betting->editing_traits && down)
        betting->selected_trait =
            (Trait)(((int)betting->selected_trait + TRAIT_COUNT + down) % TRAIT_COUNT);
    else if (down || (betting->editing_traits && right))
        betting->backed = (betting->backed + RACER_COUNT + down + right) % RACER_COUNT;
    else if (right)
        wallet_step_stake(&betting->wallet, right);
    else
        return false;
    return true;
}

static int top_of(const Betting *betting, int rows)
{
    return rows - (betting->editing_traits ? TRAIT_LIST_ROWS : FIELD_ROWS);
}

void betting_click(Betting *betting, int rows, int row)
{
    const int line = row - top_of(betting, rows) - 1;
    if (line < 0 || line >= (betting->editing_traits ? TRAIT_COUNT : RACER_COUNT))
        return;
    if (betting->editing_traits) {
        betting->selected_trait = (Trait)line;
        toggle_trait(betting);
    } else {
        betting->backed = line;
    }
}

static int left_of(const TextLayer *layer)
{
    return (layer->columns - (layer->columns >= SPACIOUS_COLUMNS ? WIDE_PAGE : NARROW_PAGE)) / 2;
}

static void draw_trait(TextLayer *layer, int row, Trait trait, TextStyle style, const char *mark)
{
    const TraitInfo *info = &TRAITS[trait];
    const bool spacious = layer->columns >= SPACIOUS_COLUMNS;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s%-9s", mark, info->name);
    int column = text_layer_write(layer, left_of(layer), row, style, text);
    snprintf(text, sizeof text, spacious ? "  ▲ %-26s" : "▲%-13s",
             spacious ? info->gain.commentary : info->gain.label);
    column = text_layer_write(layer, column, row, GREEN, text);
    snprintf(text, sizeof text, spacious ? "▼ %s" : "▼%s",
             spacious ? info->cost.commentary : info->cost.label);
    text_layer_write(layer, column, row, RED, text);
}

static void draw_entrant(const Betting *betting, TextLayer *layer, int row, const EelPose *eel,
                         int lane)
{
    const bool spacious = layer->columns >= SPACIOUS_COLUMNS;
    const bool backed = lane == betting->backed;
    const int left = left_of(layer);
    char text[TEXT_SIZE];
    text_layer_write(layer, left, row, GOLD, backed ? "►" : " ");
    snprintf(text, sizeof text, " %-6.6s", eel->name);
    text_layer_write(layer, left + 1, row, (backed ? style_on_color : style_of_color)(eel->color),
                     text);

    int column = left + (spacious ? 13 : 9);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        snprintf(text, sizeof text, "%-*s ", spacious ? 10 : 0, TRAITS[trait].name);
        if (traits_have(betting->traits[lane], trait))
            column = text_layer_write(layer, column, row, backed ? BRIGHT : PLAIN, text);
    }
    const int odds = betting_odds(betting->traits, lane);
    snprintf(text, sizeof text, "%s%2d.%dx", spacious ? "pays " : "", odds / 10, odds % 10);
    text_layer_write(layer, left + (spacious ? 54 : 35), row, backed ? GOLD : PLAIN, text);
}

static void draw_stake(const Betting *betting, TextLayer *layer, int row, const EelPose *eel)
{
    const Wallet *wallet = &betting->wallet;
    const int prize = wallet_prize(wallet, betting_odds(betting->traits, betting->backed));
    char text[TEXT_SIZE];
    if (betting_is_edited(betting))
        snprintf(text, sizeof text, "No bets on a race with edited traits");
    else if (layer->columns >= SPACIOUS_COLUMNS)
        snprintf(text, sizeof text, "Bet ◄ %d ► of your %d shells on %s, to get back %d",
                 wallet->stake, wallet->shells, eel->name, prize);
    else
        snprintf(text, sizeof text, "Bet ◄ %d ► of %d shells, for %d", wallet->stake,
                 wallet->shells, prize);
    panel_draw_line(layer, row, GOLD, text);
}

static void draw_heading(TextLayer *layer, int row, TextStyle style, const char *heading)
{
    char text[TEXT_SIZE + 2];
    snprintf(text, sizeof text, " %s ", heading);
    text_layer_fill(layer, 0, row, layer->columns, FAINT, "─");
    panel_draw_line(layer, row, style, text);
}

static void draw_field(const Betting *betting, TextLayer *layer, int row, const Snapshot *snapshot)
{
    for (int lane = 0; lane < RACER_COUNT; lane++)
        draw_entrant(betting, layer, row++, &snapshot->eels.items[lane], lane);
    draw_stake(betting, layer, row++, &snapshot->eels.items[betting->backed]);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits_have(betting->traits[betting->backed], trait))
            draw_trait(layer, row++, trait, PLAIN, "  ");
}

static void draw_trait_list(const Betting *betting, TextLayer *layer, int row, const EelPose *eel)
{
    const Traits traits = betting->traits[betting->backed];
    const int odds = betting_odds(betting->traits, betting->backed);
    char heading[TEXT_SIZE];
    snprintf(heading, sizeof heading, "%s has %d of %d, and pays %d.%dx", eel->name,
             traits_count(traits), MAX_TRAITS, odds / 10, odds % 10);
    if (betting_is_edited(betting))
        snprintf(heading, sizeof heading, "%s has %d of %d; edited, so no bets", eel->name,
                 traits_count(traits), MAX_TRAITS);
    if (traits_count(traits) == MAX_TRAITS && !traits_have(traits, betting->selected_trait))
        snprintf(heading, sizeof heading, "%s has %d of %d: drop one first", eel->name, MAX_TRAITS,
                 MAX_TRAITS);
    draw_heading(layer, row++, style_of_color(eel->color), heading);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const bool has = traits_have(traits, trait);
        draw_trait(layer, row++, trait,
                   trait == betting->selected_trait ? CHOSEN
                   : has                            ? BRIGHT
                                                    : FAINT,
                   has ? "* " : "  ");
    }
}

void betting_draw(const Betting *betting, TextLayer *layer, const Snapshot *snapshot,
                  const char *heading)
{
    const int top = top_of(betting, layer->rows);
    for (int row = top; row < layer->rows - 1; row++)
        text_layer_fill(layer, 0, row, layer->columns, PLAIN, " ");
    if (betting->editing_traits) {
        draw_trait_list(betting, layer, top, &snapshot->eels.items[betting->backed]);
        return;
    }
    draw_heading(layer, top, GOLD, heading);
    draw_field(betting, layer, top + 1, snapshot);
}
