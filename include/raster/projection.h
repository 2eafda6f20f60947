/* raster/projection.h: where the eye is, and how the world maps to its picture. */
#ifndef EELTANK_RASTER_PROJECTION_H
#define EELTANK_RASTER_PROJECTION_H
#include <stdbool.h>

#include "base/mat4.h"

typedef struct {
    Axes eye;
    Mat4 to_clip;
    bool perspective;
    float pixel_size; /* a pixel's width in world units; in perspective, at one unit's distance */
} Lens;

/* See mat4_orthographic() and mat4_perspective(). `columns` is the picture's width in pixels. */
Lens lens_orthographic(const Axes *eye, Vec3 extent, int columns);
Lens lens_perspective(const Axes *eye, float half_width, float half_height, float near, float far,
                      int columns);

/* How wide a pixel is at that point, in world units. */
float lens_pixel_size(const Lens *lens, Vec3 point);
/* The eye's axes, moved to that point: for something flat that is to face the picture. */
Axes lens_axes_at(const Lens *lens, Vec3 point);
/* The unit direction from the point back along the line of sight. */
Vec3 lens_to_eye(const Lens *lens, Vec3 point);
#endif
