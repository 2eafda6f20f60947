/* app/input/lane_keys.h: turns the climb and dive keys into lane changes, one for each tap. A key
 * that is held counts as one tap. Times are in seconds. */
#ifndef EELTANK_APP_INPUT_LANE_KEYS_H
#define EELTANK_APP_INPUT_LANE_KEYS_H
#include "app/input/bindings.h"

enum { MAX_QUEUED_LANE_CHANGES = 8 };

/* A zeroed LaneKeys has nothing queued. */
typedef struct {
    int queue[MAX_QUEUED_LANE_CHANGES]; /* The changes to make, oldest first: 1 is up, -1 down. */
    int queued;
    int doubtful;      /* How many at the end of the queue may yet prove to be auto-repeats. */
    int direction;     /* The direction of the latest press. */
    double pressed_at; /* When the latest press or repeat arrived. */
    bool held;         /* The latest presses were auto-repeats. */
    int pulse;         /* The direction of the change that is being sent. */
    int pulse_ticks;   /* The ticks left of that pulse and of the gap after it. */
} LaneKeys;

/* Notes an event of the climb key, for which `direction` is 1, or of the dive key, -1. */
void lane_keys_note(LaneKeys *keys, int direction, KeyPhase phase, double now);
/* Returns Intent.climb for one tick: a short pulse for each change, with zeros between them. While
 * the eel cannot move, the changes wait. */
float lane_keys_climb(LaneKeys *keys, bool can_move, double now);
#endif
