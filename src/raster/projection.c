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

float projection_pixel_size(const Projection *lens, Vec3 point)
{
    if (!lens->perspective)
        return lens->pixel_size;
    const float distance = vec3_dot(vec3_sub(point, lens->eye.origin), lens->eye.forward);
    return lens->pixel_size * float_max(distance, 0.01f);
}

Basis projection_billboard(const Projection *lens, Vec3 point)
{
    Basis axes = lens->eye;
    axes.origin = point;
    return axes;
}

Vec3 projection_to_eye(const Projection *lens, Vec3 point)
{
    const Vec3 back = vec3_scale(lens->eye.forward, -1);
    return lens->perspective ? vec3_normalize_or(vec3_sub(lens->eye.origin, point), back) : back;
}
