/* raster/line.h: thick lines, as ribbons that face the eye. They are ordinary triangles, and so are
 * clipped, depth-tested, shaded and blended like any other. */
#ifndef EELTANK_RASTER_LINE_H
#define EELTANK_RASTER_LINE_H
#include "raster/mesh.h"
#include "raster/projection.h"

typedef struct {
    Vertex vertex;
    float width; /* in world units; projection_pixel_size() gives the width of one pixel */
} LinePoint;

/* Adds one ribbon through two or more points to the mesh, without gaps at its bends. */
void line_add(Mesh *mesh, const Projection *projection, const LinePoint *points, int count);
#endif
