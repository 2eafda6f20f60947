/* world/coil/prey.h: stocks a tank with prey under the coil rules. world/fish/bait.h says how each
 * kind behaves. MatchState.prey_left counts every kind but gold. */
#ifndef EELTANK_WORLD_COIL_PREY_H
#define EELTANK_WORLD_COIL_PREY_H
#include "world/mode/rules.h"

enum { SHOAL_SIZE = 5, MAX_PREY = 120 };

typedef struct {
    PreyKind kind;
    int count; /* Fish of PREY_SHOAL or PREY_DIVER make one shoal. Others swim alone. */
    int lane;
    int species; /* If this species is not prey, the first one that is will be used. */
    bool placed; /* They start at `at`, whose height is ignored, and not in the emptiest water. */
    Vec3 at;
    float yaw;
    bool anchored; /* They keep to where they start, and do not flee: for a lesson. */
    bool dropped;  /* They dive in from the surface, as during play. */
    float haste;   /* A relative change to their speed: 0 is none. */
} PreySpawn;

/* Adds fish of the scene's prey species. */
void prey_add(World *world, PreySpawn spawn);
/* Adds that many fish in shoals, spread over the lanes, starting with the first eel's. */
void prey_stock(World *world, int count);
/* Call this on every tick to keep up about `wanted` fish. It drops in whole shoals, and a stray
 * now and then. */
void prey_restock(World *world, int wanted);
/* Removes all prey, without points or events. */
void prey_clear(World *world);
#endif
