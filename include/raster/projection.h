/* raster/projection.h: the eye's position and its view-projection matrix, which takes world space
 * to clip space. */
#ifndef EELTANK_RASTER_PROJECTION_H
#define EELTANK_RASTER_PROJECTION_H
#include <stdbool.h>

#include "base/mat4.h"

typedef struct {
    Basis eye;
    Mat4 view_projection;
    bool perspective;
    /* A pixel's width in world units. In perspective it is measured one unit ahead of the eye. */
    float pixel_size;
} Projection;

/* These take the arguments of mat4_orthographic() and mat4_perspective(), and the picture's width
 * in pixels as `columns`. */
Projection projection_orthographic(const Basis *eye, Vec3 extent, int columns);
Projection projection_perspective(const Basis *eye, float half_width, float half_height, float near,
                                  float far, int columns);

/* Returns the width of a pixel at that point, in world units. */
float projection_pixel_size(const Projection *projection, Vec3 point);
/* Returns the eye's basis moved to that point, for a billboard: a flat shape that faces the
 * screen. */
Basis projection_billboard(const Projection *projection, Vec3 point);
/* Returns the unit vector from the point back along the line of sight. */
static inline Vec3 projection_to_eye(const Projection *projection, Vec3 point)
{
    const Vec3 back = vec3_scale(projection->eye.forward, -1);
    return projection->perspective
               ? vec3_normalize_or(vec3_sub(projection->eye.origin, point), back)
               : back;
}
#endif
