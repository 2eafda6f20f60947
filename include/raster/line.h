/* raster/line.h: thick lines, as ribbons that face the eye. They are triangles like any other,
 * and so are clipped, hidden, shaded and blended like any other. */
#ifndef EELTANK_RASTER_LINE_H
#define EELTANK_RASTER_LINE_H
#include "raster/mesh.h"
#include "raster/projection.h"

typedef struct {
    Vertex vertex;
    float width; /* in world units; projection_pixel_size() gives the width of one pixel */
} LinePoint;

/* One ribbon through two points or more, without gaps at its bends. */
void line_add(Mesh *mesh, const Projection *lens, const LinePoint *points, int count);
#endif
