/* Builds, composes and inverts affine transforms. */
#include "base/transform.h"

Transform transform_identity(void)
{
    return (Transform){vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), vec3(0, 0, 0)};
}

Transform transform_from_scale_yaw_origin(float scale, float yaw, Vec3 origin)
{
    const Vec3 ahead = vec3_scale(vec3_heading(yaw, 0), scale);
    return (Transform){ahead, vec3(0, scale, 0), vec3_cross(ahead, VEC3_UP), origin};
}

Transform transform_compose(const Transform *first, const Transform *second)
{
    return (Transform){transform_direction(second, first->x), transform_direction(second, first->y),
                       transform_direction(second, first->z),
                       transform_point(second, first->origin)};
}

Transform transform_inverse(const Transform *transform)
{
    const float determinant = vec3_dot(transform->x, vec3_cross(transform->y, transform->z));
    if (fabsf(determinant) < 1e-24f)
        return transform_identity();
    const Vec3 a = vec3_scale(vec3_cross(transform->y, transform->z), 1 / determinant);
    const Vec3 b = vec3_scale(vec3_cross(transform->z, transform->x), 1 / determinant);
    const Vec3 c = vec3_scale(vec3_cross(transform->x, transform->y), 1 / determinant);
    Transform inverse = {vec3(a.x, b.x, c.x), vec3(a.y, b.y, c.y), vec3(a.z, b.z, c.z),
                         vec3(0, 0, 0)};
    inverse.origin = transform_direction(&inverse, vec3_scale(transform->origin, -1));
    return inverse;
}

static float gram_row_sum(const Transform *transform, Vec3 axis)
{
    return fabsf(vec3_dot(axis, transform->x)) + fabsf(vec3_dot(axis, transform->y)) +
           fabsf(vec3_dot(axis, transform->z));
}

/* This is Gershgorin's bound on the greatest eigenvalue of the matrix times its transpose. */
float transform_max_scale(const Transform *transform)
{
    return sqrtf(float_max(
        gram_row_sum(transform, transform->x),
        float_max(gram_row_sum(transform, transform->y), gram_row_sum(transform, transform->z))));
}
