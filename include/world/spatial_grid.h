/* world/spatial_grid.h: points sorted into cubic cells, so that those near a place are quickly
 * found.
 *
 * Clear it, add the points, sort it, and then search it as often as need be. Zeroed, it is empty,
 * and it keeps its room from one filling to the next. */
#ifndef EELTANK_WORLD_SPATIAL_GRID_H
#define EELTANK_WORLD_SPATIAL_GRID_H
#include "base/memory.h"
#include "base/vec3.h"

enum {
    GRID_MAX_FOUND = 16,
    GRID_MAX_CANDIDATES = 80, /* the most points that one search looks at */
};

typedef struct {
    Vec3 at;
    int item; /* whatever the caller knows it by */
} GridPoint;

typedef struct {
    LIST_OF(GridPoint) added, sorted;
    LIST_OF(int)
    cell_starts; /* each cell's first place in `sorted`, and then the end of the last */
    Vec3 origin;
    float search_radius, cell_size;
    int columns, layers, rows; /* along x, y and z */
} SpatialGrid;

void spatial_grid_release(SpatialGrid *grid);
void spatial_grid_clear(SpatialGrid *grid);
void spatial_grid_add(SpatialGrid *grid, Vec3 at, int item);
/* `reach`, above zero, is how far a search will see. */
void spatial_grid_build(SpatialGrid *grid, float reach);

/* Finds the items of the `most` nearest points within reach, nearest first, and returns how many.
 * The answer is exact unless more than GRID_MAX_CANDIDATES points crowd the cells around. Then it
 * is drawn from a sample of them, which differs with `turn`, any number that is not negative. */
int spatial_grid_nearest(const SpatialGrid *grid, Vec3 at, int turn, int *found, int most);

typedef void GridPairCallback(void *context, int lower_item, int higher_item);
/* Tells once of each two points that are within reach of each other; in a crowd, of the first
 * GRID_MAX_CANDIDATES for each point. */
void spatial_grid_for_each_pair(const SpatialGrid *grid, GridPairCallback *meet, void *context);
#endif
