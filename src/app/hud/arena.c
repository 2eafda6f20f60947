/* Draws the HUD of a multiplayer round. */
#include <stdio.h>
#include <string.h>

#include "app/hud/hud.h"
#include "app/ui/format.h"
#include "base/text.h"
#include "base/utf8.h"

enum { HURRY_SECONDS = 10, MAX_NAME_COLUMNS = 12, MIN_NAME_COLUMNS = 5 };

static const float HURT_SECONDS = 1.5f;

typedef struct {
    int eels[MAX_EELS], count;
} ArenaRanking;

/* Returns up to `limit` eels, best first, by insertion sort. If the marked eel is not among them,
 * it replaces the last. */
static ArenaRanking ranking_of(const Snapshot *snapshot, int limit, int marked)
{
    ArenaRanking ranking = {.count = int_min(snapshot->eels.count, int_max(limit, 1))};
    const EelPose *poses = snapshot->eels.items;
    for (int eel = 0; eel < snapshot->eels.count; eel++) {
        int at = eel;
        for (; at > 0 && poses[ranking.eels[at - 1]].place > poses[eel].place; at--)
            ranking.eels[at] = ranking.eels[at - 1];
        ranking.eels[at] = eel;
    }
    for (int i = ranking.count; i < snapshot->eels.count; i++)
        if (ranking.eels[i] == marked)
            ranking.eels[ranking.count - 1] = marked;
    return ranking;
}

/* Appends the name, cut at a character boundary to `width` columns. */
static void append_name(char text[TEXT_SIZE], const EelPose *eel, int width)
{
    const int bytes = (int)utf8_prefix(eel->name, sizeof eel->name, width);
    text_append(text, TEXT_SIZE, "%.*s", bytes, eel->name);
}

static int seconds_in(int ticks)
{
    return (ticks + TICK_RATE - 1) / TICK_RATE;
}

static int draw_clock(TextLayer *layer, int row, const MatchState *match)
{
    const int seconds = seconds_in(match->clock);
    char text[TEXT_SIZE];
    if (match->countdown > 0)
        snprintf(text, sizeof text, " in %d ", seconds_in(match->countdown));
    else if (match->state == STATE_PLAYING)
        snprintf(text, sizeof text, " %s ", format_seconds(seconds).text);
    else
        snprintf(text, sizeof text, " over ");
    const bool hurry = match->state == STATE_PLAYING && seconds <= HURRY_SECONDS;
    return text_layer_write(layer, 0, row,
                            match->countdown > 0 ? GOLD
                            : hurry              ? RED
                                                 : BRIGHT,
                            text);
}

/* Returns the width of the entries in columns. If `layer` is NULL, it only measures. */
static int draw_entries(TextLayer *layer, int column, int row, const Snapshot *snapshot,
                        const ArenaRanking *ranking, int marked, int name_width)
{
    int width = 0;
    for (int i = 0; i < ranking->count; i++) {
        const EelPose *eel = &snapshot->eels.items[ranking->eels[i]];
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, " %d.", eel->place);
        append_name(text, eel, name_width);
        text_append(text, sizeof text, ": %d ", eel->score);
        if (layer)
            text_layer_write(layer, column + width, row,
                             ranking->eels[i] == marked ? style_on_color(eel->color)
                                                        : style_of_color(eel->color),
                             text);
        width += utf8_columns(text);
    }
    return width;
}

/* Fills a row with the round's clock, and then as many of the leaders as fit. */
static void draw_standings(TextLayer *layer, int row, const Stage *stage, const Snapshot *snapshot,
                           int marked)
{
    (void)stage;
    text_layer_fill(layer, 0, row, layer->columns, PLAIN, " ");
    const int column = draw_clock(layer, row, &snapshot->match);
    const int available = layer->columns - column;
    const int name_width = int_clamp(layer->columns / 10, MIN_NAME_COLUMNS, MAX_NAME_COLUMNS);
    ArenaRanking ranking = ranking_of(snapshot, MAX_EELS, marked);
    while (ranking.count > 1 &&
           draw_entries(NULL, 0, 0, snapshot, &ranking, marked, name_width) > available)
        ranking = ranking_of(snapshot, ranking.count - 1, marked);
    draw_entries(layer, column, row, snapshot, &ranking, marked, name_width);
}

