/* Draws the status line, shortened to fit the terminal. */
#include "app/hud/status_line.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/ui/format.h"
#include "base/text.h"
#include "draw/overlay/marker.h"

/* Draws the first of the choices that fits between two columns, right-aligned. */
static void draw_fitting(TextLayer *layer, int from, int to, char choices[][TEXT_SIZE], int count)
{
    for (int i = 0; i < count; i++) {
        if (utf8_columns(choices[i]) <= to - from) {
            const int column = int_max(to - 1 - utf8_columns(choices[i]), from);
            text_layer_write(layer, column, layer->rows - 1, FAINT, choices[i]);
            return;
        }
    }
}

bool status_line_is_biting(const Snapshot *snapshot, int eel)
{
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->kind == EVENT_BITE && event->eel == eel &&
            snapshot_event_age(snapshot, event) < 0.5f)
            return true;
    }
    return false;
}

/* An endless game has neither a total nor a time. */
static int draw_catch(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel)
{
    const bool endless = stage_rules(stage)->endless;
    const int row = layer->rows - 1;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, endless ? " fish %d " : " fish %d/%d ",
             snapshot->eels.items[eel].eaten, snapshot_total_prey(snapshot));
    const int column =
        text_layer_write(layer, 0, row, status_line_is_biting(snapshot, eel) ? CHOSEN : RED, text);
    const TimeText time = format_seconds(snapshot->match.ticks_played / TICK_RATE);
    return endless ? column : text_layer_write(layer, column, row, BRIGHT, time.text);
}

/* Says in words what the marker on the nearest prey means. */
static int draw_height_hint(TextLayer *layer, int column, const Stage *stage,
                            const Snapshot *snapshot, int eel)
{
    const PreyHeight height = marker_find(stage, snapshot, eel).height;
    char text[TEXT_SIZE] = " = level ";
    if (height == PREY_NONE || layer->columns < 60)
        return column + 1;
    if (height != PREY_LEVEL)
        snprintf(text, sizeof text, "%s", height == PREY_ABOVE ? " ▲ above " : " ▼ below ");
    return text_layer_write(layer, column, layer->rows - 1, height == PREY_LEVEL ? GREEN : CYAN,
                            text);
}

static void draw_steering(TextLayer *layer, int column, const Bindings *bindings,
                          const Stage *stage, const Snapshot *snapshot)
{
    KeyName names[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++)
        names[action] = bindings_key_name(bindings, action);
    char swim[TEXT_SIZE] = "arrows";
    if (bindings->keys[ACTION_GO_UP] != CODE_UP)
        snprintf(swim, sizeof swim, "%s%s%s%s", names[ACTION_GO_LEFT].text,
                 names[ACTION_GO_DOWN].text, names[ACTION_GO_UP].text, names[ACTION_GO_RIGHT].text);

    char lines[5][TEXT_SIZE] = {""};
    const char *climb = names[ACTION_CLIMB].text;
    const char *dive = names[ACTION_DIVE].text;
    const bool recovering = snapshot->eels.items[0].stamina < 1;
    for (int i = 0; i < 3; i++) {
        text_append(lines[i], TEXT_SIZE, "%s swim  %s/%s up/down  ", swim, climb, dive);
        if (i < 2)
            text_append(lines[i], TEXT_SIZE, "%s %s  ", names[ACTION_LUNGE].text,
                        recovering ? "·····" : "lunge");
        text_append(lines[i], TEXT_SIZE, "%s help", names[ACTION_HELP].text);
    }
    /* Only the first level has the same seed as its game. */
    if (snapshot->match.level == 0)
        text_append(lines[0], TEXT_SIZE, "  seed %" PRId32, stage->seed);
    text_append(lines[3], TEXT_SIZE, "%s, %s/%s steer  %s", swim, climb, dive,
                names[ACTION_HELP].text);
    text_append(lines[4], TEXT_SIZE, "%s help", names[ACTION_HELP].text);
    draw_fitting(layer, column + 1, layer->columns, lines, COUNT_OF(lines));
}

int status_line_draw_stats(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel)
{
    text_layer_fill(layer, 0, layer->rows - 1, layer->columns, PLAIN, " ");
    if (stage_rules(stage)->ambient || eel >= snapshot->eels.count)
        return 0;
    const ModeHud *hud = hud_of(stage, snapshot);
    const int column =
        (hud->draw_status ? hud->draw_status : draw_catch)(layer, stage, snapshot, eel);
    return draw_height_hint(layer, column, stage, snapshot, eel);
}

void status_line_draw(TextLayer *layer, const Bindings *bindings, const Stage *stage,
                      const Snapshot *snapshot)
{
    draw_steering(layer, status_line_draw_stats(layer, stage, snapshot, 0), bindings, stage,
                  snapshot);
}
