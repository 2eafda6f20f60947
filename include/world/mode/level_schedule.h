/* world/mode/level_schedule.h: when a run adds something, such as a hazard or a kind of prey, and
 * how the player is told. */
#ifndef EELTANK_WORLD_MODE_LEVEL_SCHEDULE_H
#define EELTANK_WORLD_MODE_LEVEL_SCHEDULE_H

enum { MAX_SCHEDULED_TANKS = 12 };

typedef struct {
    /* It is added in each of these tanks, and stays. Tanks count from 1, as the player sees them,
     * so level 0 is tank 1. A zero ends the list. */
    int tanks[MAX_SCHEDULED_TANKS];
    const char *brief, *full; /* These announce the first time, in at most 38 and 76 characters. */
    const char *again;        /* This announces each later time, in at most 38 characters. */
    int always_from;          /* Unless this is 0, it is also added in every tank from this one. */
} LevelSchedule;

/* Returns how many times the thing has been added, up to and including that level. */
static inline int level_schedule_count(const LevelSchedule *schedule, int level)
{
    const int tank = level + 1;
    const int from = schedule->always_from;
    int count = from > 0 && tank >= from ? tank - from + 1 : 0;
    for (int i = 0; i < MAX_SCHEDULED_TANKS && schedule->tanks[i] > 0; i++)
        count += schedule->tanks[i] <= tank;
    return count;
}
#endif
