/* base/box.h: axis-aligned bounding boxes (AABBs). */
#ifndef EELTANK_BASE_BOX_H
#define EELTANK_BASE_BOX_H
#include <stdbool.h>

#include "base/vec3.h"

typedef struct {
    Vec3 min, max;
} Box3;

/* Returns a box that holds nothing, for box_include() to grow. */
static inline Box3 box_empty(void)
{
    const Box3 box = {vec3(1e30f, 1e30f, 1e30f), vec3(-1e30f, -1e30f, -1e30f)};
    return box;
}

static inline bool box_is_empty(const Box3 *box)
{
    return box->min.x > box->max.x;
}

static inline void box_include(Box3 *box, Vec3 p)
{
    box->min =
        vec3(float_min(box->min.x, p.x), float_min(box->min.y, p.y), float_min(box->min.z, p.z));
    box->max =
        vec3(float_max(box->max.x, p.x), float_max(box->max.y, p.y), float_max(box->max.z, p.z));
}

/* Returns the point of the box that is nearest to `p`. */
static inline Vec3 box_clamp(const Box3 *box, Vec3 p)
{
    return vec3(clamp(p.x, box->min.x, box->max.x), clamp(p.y, box->min.y, box->max.y),
                clamp(p.z, box->min.z, box->max.z));
}

static inline Vec3 box_centre(const Box3 *box)
{
    return vec3_mix(box->min, box->max, 0.5f);
}

static inline Vec3 box_size(const Box3 *box)
{
    return vec3_sub(box->max, box->min);
}

/* The result is never zero, so it is safe to divide by. */
static inline float box_longest_side(const Box3 *box)
{
    const Vec3 size = box_size(box);
    return float_max(float_max(size.x, size.y), float_max(size.z, 1e-9f));
}
#endif
