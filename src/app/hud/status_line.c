/* Draws the status line, shortened to fit the terminal. */
#include "app/hud/status_line.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/ui/format.h"
#include "base/text.h"
#include "draw/overlay/marker.h"
#include "world/coil/length.h"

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

/* Returns whether the eel has just caught a fish, so that its score should flash. */
static bool is_biting(const Snapshot *snapshot, int eel)
{
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if ((event->kind == EVENT_BITE || event->kind == EVENT_COIL) && event->eel == eel &&
            snapshot_event_age(snapshot, event) < 0.5f)
            return true;
    }
    return false;
}

int status_line_write(TextLayer *layer, int column, TextStyle style, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_layer_write(layer, column, layer->rows - 1, style, text);
}

/* A meter is its text, of which `fraction` is on a bar of the style's foreground colour. */
static int draw_meter(TextLayer *layer, int column, const char *text, float fraction,
                      TextStyle style)
{
    const TextStyle full = {0x000000, style.fore, true};
    const TextStyle empty = {0xffffff, 0x3a3a3a, false};
    const int width = utf8_columns(text);
    /* Only a meter that is quite full looks full, and only an empty one looks empty. */
    const int filled =
        fraction >= 1 ? width : (int)ceilf(clamp(fraction, 0, 1) * (float)(width - 1));
    const int bytes = (int)utf8_prefix(text, strlen(text), filled);
    column = status_line_write(layer, column, full, "%.*s", bytes, text);
    return status_line_write(layer, column, empty, "%s", text + bytes);
}

int status_line_draw_gauge(TextLayer *layer, int column, const char *name, const char *value,
                           float fraction, TextStyle style)
{
    column = status_line_write(layer, column, PLAIN, "%s ", name);
    column = status_line_write(layer, column, (TextStyle){0x000000, style.fore, true}, "%s", value);
    return draw_meter(layer, column, layer->columns < 60 ? "   " : "       ", fraction, style);
}

/* The bar is empty at the length of death, and turns gold when the eel is too short to coil. */
int status_line_draw_length(TextLayer *layer, int column, const Stage *stage, const EelPose *eel)
{
    const float spare = eel->length - COIL_DEATH_LENGTH;
    const float most = float_max(length_limit(&stage->scene, eel->perks) - COIL_DEATH_LENGTH, 1);
    const bool critical = eel->dazed > 0 || spare < 0.4f * (COIL_SHORT_LENGTH - COIL_DEATH_LENGTH);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%2.0f", (double)eel->length);
    return status_line_draw_gauge(layer, column, "length", text, spare / most,
                                  critical                          ? RED
                                  : eel->length < COIL_SHORT_LENGTH ? GOLD
                                                                    : GREEN);
}

int status_line_draw_score(TextLayer *layer, const Snapshot *snapshot, int eel)
{
    return status_line_write(layer, 0, is_biting(snapshot, eel) ? GOLD : BRIGHT,
                             layer->columns < 60 ? " %4d " : " score %-3d ",
                             snapshot->eels.items[eel].score);
}

/* Every mode with lanes begins the line alike. An endless game has neither a total nor a time. */
static int draw_catch(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel)
{
    const EelPose *pose = &snapshot->eels.items[eel];
    if (snapshot->match.lanes) {
        const int score_end = status_line_draw_score(layer, snapshot, eel);
        const int end = status_line_draw_length(layer, score_end, stage, pose);
        return layer->columns < 60 ? end
                                   : status_line_write(layer, end, RED, " fish %d", pose->eaten);
    }
    const bool endless = stage_rules(stage)->endless;
    const int column = status_line_write(layer, 0, is_biting(snapshot, eel) ? CHOSEN : RED,
                                         endless ? " fish %d " : " fish %d/%d ", pose->eaten,
                                         snapshot_total_prey(snapshot));
    const TimeText time = format_seconds(snapshot->match.ticks_played / TICK_RATE);
    return endless ? column : status_line_write(layer, column, BRIGHT, "%s", time.text);
}

/* Says in words what the marker on the nearest prey means. In lanes, the gauge does that. */
static int draw_height_hint(TextLayer *layer, int column, const Stage *stage,
                            const Snapshot *snapshot, int eel)
{
    const PreyHeight height = marker_find(stage, snapshot, eel).height;
    char text[TEXT_SIZE] = " = level ";
    if (height == PREY_NONE || snapshot->match.lanes || layer->columns < 60)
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

    char lines[4][TEXT_SIZE] = {""};
    const char *climb = names[ACTION_CLIMB].text;
    const char *dive = names[ACTION_DIVE].text;
    for (int i = 0; i < 2; i++)
        text_append(lines[i], TEXT_SIZE, "%s swim  %s/%s %s  %s help", swim, climb, dive,
                    snapshot->match.lanes ? "lane" : "depth", names[ACTION_HELP].text);
    /* Only the first level has the same seed as its game. */
    if (snapshot->match.level == 0)
        text_append(lines[0], TEXT_SIZE, "  seed %" PRId32, stage->seed);
    text_append(lines[2], TEXT_SIZE, "%s, %s/%s steer  %s", swim, climb, dive,
                names[ACTION_HELP].text);
    text_append(lines[3], TEXT_SIZE, "%s help", names[ACTION_HELP].text);
    draw_fitting(layer, column + 1, layer->columns, lines, COUNT_OF(lines));
}

/* `lunge_key` is written in the lunge meter where there is room. It may be NULL. */
static int draw_stats(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel,
                      const char *lunge_key)
{
    text_layer_fill(layer, 0, layer->rows - 1, layer->columns, PLAIN, " ");
    if (stage_rules(stage)->ambient || eel >= snapshot->eels.count)
        return 0;
    const ModeHud *hud = hud_of(stage, snapshot);
    int column = (hud->draw_status ? hud->draw_status : draw_catch)(layer, stage, snapshot, eel);
    column = draw_height_hint(layer, column, stage, snapshot, eel);
    char text[TEXT_SIZE] = " lunge ";
    if (lunge_key && column + utf8_columns(lunge_key) + 16 <= layer->columns)
        snprintf(text, sizeof text, " %s lunge ", lunge_key);
    const float stamina = snapshot->eels.items[eel].stamina;
    return draw_meter(layer, column, text, stamina, stamina < 1 ? FAINT : CYAN);
}

int status_line_draw_stats(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel)
{
    return draw_stats(layer, stage, snapshot, eel, NULL);
}

void status_line_draw(TextLayer *layer, const Bindings *bindings, const Stage *stage,
                      const Snapshot *snapshot, int eel)
{
    const KeyName lunge = bindings_key_name(bindings, ACTION_LUNGE);
    draw_steering(layer, draw_stats(layer, stage, snapshot, eel, lunge.text), bindings, stage,
                  snapshot);
}
