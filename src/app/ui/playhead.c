#include "app/ui/playhead.h"

#include <stdio.h>

#include "world/snapshot.h"

enum { LOWEST_GEAR = -3, HIGHEST_GEAR = 4, HOP_SECONDS = 5, LEAP_SECONDS = 60 };
enum { SIGN_COLUMNS = 4, SPEED_COLUMNS = 6 };

static const Style PLAYED = {0x000000, 0x5fd7ff, true};
static const Style TO_COME = {0x8a8a8a, 0x303030, false};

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

static void toggle(Playhead *head)
{
    head->paused = playhead_is_moving(head);
    if (head->ticks == head->length)
        head->ticks = 0;
}

static void step(Playhead *head, bool onward)
{
    head->paused = true;
    seek(head, onward ? floor(head->ticks) + 1 : ceil(head->ticks) - 1);
}

bool playhead_on_action(Playhead *head, Action action)
{
    const bool onward = action == ACTION_RIGHT || action == ACTION_CLIMB ||
                        action == ACTION_GO_UP || action == ACTION_GO_RIGHT;
    const int way = onward ? 1 : -1;
    if (action == ACTION_LUNGE || action == ACTION_PAUSE || action == ACTION_ACCEPT)
        toggle(head);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        step(head, onward);
    else if (action == ACTION_GO_LEFT || action == ACTION_GO_RIGHT)
        seek(head, head->ticks + way * HOP_SECONDS * TICK_RATE);
    else if (action == ACTION_CLIMB || action == ACTION_DIVE)
        seek(head, head->ticks + way * LEAP_SECONDS * TICK_RATE);
    else if (action == ACTION_GO_UP || action == ACTION_GO_DOWN)
        head->speed_exponent = int_clamp(head->speed_exponent + way, LOWEST_GEAR, HIGHEST_GEAR);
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

typedef struct {
    char text[32];
} Reading;

static Reading reading_of(double ticks, bool exact)
{
    const int hundredths = (int)(fmod(ticks, 60 * TICK_RATE) * 100 / TICK_RATE);
    Reading reading;
    snprintf(reading.text, sizeof reading.text, exact ? "%.0f:%02d.%02d" : "%.0f:%02d",
             floor(ticks / (60 * TICK_RATE)), hundredths / 100, hundredths % 100);
    return reading;
}

/* It leaves room for the longest time, so that it does not shift as that grows. */
static int bar_start(const Playhead *head)
{
    return SIGN_COLUMNS + text_width(reading_of(head->length, true).text) + 1;
}

static int bar_end(const Playhead *head, int columns)
{
    return columns - SPEED_COLUMNS - text_width(reading_of(head->length, false).text) - 1;
}

void playhead_draw(const Playhead *head, TextLayer *page)
{
    const int row = page->rows - 1;
    const bool moving = playhead_is_moving(head);
    text_layer_fill(page, 0, row, page->columns, PLAIN, " ");
    text_layer_write(page, 1, row, moving ? GREEN : GOLD, moving ? "►" : "||");
    text_layer_write(page, SIGN_COLUMNS, row, BRIGHT,
                     reading_of(head->ticks, !moving || head->speed_exponent < 0).text);

    const int start = bar_start(head);
    const int width = bar_end(head, page->columns) - start;
    const int played = 1 + (int)((width - 1) * head->ticks / fmax(head->length, 1) + 0.5);
    text_layer_fill(page, start, row, width, TO_COME, "·");
    text_layer_fill(page, start, row, played, PLAYED, " ");
    text_layer_write(page, start + width + 1, row, PLAIN, reading_of(head->length, false).text);

    char speed[TEXT_SIZE];
    snprintf(speed, sizeof speed, head->speed_exponent < 0 ? "x1/%d" : "x%d",
             1 << abs(head->speed_exponent));
    text_layer_write(page, page->columns - text_width(speed) - 1, row,
                     head->speed_exponent ? GOLD : FAINT, speed);
}

void playhead_on_mouse(Playhead *head, int columns, int column, bool dragged)
{
    const int start = bar_start(head);
    if (!dragged && column < start - 1)
        toggle(head);
    else if (!dragged && column >= columns - SPEED_COLUMNS)
        head->speed_exponent =
            head->speed_exponent == HIGHEST_GEAR ? LOWEST_GEAR : head->speed_exponent + 1;
    else
        seek(head, round(head->length * (column - start) /
                         int_max(bar_end(head, columns) - 1 - start, 1)));
}