/* Says why the marked eel has just lost length or points. */
static void draw_hurt(TextLayer *layer, const Snapshot *snapshot, int marked)
{
    char text[TEXT_SIZE] = "";
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->eel != marked || snapshot_event_age(snapshot, event) > HURT_SECONDS)
            continue;
        if (event->kind == EVENT_SEVERED)
            snprintf(text, sizeof text, " Cut! -%d length ", event->count);
        else if (event->kind == EVENT_STARVED && event->count > 0)
            snprintf(text, sizeof text, " Too short! -%d points ", event->count);
        else if (event->kind == EVENT_STARVED)
            snprintf(text, sizeof text, " Too short! You grow again ");
    }
    if (text[0])
        panel_draw_line(layer, 3, RED, text);
}

static void draw_labels(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot,
                        int marked, const char *tag)
{
    const CameraKind camera = cells->view.camera.kind;
    if (marked != NOT_FOUND && camera != CAMERA_CHASE && camera != CAMERA_EYE)
        label_draw_whole(cells, layer, label_top_of_head(cells, snapshot, marked), -1,
                         style_on_color(snapshot->eels.items[marked].color), tag);
    for (int i = 0; i < snapshot->eels.count && layer->columns >= 120; i++) {
        char name[TEXT_SIZE] = "";
        append_name(name, &snapshot->eels.items[i], MAX_NAME_COLUMNS);
        if (i != marked)
            label_draw_name(cells, layer, label_top_of_head(cells, snapshot, i),
                            style_of_color(snapshot->eels.items[i].color), name);
    }
    draw_hurt(layer, snapshot, marked);
    if (marked != NOT_FOUND && snapshot->match.lanes && snapshot->match.countdown > 0)
        panel_draw_line(layer, cells->rows - 2, ADVICE, " " COIL_TIP " ");
}

static void draw_scoreboard(TextLayer *layer, int rows, const Snapshot *snapshot, int marked)
{
    const ArenaRanking ranking = ranking_of(snapshot, int_min(rows - 4, PANEL_LINES), marked);
    const EelPose *poses = snapshot->eels.items;
    if (ranking.count == 0)
        return;
    char winner[TEXT_SIZE] = "";
    append_name(winner, &poses[ranking.eels[0]], MAX_NAME_COLUMNS);
    Panel panel = {0};
    if (strcmp(winner, "you") == 0)
        panel_set_heading(&panel, "You win!");
    else
        panel_set_heading(&panel, "%s wins!", winner);
    for (int i = 0; i < ranking.count; i++) {
        const EelPose *eel = &poses[ranking.eels[i]];
        char name[TEXT_SIZE] = "";
        append_name(name, eel, MAX_NAME_COLUMNS);
        /* In a recording from before the coil rules, a score is a count of fish. */
        char score[TEXT_SIZE];
        snprintf(score, sizeof score, snapshot->match.lanes ? "%5d points" : "%4d fish",
                 eel->score);
        if (snapshot->match.lanes && layer->columns >= 60)
            text_append(score, sizeof score, "  fish %-3d", eel->eaten);
        panel_add(
            &panel,
            ranking.eels[i] == marked ? style_on_color(eel->color) : style_of_color(eel->color), "",
            " %2d. %s%*s %s ", eel->place, name, MAX_NAME_COLUMNS - utf8_columns(name), "", score);
    }
    panel_draw(&panel, layer, rows, 0.5f);
}

static Title title_of(const Snapshot *snapshot)
{
    static const Title counts[] = {{"1"}, {"2"}, {"3"}};
    const int seconds = seconds_in(snapshot->match.countdown);
    if (seconds > 0)
        return seconds <= COUNT_OF(counts) ? counts[seconds - 1] : (Title){"READY"};
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->kind == EVENT_START && snapshot_event_age(snapshot, event) < 0.6f)
            return (Title){"GO!"};
    }
    return (Title){""};
}

const ModeHud HUD_ARENA = {.command = "serve",
                           .title = title_of,
                           .standings_rows = 1,
                           .draw_standings = draw_standings,
                           .draw_labels = draw_labels,
                           .draw_scoreboard = draw_scoreboard,
                           .tips = {"Loop round a shoal before a rival does.",
                                    "Lunge through a tail to cut it off.",
                                    "Starving costs a quarter of your points."}};
