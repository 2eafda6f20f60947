/* world/crab/navmesh.h: where on the sand a walker of some girth can stand.
 *
 * Its cells are the terrain's own squares. Those that can be walked between make up a region, so
 * whether a place can be reached is known without a search. Points are taken by their x and z, and
 * those that it gives lie on the sand. */
#ifndef EELTANK_WORLD_CRAB_NAVMESH_H
#define EELTANK_WORLD_CRAB_NAVMESH_H
#include "base/rng.h"
#include "world/stage.h"

enum { NO_REGION = -1, ANY_REGION = -2 };

typedef struct {
    int first, count; /* in the mesh's `members` */
} Region;

typedef struct {
    const Stage *stage; /* borrowed */
    float agent_radius; /* from the walker's middle to its side */
    int columns, rows;
    bool *terrain_walkable; /* [z * columns + x]: clear of the glass and of steep slopes */
    int *region_of;         /* likewise; the outermost cells are always in NO_REGION */
    int *region_cells;      /* the walkable cells, region by region */
    LIST_OF(Region) regions;
} Navmesh;

/* Nothing is walkable until it is furnished. */
Navmesh navmesh_create(const Stage *stage, float girth);
void navmesh_destroy(Navmesh *mesh);
/* Lays it out afresh around these spheres. The regions are numbered anew. */
void navmesh_set_obstacles(Navmesh *mesh, const Sphere *solids, int solid_count);

int navmesh_cell(const Navmesh *mesh, Vec3 point);
Vec3 navmesh_centre(const Navmesh *mesh, int cell);
/* NO_REGION where it is not walkable. */
int navmesh_region(const Navmesh *mesh, Vec3 point);
/* NO_REGION when nowhere is walkable. */
int navmesh_largest_region(const Navmesh *mesh);
Vec3 navmesh_random_point(const Navmesh *mesh, int region, Rng *rng);
/* Moves the point, if need be, to the nearest cell of a region, which may be ANY_REGION. Returns
 * false, and leaves it, when there is none within reach. */
bool navmesh_snap(const Navmesh *mesh, int region, float reach, Vec3 *point);
/* Whether the straight line between them is walkable all the way. */
bool navmesh_line_of_sight(const Navmesh *mesh, Vec3 from, Vec3 to);
#endif
