/* The search runs from the goal back to the walker, so that each cell points the way onward. */
#include "world/crab/pathfind.h"

#include <string.h>

/* The costs of a step. Guessing the rest of the way a fifth too long spares most of the search,
 * and loses little that pulling the path straight does not win back. */
enum { STRAIGHT = 10, DIAGONAL = 14, GUESS_STRAIGHT = 12, GUESS_DIAGONAL = 17 };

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

static void push_lead(Pathfinder *finder, OpenEntry lead)
{
    int at = LIST_APPEND(finder->open, lead);
    OpenEntry *heap = finder->open.items;
    for (; at > 0 && heap[(at - 1) / 2].estimate > lead.estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = lead;
}

static int pop_lead(Pathfinder *finder)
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

static int guess(const Navmesh *mesh, int from, int to)
{
    const int across = abs(from % mesh->columns - to % mesh->columns);
    const int down = abs(from / mesh->columns - to / mesh->columns);
    return GUESS_STRAIGHT * abs(across - down) + GUESS_DIAGONAL * int_min(across, down);
}

static void spread_from(Pathfinder *finder, const Navmesh *mesh, int cell, int end)
{
    for (int z = -mesh->columns; z <= mesh->columns; z += mesh->columns) {
        for (int x = -1; x <= 1; x++) {
            const int next = cell + x + z;
            /* A diagonal step may not cut a corner. */
            if (mesh->region_of[next] == NO_REGION || mesh->region_of[cell + x] == NO_REGION ||
                mesh->region_of[cell + z] == NO_REGION)
                continue;
            const int cost = finder->nodes[cell].cost + (x && z ? DIAGONAL : STRAIGHT);
            PathNode *visit = &finder->nodes[next];
            if (visit->search != finder->search || (!visit->closed && cost < visit->cost)) {
                *visit = (PathNode){finder->search, cost, cell, false};
                push_lead(finder, (OpenEntry){cost + guess(mesh, next, end), next});
            }
        }
    }
}

/* Both are in one region, so the leads cannot run out. */
static void search(Pathfinder *finder, const Navmesh *mesh, int start, int end)
{
    finder->search++;
    finder->open.count = 0;
    finder->nodes[start] = (PathNode){finder->search, 0, start, false};
    for (int cell = start; cell != end; cell = pop_lead(finder)) {
        if (!finder->nodes[cell].closed) {
            finder->nodes[cell].closed = true;
            finder->work++;
            spread_from(finder, mesh, cell, end);
        }
    }
}

/* Follows the cells onward for as long as they can be seen, and for one step at least. */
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
    NavPath route = {0};
    const int region = navmesh_region(mesh, from);
    if (region == NO_REGION || region != navmesh_region(mesh, to))
        return route;
    while (route.count < MAX_WAYPOINTS && !navmesh_line_of_sight(mesh, from, to)) {
        if (route.count == 0)
            search(finder, mesh, navmesh_cell(mesh, to), navmesh_cell(mesh, from));
        from = navmesh_centre(mesh, farthest_in_sight(finder, mesh, from));
        route.waypoints[route.count++] = from;
    }
    if (route.count < MAX_WAYPOINTS)
        route.waypoints[route.count++] = to;
    return route;
}

void nav_path_advance(NavPath *route, const Navmesh *mesh, Vec3 walker, float near)
{
    if (route->count > 1 && vec3_horizontal_distance(walker, route->waypoints[0]) < near &&
        navmesh_line_of_sight(mesh, walker, route->waypoints[1]))
        memmove(route->waypoints, route->waypoints + 1, (size_t)--route->count * sizeof(Vec3));
}

float nav_path_length(const NavPath *route, Vec3 from)
{
    float length = 0;
    for (int i = 0; i < route->count; i++)
        length +=
            vec3_horizontal_distance(i > 0 ? route->waypoints[i - 1] : from, route->waypoints[i]);
    return length;
}
