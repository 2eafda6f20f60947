/* The first auto-repeat of a held key looks like a second tap. So a second press waits a moment,
 * and is dropped if more follow faster than a finger could tap. */
#include "app/input/lane_keys.h"

#include <string.h>

#include "app/input/key_timing.h"
#include "world/coil/lanes.h"

enum { PULSE_TICKS = 2, GAP_TICKS = 2 };

static const double HOLD_GAP = 0.3; /* A lagging link may leave this long between repeats. */

static void enqueue(LaneKeys *keys, int direction, bool doubtful)
{
    if (keys->queued == MAX_QUEUED_LANE_CHANGES)
        return;
    keys->queue[keys->queued++] = direction;
    keys->doubtful = doubtful ? keys->doubtful + 1 : 0;
}

/* Presses that came in one packet are taps, unless they are more than there are lanes to cross. */
static bool is_repeat(const LaneKeys *keys, double gap)
{
    if (keys->held)
        return gap < HOLD_GAP;
    if (gap < BURST_GAP)
        return keys->doubtful >= LANE_COUNT - 1;
    return keys->doubtful > 0 && gap < MIN_TAP_GAP;
}

void lane_keys_note(LaneKeys *keys, int direction, KeyPhase phase, double now)
{
    if (phase == PHASE_PRESSED)
        enqueue(keys, direction, false);
    if (phase != PHASE_TYPED)
        return;
    const double gap = direction == keys->direction ? now - keys->pressed_at : HUGE_VAL;
    keys->direction = direction;
    keys->pressed_at = now;
    keys->held = is_repeat(keys, gap);
    if (keys->held) {
        keys->queued -= keys->doubtful;
        keys->doubtful = 0;
    } else {
        enqueue(keys, direction, gap < BURST_GAP ? keys->doubtful > 0 : gap < MAX_REPEAT_DELAY);
    }
}

float lane_keys_climb(LaneKeys *keys, bool can_move, double now)
{
    if (now >= keys->pressed_at + MIN_TAP_GAP)
        keys->doubtful = 0;
    if (!can_move) {
        keys->pulse_ticks = keys->pulse_ticks > 0 ? GAP_TICKS : 0;
        return 0;
    }
    if (keys->pulse_ticks == 0 && keys->queued > keys->doubtful) {
        keys->pulse = keys->queue[0];
        keys->pulse_ticks = PULSE_TICKS + GAP_TICKS;
        keys->queued--;
        memmove(keys->queue, keys->queue + 1, (size_t)keys->queued * sizeof *keys->queue);
    }
    if (keys->pulse_ticks == 0)
        return 0;
    return keys->pulse_ticks-- > GAP_TICKS ? (float)keys->pulse : 0;
}
