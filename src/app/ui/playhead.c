/* Moves the playhead of a replay by time, keys and mouse, and draws its seek bar. */
#include "app/ui/playhead.h"

#include <stdio.h>

#include "app/ui/format.h"
#include "world/snapshot.h"

enum {
    MIN_SPEED_EXPONENT = -3,
    MAX_SPEED_EXPONENT = 4,
    SHORT_SEEK_SECONDS = 5,
    LONG_SEEK_SECONDS = 60
};
enum { ICON_COLUMNS = 4, SPEED_COLUMNS = 6 };

static const TextStyle PLAYED = {0xffffff, 0x121212, false};
static const TextStyle UNPLAYED = {0x8a8a8a, 0x121212, false};

static void seek(Playhead *head, double ticks)
{
    head->ticks = fmin(fmax(ticks, 0), head->length);
}

bool playhead_is_moving(const Playhead *head)
{
    return !head->paused && head->ticks < head->length;
}

void playhead_advance(Playhead *head, double seconds)
{
    seek(head, head->ticks + (head->paused ? 0 : ldexp(seconds * TICK_RATE, head->speed_exponent)));
}

static void toggle_pause(Playhead *head)
{
    head->paused = playhead_is_moving(head);
    if (head->ticks == head->length)
        head->ticks = 0;
}

static void step(Playhead *head, bool forward)
{
    head->paused = true;
    seek(head, forward ? floor(head->ticks) + 1 : ceil(head->ticks) - 1);
}

bool playhead_on_action(Playhead *head, Action action)
{
    const bool forward = action == ACTION_RIGHT || action == ACTION_CLIMB ||
                         action == ACTION_GO_UP || action == ACTION_GO_RIGHT;
    const int direction = forward ? 1 : -1;
    if (action == ACTION_LUNGE || action == ACTION_PAUSE || action == ACTION_ACCEPT)
        toggle_pause(head);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        step(head, forward);
    else if (action == ACTION_GO_LEFT || action == ACTION_GO_RIGHT)
        seek(head, head->ticks + direction * SHORT_SEEK_SECONDS * TICK_RATE);
    else if (action == ACTION_CLIMB || action == ACTION_DIVE)
        seek(head, head->ticks + direction * LONG_SEEK_SECONDS * TICK_RATE);
    else if (action == ACTION_GO_UP || action == ACTION_GO_DOWN)
        head->speed_exponent =
            int_clamp(head->speed_exponent + direction, MIN_SPEED_EXPONENT, MAX_SPEED_EXPONENT);
    else if (action == ACTION_RESTART || action == ACTION_EDIT)
        seek(head, action == ACTION_RESTART ? 0 : head->length);
    else
        return false;
    return true;
}

void playhead_add_help(Panel *panel, const Bindings *bindings)
{
    char ends[TEXT_SIZE];
    snprintf(ends, sizeof ends, "%s %s", bindings_key_name(bindings, ACTION_RESTART).text,
             bindings_key_name(bindings, ACTION_EDIT).text);
    panel_add_keys(panel, bindings, ACTION_LUNGE, ACTION_PAUSE, "pause, play");
    panel_add_keys(panel, bindings, ACTION_GO_LEFT, ACTION_GO_RIGHT, "5 seconds back, forward");
    panel_add_keys(panel, bindings, ACTION_CLIMB, ACTION_DIVE, "a minute forward, back");
    panel_add_keys(panel, bindings, ACTION_LEFT, ACTION_RIGHT, "a tick back, forward");
    panel_add(panel, PLAIN, ends, "to the start, the end");
    panel_add_keys(panel, bindings, ACTION_GO_UP, ACTION_GO_DOWN, "faster, slower");
}

static TimeText timecode_of(double ticks, bool exact)
{
    const int hundredths = (int)(fmod(ticks, 60 * TICK_RATE) * 100 / TICK_RATE);
    TimeText timecode;
    snprintf(timecode.text, sizeof timecode.text, exact ? "%.0f:%02d.%02d" : "%.0f:%02d",
             floor(ticks / (60 * TICK_RATE)), hundredths / 100, hundredths % 100);
    return timecode;
}

/* The bar starts after the widest possible time, so that it does not shift as the time grows. */
static int bar_start(const Playhead *head)
{
    return ICON_COLUMNS + utf8_columns(timecode_of(head->length, true).text) + 1;
}

static int bar_end(const Playhead *head, int columns)
{
    return columns - SPEED_COLUMNS - utf8_columns(timecode_of(head->length, false).text) - 1;
}

void playhead_draw(const Playhead *head, TextLayer *layer)
{
    const int row = layer->rows - 1;
    const bool moving = playhead_is_moving(head);
    text_layer_fill(layer, 0, row, layer->columns, PLAIN, " ");
    text_layer_write(layer, 1, row, moving ? GREEN : GOLD, moving ? "►" : "||");
    text_layer_write(layer, ICON_COLUMNS, row, BRIGHT,
                     timecode_of(head->ticks, !moving || head->speed_exponent < 0).text);

    const int start = bar_start(head);
    const int width = bar_end(head, layer->columns) - start;
    const int played = 1 + (int)((width - 1) * head->ticks / fmax(head->length, 1) + 0.5);
    text_layer_fill(layer, start, row, width, UNPLAYED, "·");
    text_layer_fill(layer, start, row, played - 1, PLAYED, "─");
    text_layer_write(layer, start + played - 1, row, CHOSEN, " ");
    text_layer_write(layer, start + width + 1, row, PLAIN, timecode_of(head->length, false).text);

    char speed[TEXT_SIZE];
    snprintf(speed, sizeof speed, head->speed_exponent < 0 ? "x1/%d" : "x%d",
             1 << abs(head->speed_exponent));
    text_layer_write(layer, layer->columns - utf8_columns(speed) - 1, row,
                     head->speed_exponent ? GOLD : FAINT, speed);
}

void playhead_on_mouse(Playhead *head, int columns, int column, bool dragged)
{
    const int start = bar_start(head);
    if (!dragged && column < start - 1)
        toggle_pause(head);
    else if (!dragged && column >= columns - SPEED_COLUMNS)
        head->speed_exponent = head->speed_exponent == MAX_SPEED_EXPONENT
                                   ? MIN_SPEED_EXPONENT
                                   : head->speed_exponent + 1;
    else
        seek(head, round(head->length * (column - start) /
                         int_max(bar_end(head, columns) - 1 - start, 1)));
}
