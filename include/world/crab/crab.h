/* world/crab/crab.h: a crab's AI, which is a behaviour tree driven by needs, and the state that
 * crabs share. */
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
    Vec3 velocity;   /* Its horizontal velocity at full effort. */
    float turn_rate; /* In radians a second. */

    /* The behaviour tree sets these, and walk.c carries them out. */
    CrabState wanted_state;
    NavPath path;
    float arrival_radius; /* How far short of the path's end it may stop. */
    float target_yaw;     /* The yaw to turn to when it is not walking. */

    float reserves[NEED_COUNT]; /* Each falls from 1 to 0 as the need grows. */
    float state_time_left;      /* The time left in `wanted_state`. */
    float recovery_rate;        /* How much of a reserve each second of that restores. */

    CrabGoal goal_kind;
    int morsel_id;               /* The morsel that it is after, for GOAL_MORSEL. */
    Vec3 goal;                   /* Where it can stand to reach what it is after. */
    float best_path_length;      /* The shortest that the path to the goal has been. */
    float stalled_time;          /* The time since `best_path_length` last fell. */
    float cooldowns[GOAL_COUNT]; /* The time until it will consider each goal again. */
} Crab;

typedef struct {
    const Stage *stage; /* It is borrowed. */
    Food *food;         /* It is borrowed. */
    LIST_OF(Crab) crabs;
    Navmesh navmesh;
    Pathfinder pathfinder;
    Pearl pearl;
    Rng rng;
    int think_phase; /* It selects the crabs whose trees run on this tick. */
} Colony;

/* Returns the distance that a crab keeps between its centre and another's. */
static inline float crab_spacing(const Colony *colony)
{
    /* When there are too many for the sand they overlap, or none could move. */
    const Navmesh *mesh = &colony->navmesh;
    const Region *last = mesh->regions.count ? &mesh->regions.items[mesh->regions.count - 1] : NULL;
    const float cells_per_crab =
        last ? (float)(last->first + last->count) / (float)colony->stage->scene.crab.count : 0;
    return float_min(0.9f * colony->stage->scene.crab.size, 0.45f * sqrtf(cells_per_crab));
}

/* Advances the crab's reserves and timers by one tick. */
void crab_update_timers(Crab *crab, const Colony *colony);
/* Ticks the crab's behaviour tree. Returns whether it took the pearl. */
bool crab_think(Crab *crab, Colony *colony);
/* Moves the crab by one tick: it eases from state to state, and walks sideways along its path. It
 * avoids other crabs, and once on walkable sand it never steps off. */
void crab_walk_step(Crab *crab, const Colony *colony);
#endif
