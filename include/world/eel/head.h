/* world/eel/head.h: the eel's head, which always swims forward and slides along what it meets.
 *
 * Its direction is a yaw and a pitch that stops short of upright, so it cannot lock. */
#ifndef EELTANK_WORLD_EEL_HEAD_H
#define EELTANK_WORLD_EEL_HEAD_H
#include "world/colliders.h"
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define MAX_EEL_PITCH (50 * DEGREE)

enum { LUNGE_TICKS = 24, LUNGE_REST_TICKS = 90 };

/* What an eel is capable of. The rules may change all but the radius at any time. */
typedef struct {
    float radius, speed;
    float turn; /* radians a second */
} EelStats;

typedef struct {
    EelStats stats;
    Vec3 position;
    float yaw, pitch;   /* as vec3_heading() takes them */
    int lunge_cooldown; /* ticks until it can lunge again; above LUNGE_REST_TICKS it is lunging */
    int dodge_cooldown; /* ticks until it will dodge hard again */
    int escape_ticks;   /* ticks for which it will go on turning, to get out of a crevice */
    float dodge_height; /* how far dodging has carried it above the level that it was keeping */
} Head;

static inline bool head_is_lunging(const Head *head)
{
    return head->lunge_cooldown > LUNGE_REST_TICKS;
}

static inline float head_speed(const Head *head)
{
    return head->stats.speed * (head_is_lunging(head) ? 2.0f : 1.0f);
}

/* What a head can hit. */
typedef struct {
    const Stage *stage;
    const Zones *zones;    /* may be NULL */
    const Sphere *spheres; /* of bodies */
    int sphere_count;
} Surroundings;

/* The head one tick later. It is a pure function, so anyone may use it to look ahead. */
Head head_step(Head head, Intent intent, const Surroundings *surroundings);
#endif
