/* A* search. It runs from the goal back to the agent, so that each cell's parent is the next
 * step of the path. */
#include "world/crab/pathfind.h"

#include <string.h>

/* The costs of a step. This is weighted A*: the heuristic overestimates by a fifth, which spares
 * most of the search, and loses little that string pulling does not win back. */
enum { STRAIGHT = 10, DIAGONAL = 14, HEURISTIC_STRAIGHT = 12, HEURISTIC_DIAGONAL = 17 };

Pathfinder pathfinder_create(const Navmesh *mesh)
{
    Pathfinder finder = {.nodes = memory_zeroed(mesh->columns * mesh->rows, sizeof(PathNode))};
    LIST_RESERVE(finder.open, mesh->columns * mesh->rows);
    return finder;
}

void pathfinder_destroy(Pathfinder *finder)
{
    free(finder->nodes);
    free(finder->open.items);
}

static void push_open(Pathfinder *finder, OpenEntry entry)
{
    int at = LIST_APPEND(finder->open, entry);
    OpenEntry *heap = finder->open.items;
    for (; at > 0 && heap[(at - 1) / 2].estimate > entry.estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static int pop_open(Pathfinder *finder)
{
    OpenEntry *heap = finder->open.items;
    const int best = heap[0].cell;
    const int count = --finder->open.count;
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= heap[count].estimate)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return best;
}

/* The octile distance: the cost of the best path with diagonal steps, if nothing is in the way. */
static int heuristic(const Navmesh *mesh, int from, int to)
{
    const int across = abs(from % mesh->columns - to % mesh->columns);
    const int down = abs(from / mesh->columns - to / mesh->columns);
    return HEURISTIC_STRAIGHT * abs(across - down) + HEURISTIC_DIAGONAL * int_min(across, down);
}

/* Puts each of the eight neighbours on the open list, if this is the cheapest path to it so far. */
static void expand(Pathfinder *finder, const Navmesh *mesh, int cell, int end)
{
    for (int z = -mesh->columns; z <= mesh->columns; z += mesh->columns) {
        for (int x = -1; x <= 1; x++) {
            const int next = cell + x + z;
            /* A diagonal step may not cut a corner. */
            if (mesh->region_of[next] == NO_REGION || mesh->region_of[cell + x] == NO_REGION ||
                mesh->region_of[cell + z] == NO_REGION)
                continue;
            const int cost = finder->nodes[cell].cost + (x && z ? DIAGONAL : STRAIGHT);
            PathNode *node = &finder->nodes[next];
            if (node->search != finder->search || (!node->closed && cost < node->cost)) {
                *node = (PathNode){finder->search, cost, cell, false};
                push_open(finder, (OpenEntry){cost + heuristic(mesh, next, end), next});
            }
        }
    }
}

/* Both cells are in one region, so the open list cannot run out. A cell may be on the list more
 * than once; its later entries find it closed. */
static void astar_search(Pathfinder *finder, const Navmesh *mesh, int start, int end)
{
    finder->search++;
    finder->open.count = 0;
    finder->nodes[start] = (PathNode){finder->search, 0, start, false};
    for (int cell = start; cell != end; cell = pop_open(finder)) {
        if (!finder->nodes[cell].closed) {
            finder->nodes[cell].closed = true;
            finder->work++;
            expand(finder, mesh, cell, end);
        }
    }
}

/* String pulling: follows the path for as long as it is in sight, and for one step at least. */
static int farthest_in_sight(const Pathfinder *finder, const Navmesh *mesh, Vec3 from)
{
    int cell = finder->nodes[navmesh_cell(mesh, from)].parent;
    while (finder->nodes[cell].parent != cell &&
           navmesh_line_of_sight(mesh, from, navmesh_centre(mesh, finder->nodes[cell].parent)))
        cell = finder->nodes[cell].parent;
    return cell;
}

NavPath pathfind_astar(Pathfinder *finder, const Navmesh *mesh, Vec3 from, Vec3 to)
{
    NavPath path = {0};
    const int region = navmesh_region(mesh, from);
    if (region == NO_REGION || region != navmesh_region(mesh, to))
        return path;
    while (path.count < MAX_WAYPOINTS && !navmesh_line_of_sight(mesh, from, to)) {
        if (path.count == 0)
            astar_search(finder, mesh, navmesh_cell(mesh, to), navmesh_cell(mesh, from));
        from = navmesh_centre(mesh, farthest_in_sight(finder, mesh, from));
        path.waypoints[path.count++] = from;
    }
    if (path.count < MAX_WAYPOINTS)
        path.waypoints[path.count++] = to;
    return path;
}

void nav_path_advance(NavPath *path, const Navmesh *mesh, Vec3 position, float near)
{
    if (path->count > 1 && vec3_horizontal_distance(position, path->waypoints[0]) < near &&
        navmesh_line_of_sight(mesh, position, path->waypoints[1]))
        memmove(path->waypoints, path->waypoints + 1, (size_t)--path->count * sizeof(Vec3));
}

float nav_path_length(const NavPath *path, Vec3 from)
{
    float length = 0;
    for (int i = 0; i < path->count; i++)
        length +=
            vec3_horizontal_distance(i > 0 ? path->waypoints[i - 1] : from, path->waypoints[i]);
    return length;
}
