#include "app/hud/status_line.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/ui/format.h"
#include "base/text.h"
#include "draw/overlay/marker.h"
#include "world/mode/run.h"

/* Writes the first of the choices that fits between two columns, toward the right one. */
static void write_fitting(TextLayer *page, int from, int to, char choices[][TEXT_SIZE], int count)
{
    for (int i = 0; i < count; i++) {
        if (text_width(choices[i]) <= to - from) {
            const int column = int_max(to - 1 - text_width(choices[i]), from);
            text_layer_write(page, column, page->rows - 1, FAINT, choices[i]);
            return;
        }
    }
}

static bool is_biting(const Snapshot *moment, int eel)
{
    for (int i = 0; i < moment->events.count; i++) {
        const Event *event = &moment->events.items[i];
        if (event->kind == EVENT_BITE && event->eel == eel &&
            snapshot_event_age(moment, event) < 0.5f)
            return true;
    }
    return false;
}

/* An endless game has neither a total nor a time. */
static int write_catch(TextLayer *page, const Snapshot *moment, int eel, bool endless)
{
    const int row = page->rows - 1;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, endless ? " fish %d " : " fish %d/%d ",
             moment->eels.items[eel].eaten, snapshot_total_prey(moment));
    const int column = text_layer_write(page, 0, row, is_biting(moment, eel) ? CHOSEN : RED, text);
    const TimeText time = format_seconds(moment->match.ticks_played / TICK_RATE);
    return endless ? column : text_layer_write(page, column, row, BRIGHT, time.text);
}

/* A bar that drains, with the seconds written in it. */
static int write_hunger(TextLayer *page, int column, const Stage *stage, const MatchState *tally)
{
    enum { WIDTH = 10 };
    const Style full = {0x000000, tally->clock > RUN_HUNGRY_TICKS ? 0x5fd787 : 0xff5f5f, true};
    const Style empty = {0xffffff, 0x3a3a3a, false};
    const float cells = WIDTH * (float)tally->clock * TICK / stage->scene.run.hunger;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " food %-4d", (tally->clock + TICK_RATE - 1) / TICK_RATE);
    for (int i = 0; i < WIDTH; i++) {
        const char letter[] = {text[i], '\0'};
        text_layer_write(page, column + i, page->rows - 1, (float)i < cells ? full : empty, letter);
    }
    return column + WIDTH;
}

static int write_run(TextLayer *page, const Stage *stage, const Snapshot *moment, int eel)
{
    const MatchState *tally = &moment->match;
    const EelPose *pose = &moment->eels.items[eel];
    const int row = page->rows - 1;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %4d ", pose->score);
    int column = text_layer_write(page, 0, row, is_biting(moment, eel) ? GOLD : BRIGHT, text);
    snprintf(text, sizeof text, "x%d", tally->multiplier);
    column = text_layer_write(page, column, row, tally->multiplier > 1 ? CHOSEN : FAINT, text);
    snprintf(text, sizeof text, " lives %d ", tally->lives);
    column = text_layer_write(page, column, row, tally->lives > 1 && pose->dazed == 0 ? GOLD : RED,
                              text);
    column = write_hunger(page, column, stage, tally);
    snprintf(text, sizeof text, " fish %d", tally->prey_left);
    column = text_layer_write(page, column, row, RED, text);
    snprintf(text, sizeof text, " tank %d", tally->level + 1);
    /* In the first, the room is better spent on how to steer. */
    return page->columns < 60 || tally->level == 0
               ? column
               : text_layer_write(page, column, row, PLAIN, text);
}

/* Says in words what the marker on the nearest prey means. */
static int write_height_hint(TextLayer *page, int column, const Stage *stage,
                             const Snapshot *moment, int eel)
{
    const PreyHeight height = marker_find(stage, moment, eel).height;
    char text[TEXT_SIZE] = " = level ";
    if (height == PREY_NONE || page->columns < 60)
        return column + 1;
    if (height != PREY_LEVEL)
        snprintf(text, sizeof text, "%s", height == PREY_ABOVE ? " ▲ above " : " ▼ below ");
    return text_layer_write(page, column, page->rows - 1, height == PREY_LEVEL ? GREEN : CYAN,
                            text);
}

static void write_steering(TextLayer *page, int column, const Bindings *bindings,
                           const Stage *stage, const Snapshot *moment)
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
    const bool winded = moment->eels.items[0].stamina < 1;
    for (int i = 0; i < 3; i++) {
        text_append(lines[i], TEXT_SIZE, "%s swim  %s/%s up/down  ", swim, climb, dive);
        if (i < 2)
            text_append(lines[i], TEXT_SIZE, "%s %s  ", names[ACTION_LUNGE].text,
                        winded ? "·····" : "lunge");
        text_append(lines[i], TEXT_SIZE, "%s help", names[ACTION_HELP].text);
    }
    /* Only the first tank has the seed of its game. */
    if (moment->match.level == 0)
        text_append(lines[0], TEXT_SIZE, "  seed %" PRId32, stage->seed);
    text_append(lines[3], TEXT_SIZE, "%s, %s/%s steer  %s", swim, climb, dive,
                names[ACTION_HELP].text);
    text_append(lines[4], TEXT_SIZE, "%s help", names[ACTION_HELP].text);
    write_fitting(page, column + 1, page->columns, lines, COUNT_OF(lines));
}

int status_line_draw_stats(TextLayer *page, const Stage *stage, const Snapshot *moment, int eel)
{
    text_layer_fill(page, 0, page->rows - 1, page->columns, PLAIN, " ");
    const Mode mode = stage->scene.mode;
    if (mode == MODE_WATCH || eel >= moment->eels.count)
        return 0;
    const int column = mode == MODE_RUN
                           ? write_run(page, stage, moment, eel)
                           : write_catch(page, moment, eel, mode == MODE_ZEN || mode == MODE_ARENA);
    return write_height_hint(page, column, stage, moment, eel);
}

void status_line_draw(TextLayer *page, const Bindings *bindings, const Stage *stage,
                      const Snapshot *moment)
{
    write_steering(page, status_line_draw_stats(page, stage, moment, 0), bindings, stage, moment);
}
