/* world/spatial_grid.h: a uniform grid for neighbour search and broad-phase collision. Points are
 * sorted into cubic cells, so that a query visits only the cells around it.
 *
 * Clear the grid, add the points, build it, and then query it any number of times. A zeroed grid is
 * empty, and it keeps its memory from one filling to the next. */
#ifndef EELTANK_WORLD_SPATIAL_GRID_H
#define EELTANK_WORLD_SPATIAL_GRID_H
#include "base/memory.h"
#include "base/vec3.h"

enum {
    GRID_MAX_FOUND = 16,
    GRID_MAX_CANDIDATES = 80, /* One query examines at most this many points. */
};

typedef struct {
    Vec3 at;
    int item; /* The caller's own id for the point. */
} GridPoint;

typedef struct {
    LIST_OF(GridPoint) added, sorted;
    LIST_OF(int)
    cell_starts; /* Each cell's first index in `sorted`, and then the total. */
    Vec3 origin;
    float search_radius, cell_size;
    int columns, layers, rows; /* The number of cells along x, y and z. */
} SpatialGrid;

void spatial_grid_release(SpatialGrid *grid);
void spatial_grid_clear(SpatialGrid *grid);
void spatial_grid_add(SpatialGrid *grid, Vec3 at, int item);
/* Sorts the added points into cells. `radius`, above zero, is the range of every query. */
void spatial_grid_build(SpatialGrid *grid, float radius);

/* A k-nearest-neighbour query: fills `found` with the items of up to `max_found` points in range,
 * nearest first, and returns how many. The answer is exact unless the cells around hold more than
 * GRID_MAX_CANDIDATES points. It then comes from a sample of them, which varies with `sample`, any
 * number that is not negative. */
int spatial_grid_nearest(const SpatialGrid *grid, Vec3 at, int sample, int *found, int max_found);

typedef void GridPairCallback(void *context, int lower_item, int higher_item);
/* Calls `visit` once for each pair of points in range of each other. In a crowd, it stops after the
 * first GRID_MAX_CANDIDATES pairs of each point. */
void spatial_grid_for_each_pair(const SpatialGrid *grid, GridPairCallback *visit, void *context);
#endif
