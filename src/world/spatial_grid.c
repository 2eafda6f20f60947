/* A uniform grid, stored as one array of points in the order of their cells. */
#include "world/spatial_grid.h"

#include <assert.h>
#include <stdbool.h>
#include <string.h>

#include "base/box.h"

/* Points that lie far apart get larger cells, so that memory is proportional to their number. */
enum { CELLS_PER_POINT = 8, SPARE_CELLS = 64 };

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
    const float max_cells = (float)(CELLS_PER_POINT * grid->added.count + SPARE_CELLS);
    float cell = grid->search_radius;
    while ((size.x / cell + 1) * (size.y / cell + 1) * (size.z / cell + 1) > max_cells)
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

/* A counting sort: the prefix sums mark where each cell ends, and are counted down as it fills. */
void spatial_grid_build(SpatialGrid *grid, float radius)
{
    grid->search_radius = radius;
    LIST_RESIZE(grid->sorted, grid->added.count);
    if (grid->added.count == 0)
        return;
    fit_cells(grid);
    const int cells = grid->columns * grid->layers * grid->rows;
    LIST_RESERVE(grid->cell_starts, CELLS_PER_POINT * grid->added.count + SPARE_CELLS + 1);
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
    /* The 2 keeps it positive, so that a cast rounds down. */
    const float scaled = within / cell + 2;
    const int home = (int)scaled - 2;
    const float across = scaled - (float)(int)scaled;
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
    int sample, candidates_left;
    int *found, count, max_found;
    float squared_distances[GRID_MAX_FOUND];
    float squared_radius; /* Once enough are found, it shrinks to the farthest of them. */
} Search;

/* One step of an insertion sort by distance. When the list is full, the farthest drops out. */
static void insert_nearest(Search *search, int item, float squared_distance)
{
    search->count += search->count < search->max_found;
    int slot = search->count - 1;
    for (; slot > 0 && search->squared_distances[slot - 1] > squared_distance; slot--) {
        search->squared_distances[slot] = search->squared_distances[slot - 1];
        search->found[slot] = search->found[slot - 1];
    }
    search->squared_distances[slot] = squared_distance;
    search->found[slot] = item;
    if (search->count == search->max_found)
        search->squared_radius = search->squared_distances[search->max_found - 1];
}

static void search_cell(Search *search, const SpatialGrid *grid, int cell)
{
    const GridPoint *points = &grid->sorted.items[grid->cell_starts.items[cell]];
    int count = grid->cell_starts.items[cell + 1] - grid->cell_starts.items[cell];
    if (count > search->candidates_left) {
        points += search->sample % (count - search->candidates_left + 1);
        count = search->candidates_left;
    }
    search->candidates_left -= count;
    for (int i = 0; i < count; i++) {
        const Vec3 apart = vec3_sub(points[i].at, search->at);
        if (vec3_dot(apart, apart) < search->squared_radius)
            insert_nearest(search, points[i].item, vec3_dot(apart, apart));
    }
}

static bool is_out_of_range(const SpatialGrid *grid, Vec3 at)
{
    const Vec3 within = vec3_sub(at, grid->origin);
    return float_min(within.x, float_min(within.y, within.z)) < -grid->search_radius ||
           within.x > (float)grid->columns * grid->cell_size + grid->search_radius ||
           within.y > (float)grid->layers * grid->cell_size + grid->search_radius ||
           within.z > (float)grid->rows * grid->cell_size + grid->search_radius;
}

int spatial_grid_nearest(const SpatialGrid *grid, Vec3 at, int sample, int *found, int max_found)
{
    assert(max_found > 0 && max_found <= GRID_MAX_FOUND);
    if (grid->sorted.count == 0 || is_out_of_range(grid, at))
        return 0;
    Search search = {
        .at = at, .sample = sample, .candidates_left = GRID_MAX_CANDIDATES, .max_found = max_found};
    search.found = found;
    search.squared_radius = grid->search_radius * grid->search_radius;
    const Slabs x = slabs_near(at.x - grid->origin.x, grid->cell_size, grid->columns);
    const Slabs y = slabs_near(at.y - grid->origin.y, grid->cell_size, grid->layers);
    const Slabs z = slabs_near(at.z - grid->origin.z, grid->cell_size, grid->rows);
    for (int k = 0; k < z.count; k++) {
        for (int j = 0; j < y.count && search.candidates_left > 0; j++) {
            const float gap = z.squared_gap[k] + y.squared_gap[j];
            for (int i = 0; i < x.count && gap + x.squared_gap[i] < search.squared_radius; i++)
                search_cell(&search, grid, cell_at(grid, x.index[i], y.index[j], z.index[k]));
        }
    }
    return search.count;
}

/* Cells that are adjacent along x are adjacent in `sorted` too, so each row of three is one run. A
 * point visits only the five runs that can hold later points, so each pair is found once. */
static void pair_with_later(const SpatialGrid *grid, int slot, GridPairCallback *visit,
                            void *context)
{
    const GridPoint *point = &grid->sorted.items[slot];
    const Vec3 within = vec3_sub(point->at, grid->origin);
    const int column = (int)(within.x / grid->cell_size);
    int candidates_left = GRID_MAX_CANDIDATES;
    for (int run = 1; run < 6; run++) {
        const int layer = (int)(within.y / grid->cell_size) + run % 3 - 1;
        const int row = (int)(within.z / grid->cell_size) + run / 3;
        if (layer < 0 || layer >= grid->layers || row >= grid->rows)
            continue;
        const int *starts = &grid->cell_starts.items[cell_at(grid, 0, layer, row)];
        const int end = starts[int_min(column + 2, grid->columns)];
        for (int i = int_max(starts[int_max(column - 1, 0)], slot + 1);
             i < end && candidates_left > 0; i++) {
            const GridPoint *other = &grid->sorted.items[i];
            const Vec3 apart = vec3_sub(other->at, point->at);
            if (vec3_dot(apart, apart) < grid->search_radius * grid->search_radius) {
                visit(context, int_min(point->item, other->item),
                      int_max(point->item, other->item));
                candidates_left--;
            }
        }
    }
}

void spatial_grid_for_each_pair(const SpatialGrid *grid, GridPairCallback *visit, void *context)
{
    for (int slot = 0; slot < grid->sorted.count; slot++)
        pair_with_later(grid, slot, visit, context);
}
