/* world/crab/pathfind.h: ways across a navmesh, found by A* and then pulled straight. */
#ifndef EELTANK_WORLD_CRAB_PATHFIND_H
#define EELTANK_WORLD_CRAB_PATHFIND_H
#include "world/crab/navmesh.h"

enum { MAX_WAYPOINTS = 12 };

/* The corners that lie ahead, the next first. The last is the goal, unless the way has too many:
 * then it stops short, and the rest is to be found from there. */
typedef struct {
    Vec3 waypoints[MAX_WAYPOINTS];
    int count;
} NavPath;

typedef struct {
    uint32_t search; /* the last one to come here; the rest is only good for that one */
    int cost, parent;
    bool closed;
} PathNode;

typedef struct {
    int estimate, cell;
} OpenEntry;

/* Room for searches, which any number of walkers may share. */
typedef struct {
    PathNode *nodes;         /* one for each cell */
    LIST_OF(OpenEntry) open; /* a heap, with the most promising on top */
    uint32_t search;
    int work; /* grows by one for each cell that is searched; its owner may pay it off */
} Pathfinder;

Pathfinder pathfinder_create(const Navmesh *mesh);
void pathfinder_destroy(Pathfinder *finder);

/* Empty unless both ends are in one region. */
NavPath pathfind_astar(Pathfinder *finder, const Navmesh *mesh, Vec3 from, Vec3 to);
/* Drops the next corner if the walker is near it, and can see the one after. */
void nav_path_advance(NavPath *route, const Navmesh *mesh, Vec3 walker, float near);
/* On the level. */
float nav_path_length(const NavPath *route, Vec3 from);
#endif
