/* world/crab/pathfind.h: A* (A-star) pathfinding on a navmesh, with path smoothing by string
 * pulling.
 *
 * A* keeps an open list of the cells at the edge of what it has explored. It always expands the
 * one with the least f = g + h, where g is the cost of the best path to the cell and h is a
 * heuristic guess at the rest. The path of cells is then cut down to the waypoints where it has
 * to turn. */
#ifndef EELTANK_WORLD_CRAB_PATHFIND_H
#define EELTANK_WORLD_CRAB_PATHFIND_H
#include "world/crab/navmesh.h"

enum { MAX_WAYPOINTS = 12 };

/* The waypoints ahead, the next first. The last is the goal, unless the path needs too many:
 * then it stops short, and the rest is to be found from there. */
typedef struct {
    Vec3 waypoints[MAX_WAYPOINTS];
    int count;
} NavPath;

typedef struct {
    uint32_t search; /* The last search to reach this cell. The rest is valid only for that one. */
    /* The cost g, and the cell from which this one was reached. */
    int cost, parent;
    bool closed;
} PathNode;

typedef struct {
    /* `estimate` is the cell's f = g + h. */
    int estimate, cell;
} OpenEntry;

/* Scratch memory for searches, which any number of agents may share. */
typedef struct {
    PathNode *nodes;         /* One for each cell. */
    LIST_OF(OpenEntry) open; /* The open list: a binary heap with the least estimate on top. */
    uint32_t search;
    int work; /* It counts expanded cells. The owner may reduce it, to keep a budget. */
} Pathfinder;

Pathfinder pathfinder_create(const Navmesh *mesh);
void pathfinder_destroy(Pathfinder *finder);

/* Returns a smoothed path, which is empty unless both ends are in one region. */
NavPath pathfind_astar(Pathfinder *finder, const Navmesh *mesh, Vec3 from, Vec3 to);
/* Drops the next waypoint, if `position` is within `near` of it and in sight of the one after. */
void nav_path_advance(NavPath *path, const Navmesh *mesh, Vec3 position, float near);
/* Returns the horizontal length of the path, starting at `from`. */
float nav_path_length(const NavPath *path, Vec3 from);
#endif
