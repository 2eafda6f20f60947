/* app/helm.h: turns a player's keys into Intents.
 *
 * Most terminals never say that a key was let go, and a tap looks like a hold until the first
 * repeat, up to a second later. So a press is worth a fixed step, and only a run of repeats, or a
 * terminal that reports releases, makes it continuous. Times are in seconds. */
#ifndef EELTANK_APP_HELM_H
#define EELTANK_APP_HELM_H
#include "app/bindings.h"
#include "world/intent.h"
#include "world/moment.h"
#include "world/stage.h"

/* A pair of opposite keys: left and right, or climb and dive. */
typedef struct {
    float way;         /* 1 or -1, of the latest press */
    float owed;        /* of the steps pressed for, what has yet to be swum */
    double pressed_at; /* when the latest press or repeat came */
    int run;           /* how many have come in quick succession */
    double run_began_at;
    double held_until;  /* for how long a run, or another key that cut it short, keeps it down */
    bool latched;       /* it is the other key that does */
    double chord_until; /* before when a hold of the other key shows this one to be held too */
    bool down[2];       /* known to be down, -1 first */
} Lever;

/* Zeroed, it is at rest. */
typedef struct {
    Lever turn, climb;
    Action last_action; /* of any key, with when it came and how many times in quick succession */
    double last_at;
    int run;
    double arrow_at[4]; /* when each was last pressed, in the order of their Actions */
    bool arrow_down[4];
    bool has_course;
    float course; /* the yaw that the arrows ask for, to the left of the screen's right */
    double lunge_until;
    float height; /* of the head, a tick ago */
} Helm;

void helm_key(Helm *helm, Action action, Stroke stroke, double now);
/* Once for each tick. `rightward` is the yaw of the screen's right. */
Intent helm_steer(Helm *helm, const Stage *stage, const Moment *moment, int eel, float rightward,
                  double now);
#endif
