/* world/eel/danger.h: how a bot in lanes judges a course. It flies the course ahead with a simple
 * model of the head, and measures how near that comes to whatever can hurt. */
#ifndef EELTANK_WORLD_EEL_DANGER_H
#define EELTANK_WORLD_EEL_DANGER_H
#include "world/snapshot.h"
#include "world/stage.h"

/* The head as a bot models it. A bot that acts late plans from where it expects the head to be. */
typedef struct {
    Vec3 position;
    float yaw;
    int lane;          /* The lane that it is in or moving to. */
    float speed, turn; /* In units and radians a second, with the eel's perks. */
} Swimmer;

/* Where to swim: a direction, which may itself be turning, in a lane. */
typedef struct {
    float yaw;
    float turn_rate; /* In radians a second, to the left. */
    int lane;
    bool lunge;
} Course;

Swimmer swimmer_of(const Stage *stage, const Snapshot *snapshot, int eel);
/* Turns toward `yaw` as fast as it can, and swims on for that long, sliding along the glass. */
void swimmer_advance(Swimmer *swimmer, const Stage *stage, float yaw, float seconds);

/* Returns how far a point is from the prop's reach, seen from above; inside, it is negative. The
 * reach of a hunter is the zone that it signals. */
float danger_clearance(const Prop *prop, Vec3 point);
/* Returns 0 for a course that is safe, and about 1 for each thing that it would run into. */
float danger_of_course(const Stage *stage, const Snapshot *snapshot, int eel,
                       const Swimmer *swimmer, Course course);
#endif
