/* base/box.h: bounds, with their sides along the axes. */
#ifndef EELTANK_BASE_BOX_H
#define EELTANK_BASE_BOX_H
#include <stdbool.h>

#include "base/vec3.h"

typedef struct {
    Vec3 min, max;
} Box3;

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

/* The point of the box that is nearest to `p`. */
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

/* Never zero, so that it can be divided by. */
static inline float box_longest_side(const Box3 *box)
{
    const Vec3 size = box_size(box);
    return float_max(float_max(size.x, size.y), float_max(size.z, 1e-9f));
}
#endif
