/* base/transform.h: affine transforms, which rotate, scale and translate. */
#ifndef EELTANK_BASE_TRANSFORM_H
#define EELTANK_BASE_TRANSFORM_H
#include "base/vec3.h"

/* The columns of a 3x4 matrix: the images of the three unit axes, and of the origin. */
typedef struct {
    Vec3 x, y, z, origin;
} Transform;

Transform transform_identity(void);
/* Returns a transform that scales, then turns left about the y axis by `yaw`, and then
 * translates. */
Transform transform_from_scale_yaw_origin(float scale, float yaw, Vec3 origin);
/* Returns the transform that applies `first` and then `second`. */
Transform transform_compose(const Transform *first, const Transform *second);
/* Returns the inverse, or the identity if the transform is singular. */
Transform transform_inverse(const Transform *transform);
/* Returns a bound on the factor by which any length grows. It is exact if there is no shear. */
float transform_max_scale(const Transform *transform);

static inline Vec3 transform_direction(const Transform *transform, Vec3 v)
{
    return vec3_add_scaled(vec3_add_scaled(vec3_scale(transform->x, v.x), transform->y, v.y),
                           transform->z, v.z);
}

static inline Vec3 transform_point(const Transform *transform, Vec3 point)
{
    return vec3_add(transform_direction(transform, point), transform->origin);
}
#endif
