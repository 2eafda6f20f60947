/* Draws the status line of each mode, shortened to fit the terminal. */
#include "app/hud/status_line.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/ui/format.h"
#include "base/text.h"
#include "draw/overlay/marker.h"
#include "world/mode/run.h"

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

static bool is_biting(const Snapshot *snapshot, int eel)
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
static int draw_catch(TextLayer *layer, const Snapshot *snapshot, int eel, bool endless)
{
    const int row = layer->rows - 1;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, endless ? " fish %d " : " fish %d/%d ",
             snapshot->eels.items[eel].eaten, snapshot_total_prey(snapshot));
    const int column =
        text_layer_write(layer, 0, row, is_biting(snapshot, eel) ? CHOSEN : RED, text);
    const TimeText time = format_seconds(snapshot->match.ticks_played / TICK_RATE);
    return endless ? column : text_layer_write(layer, column, row, BRIGHT, time.text);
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

static int draw_run(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel)
{
    const MatchState *match = &snapshot->match;
    const EelPose *pose = &snapshot->eels.items[eel];
    const int row = layer->rows - 1;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %4d ", pose->score);
    int column = text_layer_write(layer, 0, row, is_biting(snapshot, eel) ? GOLD : BRIGHT, text);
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
    const Mode mode = stage->scene.mode;
    if (mode == MODE_WATCH || eel >= snapshot->eels.count)
        return 0;
    const int column =
        mode == MODE_RUN ? draw_run(layer, stage, snapshot, eel)
                         : draw_catch(layer, snapshot, eel, mode == MODE_ZEN || mode == MODE_ARENA);
    return draw_height_hint(layer, column, stage, snapshot, eel);
}

void status_line_draw(TextLayer *layer, const Bindings *bindings, const Stage *stage,
                      const Snapshot *snapshot)
{
    draw_steering(layer, status_line_draw_stats(layer, stage, snapshot, 0), bindings, stage,
                  snapshot);
}
