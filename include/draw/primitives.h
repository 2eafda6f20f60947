/* draw/primitives.h: the primitives from which everything is modelled. Each appends its triangles
 * to a mesh. */
#ifndef EELTANK_DRAW_PRIMITIVES_H
#define EELTANK_DRAW_PRIMITIVES_H
#include "raster/mesh.h"
#include "raster/projection.h"

enum { MAX_SIDES = 24 };

/* A cross-section of a loft: an ellipse about the basis' origin, facing along its forward axis. */
typedef struct {
    Basis basis;
    float half_width, half_height;
    Vec3 back, belly; /* The colours of the top and the bottom. */
    float along;      /* This becomes texcoord.x; texcoord.y goes once around, from the top. */
    float pattern;    /* This becomes texcoord.z. */
} LoftSection;

/* Chooses a level of detail: the even number of sides, up to MAX_SIDES, at which that radius looks
 * round. `footprint` is the smallest visible size, in the same units. */
int primitive_sides(float radius, float footprint);

/* Lofts a smooth skin over two or more sections, given from the front of a body to its rear. */
void primitive_loft(Mesh *mesh, const LoftSection *sections, int count, int sides);
/* The same, for a body whose inside is never seen. Its back faces are culled. */
void primitive_closed_loft(Mesh *mesh, const LoftSection *sections, int count, int sides);
void primitive_sphere(Mesh *mesh, Vec3 centre, float radius, Vec3 color, float footprint);
void primitive_box(Mesh *mesh, Vec3 low, Vec3 high, Vec3 color);
/* Adds a billboard disc that fades toward its edge, for an alpha-blended material. */
void primitive_glow(Mesh *mesh, const Projection *projection, Vec3 centre, float radius, Vec3 color,
                    float opacity);
/* Adds a four-pointed star in the plane of the basis' right and up axes, turned by `angle`, for an
 * alpha-blended material. It is opaque at its centre. */
void primitive_star(Mesh *mesh, const Basis *facing, float radius, float angle, Vec3 color,
                    float tip_opacity);
/* Adds a flat triangle fan about the first point. Its texcoord.z is -1. */
void primitive_fan(Mesh *mesh, const Vec3 *points, int count, Vec3 centre_color, Vec3 rim_color);
#endif
