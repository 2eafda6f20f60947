/* world/crab/crab.h: crabs, and all that they share. */
#ifndef EELTANK_WORLD_CRAB_CRAB_H
#define EELTANK_WORLD_CRAB_CRAB_H
#include "world/prop/food.h"
#include "world/prop/pearl.h"
#include "world/crab/pathfind.h"

typedef enum { NEED_FOOD, NEED_WATER, NEED_HEALTH, NEED_COUNT } Need;

typedef enum {
    ERRAND_NONE,
    ERRAND_ESCAPE,
    ERRAND_PEARL,
    ERRAND_MORSEL,
    ERRAND_VENT,
    ERRAND_STROLL,
    ERRAND_COUNT
} Errand;

/* Times are in seconds. */
typedef struct {
    CrabPose pose;
    Vec3 velocity; /* on the level, at full effort */
    float spin;    /* radians a second */

    /* What its mind asks of its body. */
    CrabState wanted;
    Route route;
    float reach;  /* how far short of the route's end it may stop */
    float facing; /* the yaw to turn to, when it is not walking */

    float reserves[NEED_COUNT]; /* from 1 down to 0 */
    float spell;                /* left of the state that it wants */
    float relief;               /* what each second of that restores */

    Errand errand;
    int quarry;                  /* the id of the morsel that it is after */
    Vec3 goal;                   /* where it can stand to get at what it is after */
    float closest;               /* the shortest that the way there has been */
    float stalled;               /* since that last fell */
    float put_off[ERRAND_COUNT]; /* until it will think of each again */
} Crab;

typedef struct {
    const Stage *stage; /* borrowed */
    Food *food;         /* borrowed */
    LIST_OF(Crab) crabs;
    Navmesh navmesh;
    Pathfinder pathfinder;
    Pearl pearl;
    Rng rng;
    int turn; /* whose it is to think */
} Colony;

/* The room that a crab keeps between its middle and another's. */
static inline float crab_elbow_room(const Colony *colony)
{
    /* Too many for the sand climb over one another, or none could move. */
    const Navmesh *mesh = &colony->navmesh;
    const Region *last = mesh->regions.count ? &mesh->regions.items[mesh->regions.count - 1] : NULL;
    const float share =
        last ? (float)(last->first + last->count) / (float)colony->stage->scene.crab.count : 0;
    return lesser(0.9f * colony->stage->scene.crab.size, 0.45f * sqrtf(share));
}

/* Runs its reserves down, and its spell, by one tick. */
void crab_age(Crab *crab, const Colony *colony);
/* Runs its behaviour tree. Returns whether it took the pearl. */
bool crab_think(Crab *crab, Colony *colony);
#endif
