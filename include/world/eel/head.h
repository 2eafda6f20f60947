/* world/eel/head.h: the eel's head, a kinematic character controller that always swims forward and
 * slides along whatever it meets.
 *
 * Its direction is a yaw and a pitch. The pitch stops short of vertical, so there is no gimbal
 * lock. */
#ifndef EELTANK_WORLD_EEL_HEAD_H
#define EELTANK_WORLD_EEL_HEAD_H
#include "world/colliders.h"
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define MAX_EEL_PITCH (50 * DEGREE)

/* A lunge doubles the speed for LUNGE_TICKS, and the eel must then rest for LUNGE_REST_TICKS. */
enum { LUNGE_TICKS = 24, LUNGE_REST_TICKS = 90 };

/* An eel's size and abilities. A mode may change all but the radius at any time. */
typedef struct {
    float radius, speed; /* In world units, and units a second. */
    float turn;          /* The fastest turn, in radians a second. */
} EelStats;

typedef struct {
    EelStats stats;
    Vec3 position;
    float yaw, pitch; /* In radians, as vec3_heading() takes them. */
    /* The ticks until it can lunge again. Above LUNGE_REST_TICKS it is lunging. */
    int lunge_cooldown;
    int dodge_cooldown; /* The ticks until it may make another hard dodge. */
    int escape_ticks;   /* The ticks for which it keeps turning, to leave a crevice. */
    float dodge_height; /* How far dodging has lifted it above the height that it kept. */

    /* In lanes, a tap of Intent.climb chooses the next lane, and the head finds its height. */
    bool in_lanes;
    int lane;
    int last_climb; /* The direction of the last tick's Intent.climb: -1, 0 or 1. */
} Head;

static inline bool head_is_lunging(const Head *head)
{
    return head->lunge_cooldown > LUNGE_REST_TICKS;
}

static inline float head_speed(const Head *head)
{
    return head->stats.speed * (head_is_lunging(head) ? 2.0f : 1.0f);
}

/* Everything that a head can collide with. All of it is borrowed. */
typedef struct {
    const Stage *stage;
    const Zones *zones;    /* NULL means that there are no obstacles. */
    const Sphere *spheres; /* The nearby spheres of eels' bodies. */
    int sphere_count;
} Surroundings;

/* Moves `lane` by one if the climb is a new tap. head_step() calls it. */
void head_choose_lane(Head *head, float climb);
/* Returns the head one tick later. It is a pure function, so it can be used to look ahead. */
Head head_step(Head head, Intent intent, const Surroundings *surroundings);
#endif
