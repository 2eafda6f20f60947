/* draw/creature/fish_mesh.h: the shapes of fish, and their meshes at rest.
 *
 * A fish is modelled one unit long, with its nose at x = 0.5, its back toward +y and its right
 * toward +z. */
#ifndef EELTANK_DRAW_CREATURE_FISH_MESH_H
#define EELTANK_DRAW_CREATURE_FISH_MESH_H
#include "raster/mesh.h"
#include "world/scene.h"

enum { MAX_RIBS = 13, MAX_FINS = 7, MAX_RIM = 8 };

typedef struct {
    float along, half_height;
} Rib;

/* A sheet between a straight root and a curved rim. One whose rim is off the midline has a twin. */
typedef struct {
    int count; /* of points on its rim, which is rounded except at one that is given twice */
    Vec3 root[2];
    Vec3 rim[MAX_RIM];
} Fin;

typedef struct {
    Rib ribs[MAX_RIBS];  /* from the nose, until the height is 0 again */
    float width;         /* over height */
    float paleness;      /* of the belly */
    Fin fins[MAX_FINS];  /* the tail first */
    int silhouette_fins; /* how many of them make its outline, and so are drawn at any size */
    Sphere eye;          /* the right one */
    float stiffness;     /* the share of its length, from the nose, that does not bend */
    float flexibility;   /* multiplies its sway, wag and roll */
    float hinge, flap;   /* what is farther from the midline than `hinge` beats up and down */
} FishShape;

typedef struct {
    Vec3 back, belly, fin_root, fin_rim, accent;
    Marking marking;
} FishColors;

const FishShape *fish_shape(BodyShape shape);
/* `footprint` is the least that can be seen, in lengths of the fish. */
void fish_mesh_add(const FishShape *shape, const FishColors *colors, float footprint, Mesh *mesh);
/* Five triangles, which will do for a fish that is a few spots long. */
void fish_mesh_add_low_poly(const FishShape *shape, const FishColors *colors, Mesh *mesh);
#endif
