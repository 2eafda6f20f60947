/* world/crab/navmesh.h: a navigation grid: where on the sand an agent of some radius can stand.
 *
 * Its cells are the terrain's own squares. Connected cells make up a region, so whether a point
 * can be reached is known without a search. Only the x and z of a point are read, and the points
 * that are returned lie on the sand. */
#ifndef EELTANK_WORLD_CRAB_NAVMESH_H
#define EELTANK_WORLD_CRAB_NAVMESH_H
#include "base/rng.h"
#include "world/stage.h"

enum { NO_REGION = -1, ANY_REGION = -2 };

typedef struct {
    int first, count; /* A range of Navmesh.region_cells. */
} Region;

typedef struct {
    const Stage *stage; /* It is borrowed. */
    float agent_radius; /* Obstacles are widened by this much. */
    int columns, rows;
    bool *terrain_walkable; /* By z * columns + x: the cell is clear of glass and steep slopes. */
    int *region_of;         /* By cell. The outermost cells are always in NO_REGION. */
    int *region_cells;      /* The walkable cells, sorted by region. */
    LIST_OF(Region) regions;
} Navmesh;

/* Nothing is walkable until navmesh_set_obstacles() has been called. */
Navmesh navmesh_create(const Stage *stage, float agent_radius);
void navmesh_destroy(Navmesh *mesh);
/* Rebuilds the regions around these spheres. The old region numbers become invalid. */
void navmesh_set_obstacles(Navmesh *mesh, const Sphere *solids, int solid_count);

int navmesh_cell(const Navmesh *mesh, Vec3 point);
Vec3 navmesh_centre(const Navmesh *mesh, int cell);
/* Returns NO_REGION if the point is not walkable. */
int navmesh_region(const Navmesh *mesh, Vec3 point);
/* Returns NO_REGION if nowhere is walkable. */
int navmesh_largest_region(const Navmesh *mesh);
Vec3 navmesh_random_point(const Navmesh *mesh, int region, Rng *rng);
/* Moves the point, if need be, to the nearest cell of a region, which may be ANY_REGION. Returns
 * false, and leaves it, when there is none within reach. */
bool navmesh_snap(const Navmesh *mesh, int region, float reach, Vec3 *point);
/* Whether the straight line between them is walkable all the way. */
bool navmesh_line_of_sight(const Navmesh *mesh, Vec3 from, Vec3 to);
#endif
