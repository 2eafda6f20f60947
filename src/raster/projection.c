#include "raster/projection.h"

Lens lens_orthographic(const Axes *eye, Vec3 extent, int columns)
{
    return (Lens){*eye, mat4_orthographic(eye, extent), false, 2 * extent.x / (float)columns};
}

Lens lens_perspective(const Axes *eye, float half_width, float half_height, float near, float far,
                      int columns)
{
    return (Lens){*eye, mat4_perspective(eye, half_width, half_height, near, far), true,
                  2 * half_width / (float)columns};
}

float lens_pixel_size(const Lens *lens, Vec3 point)
{
    if (!lens->perspective)
        return lens->pixel_size;
    const float distance = vec3_dot(vec3_sub(point, lens->eye.origin), lens->eye.forward);
    return lens->pixel_size * greater(distance, 0.01f);
}

Axes lens_axes_at(const Lens *lens, Vec3 point)
{
    Axes axes = lens->eye;
    axes.origin = point;
    return axes;
}

Vec3 lens_to_eye(const Lens *lens, Vec3 point)
{
    const Vec3 back = vec3_scale(lens->eye.forward, -1);
    return lens->perspective ? vec3_unit_or(vec3_sub(lens->eye.origin, point), back) : back;
}
