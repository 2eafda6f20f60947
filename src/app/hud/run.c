/* The HUD of run mode: its status line, results and help, and the titles, banners and floating
 * points that follow from the recent events in a snapshot. */
#include <stdio.h>

#include "app/hud/status_line.h"
#include "app/ui/format.h"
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

static Title title_of(const Snapshot *snapshot)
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
            return hazard_type_of_event(event)->event_text;
    return recent_event(snapshot, EVENT_STARVED, 3) ? "Starved!" : NULL;
}

static void draw_banner(TextLayer *layer, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    const char *loss = latest_loss(snapshot);
    char text[TEXT_SIZE] = "";
    TextStyle style = CHOSEN;
    if (recent_event(snapshot, EVENT_VICTORY, 3)) {
        snprintf(text, sizeof text, " Cleared! ");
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
    snprintf(text, sizeof text, multiplier > 1 ? "+%d x%d" : "+%d", bite->points, multiplier);
    label_draw(cells, layer, bite->position, -2 - (int)(2.5f * snapshot_event_age(snapshot, bite)),
               multiplier > 1 ? CHOSEN : GOLD, text);
}

static void draw_overlay(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot)
{
    const Title title = title_of(snapshot);
    draw_points(layer, cells, snapshot);
    draw_banner(layer, snapshot);
    /* The title is drawn as text where the picture cannot show it. */
    if (title.text[0] && !cells->view.title) {
        char text[sizeof title.text + 4];
        snprintf(text, sizeof text, "  %s  ", title.text);
        panel_draw_line(layer, 2, GOLD, text);
    }
}

/* Draws the hunger bar, with the seconds that are left written in it. */
static int draw_hunger(TextLayer *layer, int column, const Stage *stage, const MatchState *match)
{
    enum { WIDTH = 10 };
    const TextStyle full = {0x000000, match->clock > RUN_HUNGRY_TICKS ? 0x5fd787 : 0xff5f5f, true};
    const TextStyle empty = {0xffffff, 0x3a3a3a, false};
    const float cells = WIDTH * (float)match->clock * TICK / stage->scene.run.hunger;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " food %-4d", (match->clock + TICK_RATE - 1) / TICK_RATE);
    for (int i = 0; i < WIDTH; i++) {
        const char letter[] = {text[i], '\0'};
        text_layer_write(layer, column + i, layer->rows - 1, (float)i < cells ? full : empty,
                         letter);
    }
    return column + WIDTH;
}

static int draw_status(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel)
{
    const MatchState *match = &snapshot->match;
    const EelPose *pose = &snapshot->eels.items[eel];
    const int row = layer->rows - 1;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %4d ", pose->score);
    int column =
        text_layer_write(layer, 0, row, status_line_is_biting(snapshot, eel) ? GOLD : BRIGHT, text);
    snprintf(text, sizeof text, "x%d", match->multiplier);
    column = text_layer_write(layer, column, row, match->multiplier > 1 ? CHOSEN : FAINT, text);
    snprintf(text, sizeof text, " lives %d ", match->lives);
    column = text_layer_write(layer, column, row, match->lives > 1 && pose->dazed == 0 ? GOLD : RED,
                              text);
    column = draw_hunger(layer, column, stage, match);
    snprintf(text, sizeof text, " fish %d", match->prey_left);
    column = text_layer_write(layer, column, row, RED, text);
    snprintf(text, sizeof text, " tank %d", match->level + 1);
    /* In the first level, the space is better spent on the steering keys. */
    return layer->columns < 60 || match->level == 0
               ? column
               : text_layer_write(layer, column, row, PLAIN, text);
}

static void add_results(Panel *panel, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    panel_add(panel, GOLD, "", "%d points", snapshot->eels.items[0].score);
    panel_add(panel, BRIGHT, "", "%d tank%s cleared in %s", match->level,
              plural_suffix(match->level), format_seconds(match->ticks_played / TICK_RATE).text);
}

const ModeHud HUD_RUN = {
    .title = title_of,
    .draw_status = draw_status,
    .draw_overlay = draw_overlay,
    .add_results = add_results,
    .goal = ", or starve",
    .tips = {"Hunger, a sting or a hook costs a life.", "Jellyfish sting your whole length.",
             "A bright danger is level with you.", "Quick catches multiply the score."},
    .short_tip = "Shun jellyfish and hooks"};
