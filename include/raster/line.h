/* raster/line.h: thick lines, as ribbons that face the eye. They are triangles like any other,
 * and so are clipped, hidden, shaded and blended like any other. */
#ifndef EELTANK_RASTER_LINE_H
#define EELTANK_RASTER_LINE_H
#include "raster/projection.h"
#include "raster/mesh.h"

typedef struct {
    Vertex vertex;
    float width; /* in world units; lens_pixel_size() gives the width of one pixel */
} LinePoint;

/* One ribbon through two points or more, without gaps at its bends. */
void line_add(Mesh *mesh, const Lens *lens, const LinePoint *points, int count);
#endif
