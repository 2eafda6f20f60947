#include "world/spatial_grid.h"

#include <assert.h>
#include <stdbool.h>
#include <string.h>

#include "base/box.h"

/* Points that lie far apart get larger cells, so that memory follows their number. */
enum { CELLS_A_POINT = 8, SPARE_CELLS = 64 };

void spatial_grid_release(SpatialGrid *grid)
{
    free(grid->added.items);
    free(grid->sorted.items);
    free(grid->cell_starts.items);
    *grid = (SpatialGrid){0};
}

void spatial_grid_clear(SpatialGrid *grid)
{
    grid->added.count = grid->sorted.count = 0;
}

void spatial_grid_add(SpatialGrid *grid, Vec3 at, int item)
{
    const GridPoint point = {at, item};
    LIST_APPEND(grid->added, point);
}

static void fit_cells(SpatialGrid *grid)
{
    Box3 box = box_empty();
    for (int i = 0; i < grid->added.count; i++)
        box_include(&box, grid->added.items[i].at);
    const Vec3 size = box_size(&box);
    const float most = (float)(CELLS_A_POINT * grid->added.count + SPARE_CELLS);
    float cell = grid->search_radius;
    while ((size.x / cell + 1) * (size.y / cell + 1) * (size.z / cell + 1) > most)
        cell *= 1.25f;
    grid->origin = box.min;
    grid->cell_size = cell;
    grid->columns = (int)(size.x / cell) + 1;
    grid->layers = (int)(size.y / cell) + 1;
    grid->rows = (int)(size.z / cell) + 1;
}

static int cell_at(const SpatialGrid *grid, int column, int layer, int row)
{
    return (row * grid->layers + layer) * grid->columns + column;
}

static int cell_of(const SpatialGrid *grid, Vec3 at)
{
    const Vec3 within = vec3_sub(at, grid->origin);
    return cell_at(grid, (int)(within.x / grid->cell_size), (int)(within.y / grid->cell_size),
                   (int)(within.z / grid->cell_size));
}

/* A counting sort: the running totals mark where cells end, and are walked back as they fill. */
void spatial_grid_build(SpatialGrid *grid, float reach)
{
    grid->search_radius = reach;
    LIST_RESIZE(grid->sorted, grid->added.count);
    if (grid->added.count == 0)
        return;
    fit_cells(grid);
    const int cells = grid->columns * grid->layers * grid->rows;
    LIST_RESERVE(grid->cell_starts, CELLS_A_POINT * grid->added.count + SPARE_CELLS + 1);
    LIST_RESIZE(grid->cell_starts, cells + 1);
    int *starts = memset(grid->cell_starts.items, 0, (size_t)(cells + 1) * sizeof *starts);
    const GridPoint *points = grid->added.items;
    for (int i = 0; i < grid->added.count; i++)
        starts[cell_of(grid, points[i].at)]++;
    for (int i = 1; i <= cells; i++)
        starts[i] += starts[i - 1];
    for (int i = grid->added.count - 1; i >= 0; i--)
        grid->sorted.items[--starts[cell_of(grid, points[i].at)]] = points[i];
}

/* The slabs of cells along one axis that a search may reach, nearest first. */
typedef struct {
    int count, index[3];
    float squared_gap[3];
} Slabs;

static Slabs slabs_near(float within, float cell, int extent)
{
    const float place = within / cell + 2; /* above zero, so that a cast rounds it down */
    const int home = (int)place - 2;
    const float across = place - (float)(int)place;
    const int nearer = across < 0.5f ? -1 : 1;
    const float near = float_min(across, 1 - across) * cell;
    const int indices[] = {home, home + nearer, home - nearer};
    const float gaps[] = {0, near, cell - near};
    Slabs slabs = {0};
    for (int i = 0; i < 3; i++) {
        slabs.index[slabs.count] = indices[i];
        slabs.squared_gap[slabs.count] = gaps[i] * gaps[i];
        slabs.count += indices[i] >= 0 && indices[i] < extent;
    }
    return slabs;
}

typedef struct {
    Vec3 at;
    int turn, effort_left;
    int *found, count, most;
    float squared_distances[GRID_MAX_FOUND];
    float squared_reach; /* shrinks to the farthest of those found, once there are enough */
} Search;

