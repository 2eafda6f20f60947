/* Builds orthographic and perspective projections, and measures pixels in world units. */
#include "raster/projection.h"

Projection projection_orthographic(const Basis *eye, Vec3 extent, int columns)
{
    return (Projection){*eye, mat4_orthographic(eye, extent), false, 2 * extent.x / (float)columns};
}

Projection projection_perspective(const Basis *eye, float half_width, float half_height, float near,
                                  float far, int columns)
{
    return (Projection){*eye, mat4_perspective(eye, half_width, half_height, near, far), true,
                        2 * half_width / (float)columns};
}

float projection_pixel_size(const Projection *projection, Vec3 point)
{
    if (!projection->perspective)
        return projection->pixel_size;
    const float distance =
        vec3_dot(vec3_sub(point, projection->eye.origin), projection->eye.forward);
    return projection->pixel_size * float_max(distance, 0.01f);
}

Basis projection_billboard(const Projection *projection, Vec3 point)
{
    Basis basis = projection->eye;
    basis.origin = point;
    return basis;
}
