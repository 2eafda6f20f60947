#include "app/race/betting.h"

#include <stdio.h>

/* A heading, a body and the toolbar. The body has the field, the traits of one and the stake; or
 * else every trait. */
enum { FIELD_ROWS = 1 + RACER_COUNT + MAX_TRAITS + 1 + 1, CHOICE_ROWS = 1 + TRAIT_COUNT + 1 };
enum { ROOMY = 72, WIDE = 68, NARROW = 40 };

static int step_of(Action action, Action back, Action on)
{
    return (action == on) - (action == back);
}

static void toggle_trait(Betting *paddock)
{
    Traits *traits = &paddock->traits[paddock->backed];
    if (traits_count(*traits ^ traits_of(paddock->selected_trait)) <= MAX_TRAITS)
        *traits ^= traits_of(paddock->selected_trait);
}

bool betting_action(Betting *paddock, Action action)
{
    const int down = step_of(action, ACTION_GO_UP, ACTION_GO_DOWN) +
                     step_of(action, ACTION_CLIMB, ACTION_DIVE) + (action == ACTION_SELECT);
    const int right = step_of(action, ACTION_GO_LEFT, ACTION_GO_RIGHT) +
                      step_of(action, ACTION_LEFT, ACTION_RIGHT);
    if (action == ACTION_EDIT ||
        (paddock->editing_traits && (action == ACTION_ACCEPT || action == ACTION_BACK)))
        paddock->editing_traits = !paddock->editing_traits;
    else if (paddock->editing_traits && action == ACTION_LUNGE)
        toggle_trait(paddock);
    else if (paddock->editing_traits && down)
        paddock->selected_trait =
            (Trait)(((int)paddock->selected_trait + TRAIT_COUNT + down) % TRAIT_COUNT);
    else if (down || (paddock->editing_traits && right))
        paddock->backed = (paddock->backed + RACER_COUNT + down + right) % RACER_COUNT;
    else if (right)
        wallet_step_stake(&paddock->wallet, right);
    else
        return false;
    return true;
}

static int top_of(const Betting *paddock, int rows)
{
    return rows - (paddock->editing_traits ? CHOICE_ROWS : FIELD_ROWS);
}

void betting_click(Betting *paddock, int rows, int row)
{
    const int line = row - top_of(paddock, rows) - 1;
    if (line < 0 || line >= (paddock->editing_traits ? TRAIT_COUNT : RACER_COUNT))
        return;
    if (paddock->editing_traits) {
        paddock->selected_trait = (Trait)line;
        toggle_trait(paddock);
    } else {
        paddock->backed = line;
    }
}

static int left_of(const TextLayer *page)
{
    return (page->columns - (page->columns >= ROOMY ? WIDE : NARROW)) / 2;
}

static void write_trait(TextLayer *page, int row, Trait trait, Style style, const char *mark)
{
    const TraitInfo *facts = &TRAITS[trait];
    const bool roomy = page->columns >= ROOMY;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%s%-9s", mark, facts->name);
    int column = text_layer_write(page, left_of(page), row, style, text);
    snprintf(text, sizeof text, roomy ? "  ▲ %-26s" : "▲%-13s",
             roomy ? facts->gain.commentary : facts->gain.label);
    column = text_layer_write(page, column, row, GREEN, text);
    snprintf(text, sizeof text, roomy ? "▼ %s" : "▼%s",
             roomy ? facts->cost.commentary : facts->cost.label);
    text_layer_write(page, column, row, RED, text);
}

static void write_entrant(const Betting *paddock, TextLayer *page, int row, const EelPose *eel,
                          int lane)
{
    const bool roomy = page->columns >= ROOMY;
    const bool backed = lane == paddock->backed;
    const int left = left_of(page);
    char text[TEXT_SIZE];
    text_layer_write(page, left, row, GOLD, backed ? "►" : " ");
    snprintf(text, sizeof text, " %-6.6s", eel->name);
    text_layer_write(page, left + 1, row, (backed ? style_on_color : style_of_color)(eel->color),
                     text);

    int column = left + (roomy ? 13 : 9);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        snprintf(text, sizeof text, "%-*s ", roomy ? 10 : 0, TRAITS[trait].name);
        if (traits_have(paddock->traits[lane], trait))
            column = text_layer_write(page, column, row, backed ? BRIGHT : PLAIN, text);
    }
    const int odds = betting_odds(paddock->traits, lane);
    snprintf(text, sizeof text, "%s%2d.%dx", roomy ? "pays " : "", odds / 10, odds % 10);
    text_layer_write(page, left + (roomy ? 54 : 35), row, backed ? GOLD : PLAIN, text);
}

static void write_stake(const Betting *paddock, TextLayer *page, int row, const EelPose *eel)
{
    const Wallet *purse = &paddock->wallet;
    const int prize = wallet_prize(purse, betting_odds(paddock->traits, paddock->backed));
    char text[TEXT_SIZE];
    if (page->columns >= ROOMY)
        snprintf(text, sizeof text, "Bet ◄ %d ► of your %d pearls on %s, to get back %d",
                 purse->stake, purse->pearls, eel->name, prize);
    else
        snprintf(text, sizeof text, "Bet ◄ %d ► of %d pearls, for %d", purse->stake, purse->pearls,
                 prize);
    panel_draw_line(page, row, GOLD, text);
}

static void write_heading(TextLayer *page, int row, Style style, const char *heading)
{
    char text[TEXT_SIZE + 2];
    snprintf(text, sizeof text, " %s ", heading);
    text_layer_fill(page, 0, row, page->columns, FAINT, "─");
    panel_draw_line(page, row, style, text);
}

static void write_field(const Betting *paddock, TextLayer *page, int row, const Snapshot *moment)
{
    for (int lane = 0; lane < RACER_COUNT; lane++)
        write_entrant(paddock, page, row++, &moment->eels.items[lane], lane);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits_have(paddock->traits[paddock->backed], trait))
            write_trait(page, row++, trait, FAINT, "  ");
    write_stake(paddock, page, page->rows - 2, &moment->eels.items[paddock->backed]);
}

static void write_choice(const Betting *paddock, TextLayer *page, int row, const EelPose *eel)
{
    const Traits traits = paddock->traits[paddock->backed];
    const int odds = betting_odds(paddock->traits, paddock->backed);
    char heading[TEXT_SIZE];
    snprintf(heading, sizeof heading, "%s has %d of %d, and pays %d.%dx", eel->name,
             traits_count(traits), MAX_TRAITS, odds / 10, odds % 10);
    if (traits_count(traits) == MAX_TRAITS && !traits_have(traits, paddock->selected_trait))
        snprintf(heading, sizeof heading, "%s has %d of %d: drop one first", eel->name, MAX_TRAITS,
                 MAX_TRAITS);
    write_heading(page, row++, style_of_color(eel->color), heading);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const bool has = traits_have(traits, trait);
        write_trait(page, row++, trait,
                    trait == paddock->selected_trait ? CHOSEN
                    : has                            ? BRIGHT
                                                     : FAINT,
                    has ? "* " : "  ");
    }
}

void betting_draw(const Betting *paddock, TextLayer *page, const Snapshot *moment,
                  const char *heading)
{
    const int top = top_of(paddock, page->rows);
    for (int row = top; row < page->rows - 1; row++)
        text_layer_fill(page, 0, row, page->columns, PLAIN, " ");
    if (paddock->editing_traits) {
        write_choice(paddock, page, top, &moment->eels.items[paddock->backed]);
        return;
    }
    write_heading(page, top, GOLD, heading);
    write_field(paddock, page, top + 1, moment);
}