static void keep(Search *search, int item, float squared_distance)
{
    search->count += search->count < search->most;
    int place = search->count - 1;
    for (; place > 0 && search->squared_distances[place - 1] > squared_distance; place--) {
        search->squared_distances[place] = search->squared_distances[place - 1];
        search->found[place] = search->found[place - 1];
    }
    search->squared_distances[place] = squared_distance;
    search->found[place] = item;
    if (search->count == search->most)
        search->squared_reach = search->squared_distances[search->most - 1];
}

static void search_cell(Search *search, const SpatialGrid *grid, int cell)
{
    const GridPoint *points = &grid->sorted.items[grid->cell_starts.items[cell]];
    int count = grid->cell_starts.items[cell + 1] - grid->cell_starts.items[cell];
    if (count > search->effort_left) {
        points += search->turn % (count - search->effort_left + 1);
        count = search->effort_left;
    }
    search->effort_left -= count;
    for (int i = 0; i < count; i++) {
        const Vec3 apart = vec3_sub(points[i].at, search->at);
        if (vec3_dot(apart, apart) < search->squared_reach)
            keep(search, points[i].item, vec3_dot(apart, apart));
    }
}

static bool is_out_of_reach(const SpatialGrid *grid, Vec3 at)
{
    const Vec3 within = vec3_sub(at, grid->origin);
    return float_min(within.x, float_min(within.y, within.z)) < -grid->search_radius ||
           within.x > (float)grid->columns * grid->cell_size + grid->search_radius ||
           within.y > (float)grid->layers * grid->cell_size + grid->search_radius ||
           within.z > (float)grid->rows * grid->cell_size + grid->search_radius;
}

int spatial_grid_nearest(const SpatialGrid *grid, Vec3 at, int turn, int *found, int most)
{
    assert(most > 0 && most <= GRID_MAX_FOUND);
    if (grid->sorted.count == 0 || is_out_of_reach(grid, at))
        return 0;
    Search search = {.at = at, .turn = turn, .effort_left = GRID_MAX_CANDIDATES, .most = most};
    search.found = found;
    search.squared_reach = grid->search_radius * grid->search_radius;
    const Slabs x = slabs_near(at.x - grid->origin.x, grid->cell_size, grid->columns);
    const Slabs y = slabs_near(at.y - grid->origin.y, grid->cell_size, grid->layers);
    const Slabs z = slabs_near(at.z - grid->origin.z, grid->cell_size, grid->rows);
    for (int k = 0; k < z.count; k++) {
        for (int j = 0; j < y.count && search.effort_left > 0; j++) {
            const float gap = z.squared_gap[k] + y.squared_gap[j];
            for (int i = 0; i < x.count && gap + x.squared_gap[i] < search.squared_reach; i++)
                search_cell(&search, grid, cell_at(grid, x.index[i], y.index[j], z.index[k]));
        }
    }
    return search.count;
}

/* Cells that are side by side along x are so in `sorted` too. Each point looks only at later ones.
 */
static void pair_with_later(const SpatialGrid *grid, int place, GridPairCallback *meet,
                            void *context)
{
    const GridPoint *point = &grid->sorted.items[place];
    const Vec3 within = vec3_sub(point->at, grid->origin);
    const int column = (int)(within.x / grid->cell_size);
    int effort_left = GRID_MAX_CANDIDATES;
    for (int run = 1; run < 6; run++) {
        const int layer = (int)(within.y / grid->cell_size) + run % 3 - 1;
        const int row = (int)(within.z / grid->cell_size) + run / 3;
        if (layer < 0 || layer >= grid->layers || row >= grid->rows)
            continue;
        const int *starts = &grid->cell_starts.items[cell_at(grid, 0, layer, row)];
        const int end = starts[int_min(column + 2, grid->columns)];
        for (int i = int_max(starts[int_max(column - 1, 0)], place + 1); i < end && effort_left > 0;
             i++) {
            const GridPoint *other = &grid->sorted.items[i];
            const Vec3 apart = vec3_sub(other->at, point->at);
            if (vec3_dot(apart, apart) < grid->search_radius * grid->search_radius) {
                meet(context, int_min(point->item, other->item), int_max(point->item, other->item));
                effort_left--;
            }
        }
    }
}

void spatial_grid_for_each_pair(const SpatialGrid *grid, GridPairCallback *meet, void *context)
{
    for (int place = 0; place < grid->sorted.count; place++)
        pair_with_later(grid, place, meet, context);
}
