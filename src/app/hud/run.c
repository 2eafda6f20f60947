#include "app/hud/run.h"

#include <stdio.h>

#include "app/ui/panel.h"
#include "world/mode/run.h"
#include "world/mode/run_levels.h"

static const Style ALARM = {0xffffff, 0xd70000, true};

/* The player's latest of that kind, if it was within so many seconds; or else NULL. */
static const Event *lately(const Snapshot *moment, EventKind kind, float seconds)
{
    for (int i = moment->events.count - 1; i >= 0; i--) {
        const Event *event = &moment->events.items[i];
        if (event->kind == kind && event->eel == 0 && snapshot_event_age(moment, event) < seconds)
            return event;
    }
    return NULL;
}

Title run_hud_title(const Snapshot *moment)
{
    const MatchState *tally = &moment->match;
    Title title = {""};
    if (lately(moment, EVENT_VICTORY, 3))
        title = (Title){"CLEAR!"};
    else if (tally->countdown > TICK_RATE)
        snprintf(title.text, sizeof title.text, "TANK %d", tally->level + 1);
    else if (tally->countdown > 0)
        title = (Title){"READY"};
    else if (lately(moment, EVENT_START, 0.35f))
        title = (Title){"GO!"};
    return title;
}

static const char *latest_loss(const Snapshot *moment)
{
    if (lately(moment, EVENT_STING, 3))
        return "Stung!";
    if (lately(moment, EVENT_HOOKED, 3))
        return "Hooked!";
    return lately(moment, EVENT_STARVED, 3) ? "Starved!" : NULL;
}

static void write_line(TextLayer *page, const Snapshot *moment)
{
    const MatchState *tally = &moment->match;
    const char *loss = latest_loss(moment);
    char text[TEXT_SIZE] = "";
    Style style = CHOSEN;
    if (lately(moment, EVENT_VICTORY, 3)) {
        snprintf(text, sizeof text, " Cleared! +%d for food in hand ", run_bonus(tally));
    } else if (loss) {
        style = ALARM;
        snprintf(text, sizeof text,
                 tally->lives == 0   ? " %s "
                 : tally->lives == 1 ? " %s  Last life "
                                     : " %s  %d lives left ",
                 loss, tally->lives);
    } else if (tally->countdown > 0 || lately(moment, EVENT_START, 2.5f)) {
        snprintf(text, sizeof text, " %s ",
                 run_level_announcement(tally->level, page->columns < 78));
    } else if (tally->clock <= RUN_HUNGRY_TICKS) {
        style = lately(moment, EVENT_WARNING, 0.5f) ? ALARM : RED;
        snprintf(text, sizeof text, " Starving in %d ", (tally->clock + TICK_RATE - 1) / TICK_RATE);
    }
    panel_draw_line(page, 0, style, text);
}

/* They float up from where the fish was. */
static void write_points(TextLayer *page, const CellProjection *sight, const Snapshot *moment)
{
    const Event *bite = lately(moment, EVENT_BITE, 0.9f);
    const int multiplier = moment->match.multiplier;
    if (!bite)
        return;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, multiplier > 1 ? "+%d x%d" : "+%d", RUN_FISH_POINTS, multiplier);
    label_draw(sight, page, bite->position, -2 - (int)(2.5f * snapshot_event_age(moment, bite)),
               multiplier > 1 ? CHOSEN : GOLD, text);
}

void run_hud_draw(TextLayer *page, const CellProjection *sight, const Snapshot *moment)
{
    const Title title = run_hud_title(moment);
    write_points(page, sight, moment);
    write_line(page, moment);
    /* Where the picture cannot carry a title. */
    if (title.text[0] && !sight->view.title) {
        char text[sizeof title.text + 4];
        snprintf(text, sizeof text, "  %s  ", title.text);
        panel_draw_line(page, 2, GOLD, text);
    }
}
