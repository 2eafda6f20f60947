/* base/transform.h: maps of space that turn, stretch and shift it. */
#ifndef EELTANK_BASE_TRANSFORM_H
#define EELTANK_BASE_TRANSFORM_H
#include "base/vec3.h"

/* What becomes of a step along each axis, and of the origin. */
typedef struct {
    Vec3 x, y, z, origin;
} Transform;

Transform transform_identity(void);
/* Scales, turns to the left about the upright, and then shifts. */
Transform transform_from_scale_yaw_origin(float scale, float yaw, Vec3 origin);
/* Does `first`, and then `second`. */
Transform transform_compose(const Transform *first, const Transform *second);
/* One that flattens space cannot be undone, and gives the identity. */
Transform transform_inverse(const Transform *transform);
/* No length grows by more than this factor. It is exact unless the transform shears. */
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
