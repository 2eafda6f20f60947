/* draw/creature/fish_mesh.h: the shapes of fish, and their meshes in the rest pose.
 *
 * A fish is modelled one unit long, with its nose at x = 0.5, its back toward +y and its right
 * toward +z. */
#ifndef EELTANK_DRAW_CREATURE_FISH_MESH_H
#define EELTANK_DRAW_CREATURE_FISH_MESH_H
#include "raster/mesh.h"
#include "world/scene.h"

enum { MAX_RIBS = 13, MAX_FINS = 7, MAX_RIM = 8 };

/* A cross-section of the body, at x = `along`. */
typedef struct {
    float along, half_height;
} Rib;

/* A fin is a sheet between a straight root and a curved rim. A fin whose rim is off the midline is
 * mirrored on the other side. */
typedef struct {
    /* The number of points in `rim`. The rim is smoothed, except at a point given twice. */
    int count;
    Vec3 root[2];
    Vec3 rim[MAX_RIM];
} Fin;

typedef struct {
    Rib ribs[MAX_RIBS];  /* These run from the nose until the height is 0 again. */
    float width;         /* The body's width divided by its height. */
    float paleness;      /* How pale the belly is, from 0 to 1. */
    Fin fins[MAX_FINS];  /* The tail fin comes first. */
    int silhouette_fins; /* So many fins, from the first, are drawn at any size. */
    Sphere eye;          /* The right eye; the left is its mirror image. */
    float stiffness;     /* This fraction of the length, from the nose, does not bend. */
    float flexibility;   /* This multiplies the species' sway, wag and roll. */
    float hinge, flap; /* Parts farther than `hinge` from the midline beat up and down by `flap`. */
    int spines;        /* So many spines stand out of the body, in the colour of the fins' rims. */
} FishShape;

typedef struct {
    Vec3 back, belly, fin_root, fin_rim, accent;
    Marking marking;
} FishColors;

/* The shapes of the kinds of prey and of the pike, which a scene cannot choose. */
extern const FishShape NEEDLEFISH_SHAPE, VEILTAIL_SHAPE, FLYING_FISH_SHAPE, PUFFER_SHAPE,
    PIKE_SHAPE;

const FishShape *fish_shape(BodyShape shape);
/* Appends a fish in its rest pose. `footprint` is the smallest visible size, in lengths of the
 * fish, and chooses the level of detail. */
void fish_mesh_add(const FishShape *shape, const FishColors *colors, float footprint, Mesh *mesh);
/* Appends the lowest level of detail: five triangles, for a fish a few pixels long. */
void fish_mesh_add_low_poly(const FishShape *shape, const FishColors *colors, Mesh *mesh);
#endif
