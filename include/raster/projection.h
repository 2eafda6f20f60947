/* raster/projection.h: where the eye is, and how the world maps to its picture. */
#ifndef EELTANK_RASTER_PROJECTION_H
#define EELTANK_RASTER_PROJECTION_H
#include <stdbool.h>

#include "base/mat4.h"

typedef struct {
    Basis eye;
    Mat4 view_projection;
    bool perspective;
    float pixel_size; /* a pixel's width in world units; in perspective, at one unit's distance */
} Projection;

/* See mat4_orthographic() and mat4_perspective(). `columns` is the picture's width in pixels. */
Projection projection_orthographic(const Basis *eye, Vec3 extent, int columns);
Projection projection_perspective(const Basis *eye, float half_width, float half_height, float near,
                                  float far, int columns);

/* How wide a pixel is at that point, in world units. */
float projection_pixel_size(const Projection *lens, Vec3 point);
/* The eye's axes, moved to that point: for something flat that is to face the picture. */
Basis projection_billboard(const Projection *lens, Vec3 point);
/* The unit direction from the point back along the line of sight. */
Vec3 projection_to_eye(const Projection *lens, Vec3 point);
#endif
