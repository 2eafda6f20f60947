/* draw/primitives.h: the simple shapes from which everything is modelled. */
#ifndef EELTANK_DRAW_PRIMITIVES_H
#define EELTANK_DRAW_PRIMITIVES_H
#include "raster/mesh.h"
#include "raster/projection.h"

enum { MAX_SIDES = 24 };

/* A slice across a body: an ellipse about the axes' origin, facing their forward. */
typedef struct {
    Basis basis;
    float half_width, half_height;
    Vec3 back, belly; /* its colours, above and below */
    float along;      /* for the texture's x; its y goes once around, from the top */
    float pattern;    /* for its z */
} LoftSection;

/* How many sides make a thing of that radius look round, when a spot is so wide. */
int primitive_sides(float radius, float footprint);

/* A smooth skin over two sections or more, from the front of a body to its rear. */
void primitive_loft(Mesh *mesh, const LoftSection *sections, int count, int sides);
void primitive_sphere(Mesh *mesh, Vec3 centre, float radius, Vec3 color, float footprint);
void primitive_box(Mesh *mesh, Vec3 low, Vec3 high, Vec3 color);
/* A disc that faces the eye and fades out toward its edge, for a surface that blends. */
void primitive_glow(Mesh *mesh, const Projection *projection, Vec3 centre, float radius, Vec3 color,
                    float opacity);
/* A flat fan about the first point, which is of one colour and the rest of another. Its
 * texture's z is -1. */
void primitive_fan(Mesh *mesh, const Vec3 *points, int count, Vec3 centre_color, Vec3 rim_color);
#endif
