/* app/input/steering.h: turns a player's keys into Intents.
 *
 * Most terminals never say that a key was let go, and a tap looks like a hold until the first
 * repeat, up to a second later. So a press is worth a fixed step, and only a run of repeats, or a
 * terminal that reports releases, makes it continuous. Times are in seconds. */
#ifndef EELTANK_APP_INPUT_STEERING_H
#define EELTANK_APP_INPUT_STEERING_H
#include "app/input/bindings.h"
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* A pair of opposite keys: left and right, or climb and dive. */
typedef struct {
    float direction;    /* 1 or -1, of the latest press */
    float pending;      /* of the steps pressed for, what has yet to be swum */
    double pressed_at;  /* when the latest press or repeat came */
    int streak;         /* how many have come in quick succession */
    double held_until;  /* for how long a run, or another key that cut it short, keeps it down */
    bool latched;       /* it is the other key that does */
    double chord_until; /* before when a hold of the other key shows this one to be held too */
    bool down[2];       /* known to be down, -1 first */
    bool blocked;       /* The sand or the surface keeps the queued step from being swum. */
    int burst_count;    /* How many presses arrived in the latest packet. */
    double silence_before_burst;
    float pending_before_burst;
} InputAxis;

/* Two arrows that may both be held, on a terminal that reports no releases. */
typedef struct {
    int arrow;            /* The later of the two, which is the one that will repeat. */
    float course;         /* The yaw between them. */
    double held_until;    /* Until then, another press of `arrow` may be a repeat. */
    double straighten_at; /* When such a press is taken for a tap after all; 0 if none waits. */
} Diagonal;

/* Zeroed, it is at rest. */
typedef struct {
    InputAxis turn, climb;
    Action last_action; /* of any key, with when it came and how many times in quick succession */
    double last_at;
    int streak;
    double arrow_at[4]; /* when each was last pressed, in the order of their Actions */
    bool arrow_down[4];
    Diagonal diagonal;
    bool has_course;
    float course; /* the yaw that the arrows ask for, to the left of the screen's right */
    double lunge_until;
    float last_height; /* of the head, a tick ago */
} KeySteering;

void steering_key(KeySteering *steering, Action action, KeyPhase phase, double now);
/* Once for each tick. `rightward` is the yaw of the screen's right. */
Intent steering_intent(KeySteering *steering, const Stage *stage, const Snapshot *snapshot, int eel,
                       float rightward, double now);
#endif
