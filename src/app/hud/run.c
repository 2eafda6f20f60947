/* Draws the HUD of run mode from the recent events in a snapshot. */
#include "app/hud/run.h"

#include <stdio.h>

#include "app/ui/panel.h"
#include "world/mode/run.h"
#include "world/mode/run_levels.h"
#include "world/prop/hazard_types.h"

static const TextStyle ALARM = {0xffffff, 0xd70000, true};

/* Returns the player's latest event of that kind within `seconds`, or NULL. */
static const Event *recent_event(const Snapshot *snapshot, EventKind kind, float seconds)
{
    for (int i = snapshot->events.count - 1; i >= 0; i--) {
        const Event *event = &snapshot->events.items[i];
        if (event->kind == kind && event->eel == 0 && snapshot_event_age(snapshot, event) < seconds)
            return event;
    }
    return NULL;
}

Title run_hud_title(const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    Title title = {""};
    if (recent_event(snapshot, EVENT_VICTORY, 3))
        title = (Title){"CLEAR!"};
    else if (match->countdown > TICK_RATE)
        snprintf(title.text, sizeof title.text, "TANK %d", match->level + 1);
    else if (match->countdown > 0)
        title = (Title){"READY"};
    else if (recent_event(snapshot, EVENT_START, 0.35f))
        title = (Title){"GO!"};
    return title;
}

static const char *latest_loss(const Snapshot *snapshot)
{
    for (EventKind event = 0; event < EVENT_KIND_COUNT; event++)
        if (hazard_type_of_event(event) && recent_event(snapshot, event, 3))
            return hazard_type_of_event(event)->hit_text;
    return recent_event(snapshot, EVENT_STARVED, 3) ? "Starved!" : NULL;
}

static void draw_banner(TextLayer *layer, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    const char *loss = latest_loss(snapshot);
    char text[TEXT_SIZE] = "";
    TextStyle style = CHOSEN;
    if (recent_event(snapshot, EVENT_VICTORY, 3)) {
        snprintf(text, sizeof text, " Cleared! +%d for food in hand ", run_bonus(match));
    } else if (loss) {
        style = ALARM;
        snprintf(text, sizeof text,
                 match->lives == 0   ? " %s "
                 : match->lives == 1 ? " %s  Last life "
                                     : " %s  %d lives left ",
                 loss, match->lives);
    } else if (match->countdown > 0 || recent_event(snapshot, EVENT_START, 2.5f)) {
        snprintf(text, sizeof text, " %s ",
                 run_level_announcement(match->level, layer->columns < 78));
    } else if (match->clock <= RUN_HUNGRY_TICKS) {
        style = recent_event(snapshot, EVENT_WARNING, 0.5f) ? ALARM : RED;
        snprintf(text, sizeof text, " Starving in %d ", (match->clock + TICK_RATE - 1) / TICK_RATE);
    }
    panel_draw_line(layer, 0, style, text);
}

/* Draws the points of a catch, floating up from where the fish was. */
static void draw_points(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot)
{
    const Event *bite = recent_event(snapshot, EVENT_BITE, 0.9f);
    const int multiplier = snapshot->match.multiplier;
    if (!bite)
        return;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, multiplier > 1 ? "+%d x%d" : "+%d", RUN_FISH_POINTS, multiplier);
    label_draw(cells, layer, bite->position, -2 - (int)(2.5f * snapshot_event_age(snapshot, bite)),
               multiplier > 1 ? CHOSEN : GOLD, text);
}

void run_hud_draw(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot)
{
    const Title title = run_hud_title(snapshot);
    draw_points(layer, cells, snapshot);
    draw_banner(layer, snapshot);
    /* The title is drawn as text where the picture cannot show it. */
    if (title.text[0] && !cells->view.title) {
        char text[sizeof title.text + 4];
        snprintf(text, sizeof text, "  %s  ", title.text);
        panel_draw_line(layer, 2, GOLD, text);
    }
}
