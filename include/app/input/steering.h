/* app/input/steering.h: turns key events into an Intent (turn, climb, lunge) for each tick.
 *
 * Most terminals never report that a key was released, and a tap looks like a hold until the first
 * auto-repeat, up to a second later. So a press is worth a fixed step, and only a streak of
 * repeats, or a terminal that reports releases, makes steering continuous. Times are in seconds. */
#ifndef EELTANK_APP_INPUT_STEERING_H
#define EELTANK_APP_INPUT_STEERING_H
#include "app/input/bindings.h"
#include "app/input/lane_keys.h"
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* One input axis, worked by two opposite keys: left and right, or climb and dive. */
typedef struct {
    float direction;    /* The direction of the latest press: 1 or -1. */
    float pending;      /* Queued movement not yet made, in radians or world units. */
    double pressed_at;  /* When the latest press or repeat arrived. */
    int streak;         /* How many presses have arrived in quick succession. */
    double held_until;  /* The key counts as held until this time. */
    bool latched;       /* The key is assumed held, as a second key stopped its repeats. */
    double chord_until; /* Until this time, a hold of a second key implies this one too. */
    bool down[2];       /* Keys reported down; index 0 is direction -1. */
    bool blocked;       /* The sand or the surface blocks the queued movement. */
    int burst_count;    /* How many presses arrived in the latest packet. */
    double silence_before_burst;
    float pending_before_burst;
} InputAxis;

/* Two arrows that may both be held, on a terminal that reports no releases. */
typedef struct {
    Action arrow;         /* The later of the two, which is the one that will repeat. */
    float course;         /* The yaw between them. */
    double held_until;    /* Until then, another press of `arrow` may be a repeat. */
    double straighten_at; /* When such a press is taken for a tap after all; 0 if none waits. */
} Diagonal;

/* The state of all steering keys. A zeroed KeySteering has none down. */
typedef struct {
    InputAxis turn, climb;
    LaneKeys lanes;      /* In lanes, this takes the place of `climb`. */
    double assist_until; /* Aim assist lasts until this time, which each steering key puts off. */
    Action last_action;  /* The latest steering key; `last_at` and `streak` describe it. */
    double last_at;
    int streak;
    double arrow_at[ACTION_COUNT]; /* When each arrow was last pressed. */
    bool arrow_down[ACTION_COUNT];
    Diagonal diagonal;
    bool has_course;
    float course; /* The yaw that the arrows ask for, in radians left of the screen's right. */
    double lunge_until;
    float last_height; /* The height of the eel's head one tick ago. */
} KeySteering;

/* Notes a key event. This moves nothing: it only changes `steering`, which is read at the next
 * tick. playback_advance() calls game_step(), which calls the game's Driver; that is player_drive()
 * in player.c, which calls steering_intent(). In a network game, the client calls ClientHooks.steer
 * (screen/join.c) in place of a Driver. */
void steering_key(KeySteering *steering, Action action, KeyPhase phase, double now);
/* Returns the Intent for one tick, and uses up queued movement, so call it exactly once a tick.
 * `rightward` is the yaw of the screen's right, in radians. */
Intent steering_intent(KeySteering *steering, const Stage *stage, const Snapshot *snapshot, int eel,
                       float rightward, double now);
#endif
