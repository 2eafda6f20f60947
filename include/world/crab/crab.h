/* world/crab/crab.h: crabs, and all that they share. */
#ifndef EELTANK_WORLD_CRAB_CRAB_H
#define EELTANK_WORLD_CRAB_CRAB_H
#include "world/crab/pathfind.h"
#include "world/prop/food.h"
#include "world/prop/pearl.h"

typedef enum { NEED_FOOD, NEED_WATER, NEED_HEALTH, NEED_COUNT } Need;

typedef enum {
    GOAL_NONE,
    GOAL_ESCAPE,
    GOAL_PEARL,
    GOAL_MORSEL,
    GOAL_VENT,
    GOAL_STROLL,
    GOAL_COUNT
} CrabGoal;

/* Times are in seconds. */
typedef struct {
    CrabPose pose;
    Vec3 velocity;   /* on the level, at full effort */
    float turn_rate; /* radians a second */

    /* What its mind asks of its body. */
    CrabState wanted_state;
    NavPath path;
    float arrival_radius; /* how far short of the route's end it may stop */
    float target_yaw;     /* the yaw to turn to, when it is not walking */

    float reserves[NEED_COUNT]; /* from 1 down to 0 */
    float state_time_left;      /* left of the state that it wants */
    float recovery_rate;        /* what each second of that restores */

    CrabGoal goal_kind;
    int morsel_id;               /* the id of the morsel that it is after */
    Vec3 goal;                   /* where it can stand to get at what it is after */
    float best_path_length;      /* the shortest that the way there has been */
    float stalled_time;          /* since that last fell */
    float cooldowns[GOAL_COUNT]; /* until it will think of each again */
} Crab;

typedef struct {
    const Stage *stage; /* borrowed */
    Food *food;         /* borrowed */
    LIST_OF(Crab) crabs;
    Navmesh navmesh;
    Pathfinder pathfinder;
    Pearl pearl;
    Rng rng;
    int think_phase; /* whose it is to think */
} Colony;

/* The room that a crab keeps between its middle and another's. */
static inline float crab_spacing(const Colony *colony)
{
    /* Too many for the sand climb over one another, or none could move. */
    const Navmesh *mesh = &colony->navmesh;
    const Region *last = mesh->regions.count ? &mesh->regions.items[mesh->regions.count - 1] : NULL;
    const float share =
        last ? (float)(last->first + last->count) / (float)colony->stage->scene.crab.count : 0;
    return float_min(0.9f * colony->stage->scene.crab.size, 0.45f * sqrtf(share));
}

/* Runs its reserves down, and its spell, by one tick. */
void crab_update_timers(Crab *crab, const Colony *colony);
/* Runs its behaviour tree. Returns whether it took the pearl. */
bool crab_think(Crab *crab, Colony *colony);
#endif
